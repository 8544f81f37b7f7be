"""TRIBL (Daelemans, van den Bosch and Zavrel, 1997) and TRIBL2: first IGTREE, then IB1."""

from dataclasses import dataclass
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.ib1 import IB1
from acrolex.classic.learners.memory import Memory, checked_k, stored_count
from acrolex.errors import AcrolexError

# A shallow tree leaves enough examples under each branch to find neighbours among.
DEFAULT_OFFSET = 2


@dataclass(frozen=True, slots=True)
class TRIBL:
    """Matches `timbl -a TRIBL -q OFFSET`: a tree on the `offset` heaviest features, then IB1."""

    memory: Memory
    k: int
    offset: int

    @classmethod
    def fit(
        cls,
        dataset: Dataset,
        *,
        k: int = 1,
        weighting: str = "gain-ratio",
        offset: int = DEFAULT_OFFSET,
    ) -> Self:
        features = len(dataset.features)
        if type(offset) is not int or not 1 <= offset < features:
            raise AcrolexError(
                f"TRIBL's offset must be a whole number from 1 to {features - 1}, not {offset!r}"
            )
        return cls(Memory.of(dataset, weighting), checked_k(k), offset)

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        k, offset = (stored_count(parameters[name], least=1) for name in ("k", "offset"))
        return cls(Memory.from_parameters(parameters), k, offset)

    def to_parameters(self) -> dict[str, Any]:
        return {"k": self.k, "offset": self.offset, **self.memory.to_parameters()}

    def chance(self, vector: Vector) -> float:
        node = self.memory.everything
        for feature in self.memory.order[: self.offset]:
            branch = node & self.memory.having(feature, vector[feature])
            if not branch:
                return self.memory.share(node)
            node = branch
        # As in TiMBL, exact matches decide alone when k is 1, even if they are tied.
        if self.k == 1 and (matches := self.memory.equal_to(vector)):
            return self.memory.share(matches)
        return self.memory.vote(vector, self.k, node)

    def rules(self) -> list[str]:
        return []


class TRIBL2(IB1):
    """Matches `timbl -a TRIBL2`: a tree as far as the vector matches, then IB1 below that node."""

    __slots__ = ()

    def chance(self, vector: Vector) -> float:
        node = self.memory.everything
        for feature in self.memory.order:
            branch = node & self.memory.having(feature, vector[feature])
            if not branch:
                break
            node = branch
        return self.memory.vote(vector, self.k, node)
