"""OneR (Holte, 1993): a rule on the one feature that makes the fewest training errors."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.tallies import Tally, by_value, midpoint


@dataclass(frozen=True, slots=True)
class OneR:
    """`bounds` divide the feature's range into intervals, each with its tally."""

    feature: int
    name: str
    bounds: tuple[float, ...]
    tallies: tuple[Tally, ...]

    @classmethod
    def fit(cls, dataset: Dataset, *, min_bucket: int = 6) -> Self:
        """Train it. Each interval but the last needs `min_bucket` vectors of one class."""
        rules = (
            cls(feature, dataset.features[feature], *_intervals(column, dataset.labels, min_bucket))
            for feature, column in enumerate(zip(*dataset.vectors, strict=True))
        )
        return min(rules, key=lambda rule: sum(tally.errors for tally in rule.tallies))

    def chance(self, vector: Vector) -> float:
        return self.tallies[bisect_left(self.bounds, vector[self.feature])].chance

    def rules(self) -> list[str]:
        if not self.bounds:
            return [f"whatever {self.name} is: {self.tallies[0].conclusion()}"]
        lows = ["", *(f"{bound:g} < " for bound in self.bounds)]
        tests = [
            f"{low}{self.name} <= {high:g}" for low, high in zip(lows, self.bounds, strict=False)
        ]
        tests.append(f"{self.name} > {self.bounds[-1]:g}")
        return [
            f"if {test}: {tally.conclusion()}"
            for test, tally in zip(tests, self.tallies, strict=True)
        ]

    def to_parameters(self) -> dict[str, Any]:
        return {
            "feature": self.feature,
            "name": self.name,
            "bounds": list(self.bounds),
            "tallies": [list(tally) for tally in self.tallies],
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        bounds = tuple(map(float, parameters["bounds"]))
        tallies = tuple(map(Tally.restore, parameters["tallies"]))
        if len(tallies) != len(bounds) + 1:
            raise ValueError("each interval needs one tally")
        return cls(int(parameters["feature"]), str(parameters["name"]), bounds, tallies)


def _intervals(
    column: Sequence[float], labels: Sequence[bool], min_bucket: int
) -> tuple[tuple[float, ...], tuple[Tally, ...]]:
    values, tallies = by_value(column, labels)
    # A bucket takes values until it is full, and then for as long as they agree with it.
    buckets = [(0, tallies[0])]
    for position, tally in enumerate(tallies[1:], 1):
        start, bucket = buckets[-1]
        if max(bucket) < min_bucket or tally.verdict == bucket.verdict:
            buckets[-1] = start, bucket.plus(tally)
        else:
            buckets.append((position, tally))
    # Neighbouring buckets with the same verdict are one interval.
    bounds: list[float] = []
    intervals = [buckets[0][1]]
    for start, bucket in buckets[1:]:
        if bucket.verdict == intervals[-1].verdict:
            intervals[-1] = intervals[-1].plus(bucket)
        else:
            bounds.append(midpoint(values, start))
            intervals.append(bucket)
    return tuple(bounds), tuple(intervals)
