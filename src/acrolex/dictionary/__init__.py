"""A dictionary of the acronyms that a collection defines, kept in one SQLite file."""

from acrolex.dictionary.sense import Sense
from acrolex.dictionary.store import Dictionary

__all__ = ["Dictionary", "Sense"]
