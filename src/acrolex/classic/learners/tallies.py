"""Counts of false and true pairs, from which OneR, PART and the Bayesian network learn."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple, Self


class Tally(NamedTuple):
    """How many of some vectors are false pairs, and how many are true."""

    false: int
    true: int

    @classmethod
    def of(cls, labels: Sequence[bool]) -> Self:
        true = sum(labels)
        return cls(len(labels) - true, true)

    @classmethod
    def restore(cls, counts: Sequence[int]) -> Self:
        """The tally that a model file holds."""
        false, true = map(int, counts)
        if min(false, true) < 0 or false + true == 0:
            raise ValueError("a tally is negative or empty")
        return cls(false, true)

    @property
    def size(self) -> int:
        return self.false + self.true

    @property
    def verdict(self) -> bool:
        """The majority class. A tie is true, as a chance of 0.5 is."""
        return self.true >= self.false

    @property
    def errors(self) -> int:
        return min(self.false, self.true)

    @property
    def chance(self) -> float:
        return self.true / self.size

    @property
    def entropy(self) -> float:
        """In bits a vector."""
        return entropy(self.false, self.true)

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.false + other.false, self.true + other.true)

    def minus(self, other: "Tally") -> "Tally":
        return Tally(self.false - other.false, self.true - other.true)

    def conclusion(self) -> str:
        """The end of a printed rule."""
        right = self.size - self.errors
        return f"{'pair' if self.verdict else 'not a pair'} ({right} of {self.size} right)"


class Cut(NamedTuple):
    """A division of a feature's sorted values, just before the one at `position`."""

    position: int
    below: Tally
    above: Tally

    @property
    def entropy(self) -> float:
        """The class entropy that is left after the cut, in bits a vector."""
        below, above = self.below.size, self.above.size
        return (below * self.below.entropy + above * self.above.entropy) / (below + above)


def entropy(first: int, second: int) -> float:
    """The entropy, in bits, of a division into two parts of these sizes."""
    if not first or not second:
        return 0.0
    share = first / (first + second)
    return -share * math.log2(share) - (1 - share) * math.log2(1 - share)


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def by_value(column: Sequence[float], labels: Sequence[bool]) -> tuple[list[float], list[Tally]]:
    """A feature's distinct values in rising order, and the tally of each."""
    sizes, trues = Counter(column), Counter(compress(column, labels))
    values = sorted(sizes)
    return values, [Tally(sizes[value] - trues[value], trues[value]) for value in values]


def cuts(tallies: Sequence[Tally]) -> Iterator[Cut]:
    """Every way to divide the tallies into a lower and a higher run."""
    whole, below = total(tallies), Tally(0, 0)
    for position, tally in enumerate(tallies[:-1], 1):
        below = below.plus(tally)
        yield Cut(position, below, whole.minus(below))


def midpoint(values: Sequence[float], position: int) -> float:
    """A bound that has the values before `position` at or below it, and the rest above."""
    low, high = values[position - 1], values[position]
    middle = (low + high) / 2
    # Between neighbouring floats the middle may round up.
    return middle if middle < high else low
