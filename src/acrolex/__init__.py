"""Find the acronyms that a text defines, and what they stand for."""

from acrolex.errors import AcrolexError
from acrolex.extractor import Extractor, extract
from acrolex.records import Pair

__all__ = ["AcrolexError", "Extractor", "Pair", "extract"]
