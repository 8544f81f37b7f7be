"""Find the acronyms that a text defines, and what they stand for."""

from acrolex.errors import AcrolexError
from acrolex.extractor import Extractor, extract
from acrolex.reading import read
from acrolex.records import Document, Pair

__all__ = ["AcrolexError", "Document", "Extractor", "Pair", "extract", "read"]
