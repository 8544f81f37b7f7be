"""What the papers' methods give their learners, and what they get back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Vector = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Dataset:
    """Feature vectors, each labelled as a true pair or not. Yes and no features are 1 and 0."""

    features: tuple[str, ...]
    vectors: Sequence[Vector]
    labels: Sequence[bool]


class Classifier(Protocol):
    """A trained learner. It never changes, so threads may share it."""

    def chance(self, vector: Vector) -> float:
        """How likely the vector is to be a true pair. The learner says yes from 0.5 up."""

    def rules(self) -> list[str]:
        """What it learned, as lines for a person to read; none if it has no such form."""

    def to_parameters(self) -> dict[str, Any]:
        """Plain JSON values from which its class's `from_parameters` restores it."""
