"""How much each feature says about the class. Values are symbols: 4 is no nearer to 5 than to 9."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import fsum, log2

from acrolex.classic.dataset import Dataset
from acrolex.errors import AcrolexError

# A row for each value of one feature: how many false and how many true pairs have it.
_Table = Sequence[tuple[int, int]]


def _entropy(counts: Sequence[int]) -> float:
    total = sum(counts)
    return fsum(count / total * log2(total / count) for count in counts if count)


def _class_totals(table: _Table) -> list[int]:
    return [sum(column) for column in zip(*table, strict=True)]


def _information_gain(table: _Table) -> float:
    classes = _class_totals(table)
    remaining = fsum(sum(row) / sum(classes) * _entropy(row) for row in table)
    return max(0.0, _entropy(classes) - remaining)


def _gain_ratio(table: _Table) -> float:
    split_information = _entropy([sum(row) for row in table])
    return _information_gain(table) / split_information if split_information else 0.0


def _chi_square(table: _Table) -> float:
    classes = _class_totals(table)
    return fsum(
        (observed - expected) ** 2 / expected
        for row in table
        for observed, class_total in zip(row, classes, strict=True)
        if (expected := sum(row) * class_total / sum(classes))
    )


def _shared_variance(table: _Table) -> float:
    # The divisor's other factor, min(classes, values) - 1, is 1 wherever chi-square is not 0.
    return _chi_square(table) / sum(_class_totals(table))


_MEASURES: dict[str, Callable[[_Table], float]] = {
    "none": lambda table: 1.0,
    "information-gain": _information_gain,
    "gain-ratio": _gain_ratio,
    "chi-square": _chi_square,
    "shared-variance": _shared_variance,
}
WEIGHTINGS = tuple(_MEASURES)


def _table(values: Iterable[float], labels: Iterable[bool]) -> _Table:
    counts = Counter(zip(values, labels, strict=True))
    return [(counts[value, False], counts[value, True]) for value in {value for value, _ in counts}]


def feature_weights(dataset: Dataset, weighting: str) -> tuple[float, ...]:
    """Each feature's weight under the named weighting."""
    if weighting not in WEIGHTINGS:
        raise AcrolexError(f"unknown weighting {weighting!r}; choose from: {', '.join(WEIGHTINGS)}")
    columns = zip(*dataset.vectors, strict=True)
    return tuple(_MEASURES[weighting](_table(column, dataset.labels)) for column in columns)


def heaviest_first(weights: Sequence[float]) -> list[int]:
    """The features' positions by falling weight; equal weights keep their order."""
    return sorted(range(len(weights)), key=lambda feature: -weights[feature])
