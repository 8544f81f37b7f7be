"""Choose the reader for an input, by its name and by how it begins."""

import os
import re
from collections.abc import Callable, Iterator

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import opening_text
from acrolex.readers.jsonl import read_jsonl
from acrolex.readers.source import ReadOptions, Source, open_source
from acrolex.readers.text import read_text
from acrolex.records import Document

READERS: dict[str, Callable[[Source, ReadOptions], Iterator[Document]]] = {
    "text": read_text,
    "jsonl": read_jsonl,
}
_JSON_SUFFIXES = {".jsonl", ".ndjson", ".json"}
_JSON_OBJECT = re.compile(r'\{[ \t]*"[^"\n]*"[ \t]*:')


def read_documents(
    path: str | os.PathLike[str],
    options: ReadOptions | None = None,
    *,
    input_format: str | None = None,
) -> Iterator[Document]:
    """Yield the documents of a file, or of standard input for "-"."""
    options = options or ReadOptions()
    if input_format is not None and input_format not in READERS:
        raise AcrolexError(f"unknown input format {input_format!r}; use {' or '.join(READERS)}")
    with open_source(path) as source:
        opening = opening_text(source, options.encoding)
        is_json = source.suffix in _JSON_SUFFIXES or _JSON_OBJECT.match(opening)
        yield from READERS[input_format or ("jsonl" if is_json else "text")](source, options)
