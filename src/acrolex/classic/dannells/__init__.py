"""Dannélls (2006), Automatic Acronym Recognition: rules, and memory-based learners on top."""

from acrolex.classic.dannells.features import FEATURES
from acrolex.classic.dannells.finder import Finder
from acrolex.classic.dannells.training import unlabelled_vectors, vectors

LEARNERS = ("igtree", "ib1", "tribl", "tribl2")

__all__ = ["FEATURES", "LEARNERS", "Finder", "unlabelled_vectors", "vectors"]
