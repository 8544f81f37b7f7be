"""What PART takes from C4.5 (Quinlan, 1993 and 1996): choosing a test, estimating errors."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

from acrolex.classic.dataset import Vector
from acrolex.classic.learners.tallies import Tally, by_value, cuts, entropy, midpoint

# Each side of a cut needs this share of the vectors a class, though never more than the cap.
_SIDE_SHARE = 0.1
_SIDE_CAP = 25
# In bits: a gain this close to the mean counts as reaching it.
_GAIN_TOLERANCE = 1e-3


class Split(NamedTuple):
    """The test `vector[feature] <= bound`, and what it gains in bits a vector."""

    feature: int
    bound: float
    gain: float
    gain_ratio: float


def best_split(vectors: Sequence[Vector], labels: Sequence[bool], min_leaf: int) -> Split | None:
    """Of the tests with at least the mean gain, the one with the highest gain ratio."""
    whole = Tally.of(labels)
    if not whole.errors:
        return None
    min_side = max(min_leaf, min(_SIDE_CAP, _SIDE_SHARE * whole.size / len(whole)))
    splits = []
    for feature, column in enumerate(zip(*vectors, strict=True)):
        values, tallies = by_value(column, labels)
        allowed = [cut for cut in cuts(tallies) if min(cut.below.size, cut.above.size) >= min_side]
        if not allowed:
            continue
        cut = min(allowed, key=lambda cut: cut.entropy)
        # Naming one cut among many costs bits, or features with many values would always win.
        gain = whole.entropy - cut.entropy - math.log2(len(allowed)) / whole.size
        if gain > 1e-9:  # more than rounding error
            ratio = gain / entropy(cut.below.size, cut.above.size)
            splits.append(Split(feature, midpoint(values, cut.position), gain, ratio))
    if not splits:
        return None
    enough = fmean(split.gain for split in splits) - _GAIN_TOLERANCE
    return max((split for split in splits if split.gain >= enough), key=lambda s: s.gain_ratio)


def estimated_errors(leaf: Tally, confidence: float) -> float:
    """A pessimistic count of a leaf's errors: the upper confidence limit of the binomial."""
    size = leaf.size
    if not leaf.errors:
        return size * (1 - math.pow(confidence, 1 / size))
    z = NormalDist().inv_cdf(1 - confidence)
    rate = (leaf.errors + 0.5) / size  # corrected for continuity
    spread = z * math.sqrt(rate * (1 - rate) / size + z**2 / (4 * size**2))
    return size * (rate + z**2 / (2 * size) + spread) / (1 + z**2 / size)
