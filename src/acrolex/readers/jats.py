"""JATS, as PubMed Central and publishers write it: one document an article."""

from collections.abc import Iterator

from acrolex.readers.article_text import ArticleText
from acrolex.readers.safe_xml import Dialect, Element, read_elements
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document

_JATS = Dialect("JATS", ("article", "book", "book-part-wrapper"), ("article", "pmc-articleset"))


def read_jats(source: Source, options: ReadOptions) -> Iterator[Document]:
    def to_document(article: Element, where: str) -> Document:
        text = ArticleText()
        text.add(article)
        alone = article.getparent() is None
        return text.builder.finish(source.name if alone else _identifier(article) or where)

    return read_elements(source, options, _JATS, to_document)


def _identifier(article: Element) -> str | None:
    for kind in ("pmcid", "pmc", "pmid", "doi"):
        path = f"front/article-meta/article-id[@pub-id-type='{kind}']"
        if name := str(article.findtext(path, "")).strip():
            return f"PMC{name}" if kind == "pmc" and name.isdigit() else name
    return None
