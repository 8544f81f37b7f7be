"""The input formats, and how to tell one by its first bytes and its name."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import opening_text
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document

Reader = Callable[[Source, ReadOptions], Iterator[Document]]

# Each format's module and function. A reader's library is imported only when it is used.
READERS = {
    "text": "text.read_text",
    "pdf": "pdf.read_pdf",
    "docx": "word.read_docx",
    "html": "html.read_html",
    "markdown": "markdown.read_markdown",
    "latex": "latex.read_latex",
    "jats": "jats.read_jats",
    "pubmed": "pubmed.read_pubmed",
    "bioc": "bioc.read_bioc_xml",
    "bioc-json": "bioc.read_bioc_json",
    "pubtator": "pubtator.read_pubtator",
    "jsonl": "jsonl.read_jsonl",
    "csv": "tabular.read_csv",
    "tsv": "tabular.read_tsv",
}
_BY_SUFFIX = {
    f".{suffix}": name
    for name, suffixes in {
        "text": "txt text rst",
        "pdf": "pdf",
        "docx": "docx docm",
        "html": "html htm xhtml",
        "markdown": "md markdown",
        "latex": "tex ltx",
        "jats": "nxml",
        "pubtator": "pubtator",
        "jsonl": "jsonl ndjson json",
        "csv": "csv",
        "tsv": "tsv",
    }.items()
    for suffix in suffixes.split()
}
# An old Word file counts, so that its owner hears why it is not read.
SUFFIXES = {*_BY_SUFFIX, ".xml", ".doc"}
_BY_ROOT = {
    "html": "html",
    "article": "jats",
    "book": "jats",
    "book-part-wrapper": "jats",
    "pmc-articleset": "jats",
    "pubmedarticleset": "pubmed",
    "pubmedarticle": "pubmed",
    "medlinecitationset": "pubmed",
    "collection": "bioc",
}
_ROOT = re.compile(
    r"(?:\s++|<\?.*?\?>|<!--.*?-->)*+<(?:!doctype\s+)?(?:[\w.-]+:)?([\w.-]+)", re.I | re.S
)
_BY_OPENING = (
    ("bioc-json", re.compile(r'(?:\[\s*)?\{(?=[^\n]*"passages"\s*:|.*"documents"\s*:\s*\[)', re.S)),
    ("jsonl", re.compile(r'\{[ \t]*"[^"\n]*"[ \t]*:')),
    ("pubtator", re.compile(r"[\w.:-]+\|t\|")),
    ("latex", re.compile(r"(?:%[^\n]*+\s*+)*+\\documentclass\b")),
)


def reader_for(name: str) -> Reader:
    """The reader of the format with that name."""
    if name not in READERS:
        raise AcrolexError(f"unknown input format {name!r}; use one of {', '.join(READERS)}")
    module, function = READERS[name].split(".")
    reader: Reader = getattr(import_module(f"{__package__}.{module}"), function)
    return reader


def detect_format(source: Source, options: ReadOptions) -> str:
    """Content that is unmistakable decides, and then the name."""
    named = _BY_SUFFIX.get(source.suffix)
    if source.head.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if source.head.startswith(b"PK\x03\x04"):
        return "docx"
    if source.head.startswith(b"\xd0\xcf\x11\xe0"):
        raise AcrolexError(
            f"{source.name}: is an old .doc file or a password-protected Office file; "
            "save it as .docx without a password"
        )
    opening = opening_text(source, options.encoding) if named not in ("pdf", "docx") else ""
    if named in ("pdf", "docx", "markdown", "html", "latex", "csv", "tsv"):
        return named
    if source.suffix in (".jsonl", ".ndjson"):
        return "jsonl"
    root = _ROOT.match(opening)
    # A text may begin with a tag, but not with a declaration.
    declared = named != "text" or opening.startswith(("<?", "<!"))
    if root and declared and root[1].lower() in _BY_ROOT:
        return _BY_ROOT[root[1].lower()]
    if source.suffix == ".xml" or opening.startswith("<?xml"):
        found = f"its root is <{root[1][:40]}>" if root else "it has no root element"
        raise AcrolexError(
            f"{source.name}: is not JATS, PubMed or BioC XML ({found}); "
            "name its format with --input-format, or try html"
        )
    by_opening = (name for name, pattern in _BY_OPENING if pattern.match(opening))
    return next(by_opening, named or "text")
