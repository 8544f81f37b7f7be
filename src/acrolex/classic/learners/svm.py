"""A support vector machine with the kernel (x·y)², on features scaled to run from 0 to 1.

With that kernel the sum over the support vectors is a quadratic form, so the trained machine
is one weight for each pair of features, however many support vectors it has.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.errors import AcrolexError


@dataclass(frozen=True, slots=True)
class SVM:
    """Row i of `weights` holds the weights of feature i times each of the features 0 to i."""

    minima: Vector
    scales: Vector
    weights: tuple[Vector, ...]
    bias: float

    @classmethod
    def fit(cls, dataset: Dataset, *, cost: float = 1.0) -> Self:
        """Train it. `cost` is C, the price of a vector on the wrong side of the margin."""
        try:
            import numpy as np
            from sklearn.svm import SVC
        except ModuleNotFoundError:
            raise AcrolexError(
                "training the SVM needs scikit-learn; install it with: pip install 'acrolex[train]'"
            ) from None
        # One vector of weight n poses the same problem as n copies, and is solved sooner.
        copies = Counter(zip(dataset.vectors, dataset.labels, strict=True))
        vectors = np.array([vector for vector, _ in copies], dtype=float)
        minima, ranges = vectors.min(axis=0), np.ptp(vectors, axis=0)
        scales = np.divide(1.0, ranges, out=np.zeros_like(ranges), where=ranges > 0)
        machine = SVC(C=cost, kernel="poly", degree=2, gamma=1.0, coef0=0.0).fit(
            (vectors - minima) * scales,
            [label for _, label in copies],
            sample_weight=list(copies.values()),
        )
        support = machine.support_vectors_
        form = (support.T * machine.dual_coef_[0]) @ support
        triangle = np.tril(form) + np.tril(form, -1)
        return cls(
            tuple(minima.tolist()),
            tuple(scales.tolist()),
            tuple(tuple(row[: i + 1]) for i, row in enumerate(triangle.tolist())),
            float(machine.intercept_[0]),
        )

    def margin(self, vector: Vector) -> float:
        """The machine's output: 0 on the boundary, and positive for a true pair."""
        scaled = [
            (value - minimum) * scale
            for value, minimum, scale in zip(vector, self.minima, self.scales, strict=True)
        ]
        return self.bias + sum(
            value * sum(map(mul, row, scaled))
            for value, row in zip(scaled, self.weights, strict=True)
            if value
        )

    def chance(self, vector: Vector) -> float:
        """The logistic function of the margin: it ranks vectors, but is not calibrated."""
        return (1 + math.tanh(self.margin(vector) / 2)) / 2

    def rules(self) -> list[str]:
        return []

    def to_parameters(self) -> dict[str, Any]:
        return {
            "minima": list(self.minima),
            "scales": list(self.scales),
            "weights": [list(row) for row in self.weights],
            "bias": self.bias,
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        weights = tuple(map(_finite, parameters["weights"]))
        if any(len(row) != i + 1 for i, row in enumerate(weights)):
            raise ValueError("the weights are not a triangle")
        (bias,) = _finite([parameters["bias"]])
        return cls(_finite(parameters["minima"]), _finite(parameters["scales"]), weights, bias)


def _finite(numbers: Sequence[float]) -> Vector:
    if not all(map(math.isfinite, numbers)):
        raise ValueError("a number is not finite")
    return tuple(map(float, numbers))
