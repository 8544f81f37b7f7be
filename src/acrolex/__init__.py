"""Find the acronyms that a text defines, and what they stand for."""

from acrolex.errors import AcrolexError
from acrolex.extractor import Extractor, extract, resolve
from acrolex.reading import read
from acrolex.records import Document, Mention, Pair

__all__ = ["AcrolexError", "Document", "Extractor", "Mention", "Pair", "extract", "read", "resolve"]
