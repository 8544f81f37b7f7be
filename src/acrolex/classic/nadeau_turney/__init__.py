"""Nadeau and Turney (2005): weak constraints propose pairs, and a trained learner judges them."""

from acrolex.classic.nadeau_turney.features import FEATURES
from acrolex.classic.nadeau_turney.finder import Finder
from acrolex.classic.nadeau_turney.labelling import vectors

LEARNERS: tuple[str, ...] = ("svm", "oner", "bayes-net", "part")

__all__ = ["FEATURES", "LEARNERS", "Finder", "vectors"]
