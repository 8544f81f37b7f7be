"""Applies the rules to a text, alone or filtered by a trained learner."""

from collections.abc import Collection
from dataclasses import replace

from acrolex.classic import learners
from acrolex.classic.dannells.features import FEATURES, vector
from acrolex.classic.dannells.matching import Match, find_matches
from acrolex.classic.dannells.rejected import reject_list
from acrolex.models import Model
from acrolex.records import Candidate, Pair


class Finder:
    """Dannélls' method. It never changes, so threads may share it.

    With no model the rules' pairs score 1; with one, its learner scores them. `reject` replaces
    the list of rejected words, and `forward` adds forward search.
    """

    def __init__(
        self, model: Model | None, *, reject: Collection[str] | None = None, forward: bool = False
    ) -> None:
        self._classifier = None if model is None else learners.from_model(model, FEATURES)
        self._reject = reject_list(reject)
        self._forward = forward

    def extract(self, text: str, threshold: float) -> list[Pair]:
        return [each.pair for each in self.explain(text, threshold) if each.accepted]

    def explain(self, text: str, threshold: float) -> list[Candidate]:
        """Each acronym's candidate. One that the rules refuse scores 0 and is never accepted."""
        candidates = []
        for match in find_matches(text, self._reject, forward=self._forward):
            pair = replace(match.pair, score=self._score(match))
            accepted = match.accepted and pair.score >= threshold
            candidates.append(Candidate(pair, match.letters, accepted))
        return candidates

    def _score(self, match: Match) -> float:
        if not match.accepted:
            return 0.0
        return 1.0 if self._classifier is None else self._classifier.chance(vector(match))
