"""IB1 (Aha, Kibler and Albert, 1991) with weighted features: the nearest examples vote."""

from dataclasses import dataclass
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.memory import Memory, checked_k, stored_count


@dataclass(frozen=True, slots=True)
class IB1:
    """Matches `timbl -a IB1`. As there, k counts distances, and all examples at each one vote."""

    memory: Memory
    k: int

    @classmethod
    def fit(cls, dataset: Dataset, *, k: int = 1, weighting: str = "gain-ratio") -> Self:
        return cls(Memory.of(dataset, weighting), checked_k(k))

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(Memory.from_parameters(parameters), stored_count(parameters["k"], least=1))

    def to_parameters(self) -> dict[str, Any]:
        return {"k": self.k, **self.memory.to_parameters()}

    def chance(self, vector: Vector) -> float:
        return self.memory.vote(vector, self.k, self.memory.everything)

    def rules(self) -> list[str]:
        return []
