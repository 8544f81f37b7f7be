"""Supervised discretisation by minimum description length (Fayyad and Irani, 1993)."""

import math
from collections.abc import Sequence

from acrolex.classic.learners.tallies import Cut, Tally, by_value, cuts, midpoint


def mdl_bounds(column: Sequence[float], labels: Sequence[bool]) -> tuple[float, ...]:
    """The bounds between a feature's intervals, rising; none if it tells too little."""
    values, tallies = by_value(column, labels)
    bounds = []
    runs = [(0, len(values))]
    while runs:
        start, end = runs.pop()
        best = min(cuts(tallies[start:end]), key=lambda cut: cut.entropy, default=None)
        if best is not None and _pays_for_itself(best):
            middle = start + best.position
            bounds.append(midpoint(values, middle))
            runs += [(start, middle), (middle, end)]
    return tuple(sorted(bounds))


def _pays_for_itself(cut: Cut) -> bool:
    """Whether the cut saves more bits on the labels than it takes to describe."""
    whole = cut.below.plus(cut.above)
    before, below, above = (_classes(part) * part.entropy for part in (whole, cut.below, cut.above))
    cost = math.log2(whole.size - 1) + math.log2(3 ** _classes(whole) - 2) - before + below + above
    return whole.size * (whole.entropy - cut.entropy) > cost


def _classes(tally: Tally) -> int:
    return (tally.false > 0) + (tally.true > 0)
