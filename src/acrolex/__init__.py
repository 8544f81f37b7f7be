"""Find the acronyms that a text defines, and what they stand for."""

from typing import TYPE_CHECKING

from acrolex.errors import AcrolexError
from acrolex.extractor import Extractor, extract, resolve
from acrolex.reading import read
from acrolex.records import Document, Mention, Pair

if TYPE_CHECKING:
    from acrolex.dictionary import Dictionary

__all__ = [
    "AcrolexError",
    "Dictionary",
    "Document",
    "Extractor",
    "Mention",
    "Pair",
    "extract",
    "read",
    "resolve",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # SQLite would slow every import for the few programs that use it.
        if name != "Dictionary":
            raise AttributeError(f"module 'acrolex' has no attribute {name!r}")
        from acrolex.dictionary import Dictionary

        return Dictionary
