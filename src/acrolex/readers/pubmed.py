"""PubMed XML: the title and abstracts of each PMID, streamed."""

from collections.abc import Iterator

from acrolex.readers.article_text import ArticleText
from acrolex.readers.safe_xml import Dialect, Element, read_elements
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document

_PUBMED = Dialect(
    "PubMed",
    ("MedlineCitation", "BookDocument"),
    ("PubmedArticleSet", "PubmedBookArticleSet", "MedlineCitationSet"),
)


def read_pubmed(source: Source, options: ReadOptions) -> Iterator[Document]:
    return read_elements(source, options, _PUBMED, _to_document)


def _to_document(citation: Element, where: str) -> Document:
    text = ArticleText()
    title = next(citation.iter("ArticleTitle"), citation.find("Book/BookTitle"))
    if title is not None:
        text.add(title)
    for section in citation.iter("AbstractText"):
        if (label := section.get("Label", "")) not in ("", "UNLABELLED"):
            text.heading(label)
        text.add(section)
    return text.builder.finish(citation.findtext("PMID", "").strip() or where)
