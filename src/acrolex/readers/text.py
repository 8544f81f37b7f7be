"""Plain text: the file is one document, with its line ends as they are."""

from collections.abc import Iterator

from acrolex.readers.decoding import decode, opening_text, wide_encoding
from acrolex.readers.pages import paginated
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document


def decoded(source: Source, options: ReadOptions) -> str:
    """The whole input as text."""
    opening_text(source, options.encoding)  # refuses what is not text
    encoding = options.encoding or wide_encoding(source.head)
    return decode(source.read_all(options), source.name, encoding)


def read_text(source: Source, options: ReadOptions) -> Iterator[Document]:
    text = decoded(source, options)
    yield paginated(source.name, text) if "\f" in text else Document(source.name, text)
