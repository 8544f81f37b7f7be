"""The stored examples of a memory-based learner, and the votes of those nearest to a vector."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice
from math import isclose, isfinite, nextafter
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.weighting import feature_weights, heaviest_first
from acrolex.errors import AcrolexError

# A set of stored examples: bit n stands for example n, so one `&` compares a feature of them all.
Examples = int

_BARELY_NO = nextafter(0.5, 0)


def checked_k(k: object) -> int:
    """`k`, if it can be a number of nearest distances."""
    if type(k) is not int or k < 1:
        raise AcrolexError(f"k must be a whole number from 1 up (1, 2, 3, ...), not {k!r}")
    return k


def stored_count(value: object, *, least: int) -> int:
    """A whole number from a model file; a ValueError marks the file as damaged."""
    if type(value) is not int or value < least:
        raise ValueError(f"{value!r} is not a whole number from {least} up")
    return value


class Memory:
    """Labelled vectors under the overlap metric: the summed weights of the features that differ."""

    def __init__(
        self, vectors: Sequence[Vector], labels: Sequence[bool], weights: Sequence[float]
    ) -> None:
        self._vectors = tuple(tuple(vector) for vector in vectors)
        self._labels = tuple(bool(label) for label in labels)
        self._weights = tuple(weights)
        if not all(isfinite(weight) and weight >= 0 for weight in self._weights):
            raise ValueError("a feature's weight is negative or not finite")
        self.order = heaviest_first(self._weights)
        self.everything: Examples = (1 << len(self._vectors)) - 1
        self._true: Examples = 0
        self._by_value: list[dict[float, Examples]] = [{} for _ in self._weights]
        for number, (vector, label) in enumerate(zip(self._vectors, self._labels, strict=True)):
            self._true |= label << number
            for index, value in zip(self._by_value, vector, strict=True):
                index[value] = index.get(value, 0) | 1 << number
        tied = self._is_tied(self.everything)
        self._ties_are_true = self._labels[0] if tied else self.share(self.everything) > 0.5

    @classmethod
    def of(cls, dataset: Dataset, weighting: str) -> Self:
        """The dataset's examples, with its features weighted."""
        return cls(dataset.vectors, dataset.labels, feature_weights(dataset, weighting))

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(parameters["vectors"], parameters["labels"], parameters["weights"])

    def to_parameters(self) -> dict[str, Any]:
        return {
            "vectors": [list(vector) for vector in self._vectors],
            "labels": [int(label) for label in self._labels],
            "weights": list(self._weights),
        }

    def having(self, feature: int, value: float) -> Examples:
        """The examples in which the feature has this value."""
        return self._by_value[feature].get(value, 0)

    def equal_to(self, vector: Vector) -> Examples:
        """The examples that match the vector in every feature."""
        matches = self.everything
        for feature in self.order:
            matches &= self.having(feature, vector[feature])
        return matches

    def split(self, examples: Examples, feature: int) -> Iterator[tuple[float, Examples]]:
        """The examples, grouped by their value of the feature."""
        for value, having in sorted(self._by_value[feature].items()):
            if group := examples & having:
                yield value, group

    def share(self, voters: Examples) -> float:
        """The share of true pairs. A tie goes to the class that is commoner in the whole memory."""
        if self._is_tied(voters):
            return 0.5 if self._ties_are_true else _BARELY_NO
        return (voters & self._true).bit_count() / voters.bit_count()

    def vote(self, vector: Vector, k: int, among: Examples) -> float:
        """The share of true pairs at the k nearest distances; one more distance may break a tie."""
        rings = self._rings(vector, among)
        voters = sum(islice(rings, min(k, among.bit_count())))
        if self._is_tied(voters):
            voters |= next(rings, 0)
        return self.share(voters)

    def _is_tied(self, voters: Examples) -> bool:
        return 2 * (voters & self._true).bit_count() == voters.bit_count()

    def _rings(self, vector: Vector, among: Examples) -> Iterator[Examples]:
        """The examples at each distance from the vector, nearest first."""
        ring, radius = 0, 0.0
        # Groups that are alike so far: their distance, and how many features it covers.
        waiting = [(0.0, 0, among)]
        while waiting:
            distance, compared, group = heappop(waiting)
            # Sums of different weights that are equal on paper may differ in their last digits.
            if ring and not isclose(distance, radius, rel_tol=1e-13):
                yield ring
                ring = 0
            for depth, feature in enumerate(self.order[compared:], compared + 1):
                same = group & self.having(feature, vector[feature])
                if same != group:
                    heappush(waiting, (distance + self._weights[feature], depth, group ^ same))
                group = same
                if not group:
                    break
            if group:
                ring, radius = ring | group, distance
        if ring:
            yield ring
