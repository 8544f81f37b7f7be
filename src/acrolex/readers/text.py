"""Plain text: the file is one document, with its line ends as they are."""

from collections.abc import Iterator

from acrolex.readers.decoding import decode, wide_encoding
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document

_CHUNK_BYTES = 1 << 20


def read_text(source: Source, options: ReadOptions) -> Iterator[Document]:
    encoding = options.encoding or wide_encoding(source.head)
    yield Document(source.name, decode(_read_all(source, options), source.name, encoding))


def _read_all(source: Source, options: ReadOptions) -> bytes:
    if source.size > options.max_bytes:
        raise options.too_large(source.name)
    chunks = []
    size = 0
    while chunk := source.stream.read(_CHUNK_BYTES):
        size += len(chunk)
        if size > options.max_bytes:
            raise options.too_large(source.name)
        chunks.append(chunk)
    return b"".join(chunks)
