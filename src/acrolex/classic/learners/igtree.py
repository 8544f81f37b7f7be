"""IGTREE (Daelemans, van den Bosch and Weijters, 1997): the examples compressed into a tree."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.memory import Examples, Memory, checked_k


@dataclass(frozen=True, slots=True)
class _Node:
    """The share of true pairs among a node's examples, and its branches by feature value."""

    share: float
    branches: Mapping[float, "_Node"]

    @property
    def says_yes(self) -> bool:
        return self.share >= 0.5


def _grow(memory: Memory, examples: Examples, features: Sequence[int]) -> _Node:
    share = memory.share(examples)
    branches = {}
    if features and 0 < share < 1:
        for value, group in memory.split(examples, features[0]):
            child = _grow(memory, group, features[1:])
            # A leaf that only repeats its parent's answer is pruned.
            if child.branches or child.says_yes != (share >= 0.5):
                branches[value] = child
    return _Node(share, branches)


def _stored(node: _Node) -> list[Any]:
    return [node.share, [[value, _stored(child)] for value, child in node.branches.items()]]


def _restored(stored: list[Any], levels: int) -> _Node:
    share, branches = stored
    if not 0 <= share <= 1 or (branches and not levels):
        raise ValueError("a node's share or depth is out of range")
    return _Node(share, {float(value): _restored(child, levels - 1) for value, child in branches})


@dataclass(frozen=True, slots=True)
class IGTree:
    """Matches `timbl -a IGTREE`: each level tests one feature, the heaviest at the root."""

    features: tuple[str, ...]
    order: tuple[int, ...]
    root: _Node

    @classmethod
    def fit(cls, dataset: Dataset, *, k: int = 1, weighting: str = "gain-ratio") -> Self:
        """The tree looks for no neighbours, so `k` has no effect."""
        checked_k(k)
        memory = Memory.of(dataset, weighting)
        root = _grow(memory, memory.everything, memory.order)
        return cls(dataset.features, tuple(memory.order), root)

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        features = tuple(parameters["features"])
        order = tuple(features.index(name) for name in parameters["order"])
        return cls(features, order, _restored(parameters["tree"], len(order)))

    def to_parameters(self) -> dict[str, Any]:
        return {
            "features": list(self.features),
            "order": [self.features[feature] for feature in self.order],
            "tree": _stored(self.root),
        }

    def chance(self, vector: Vector) -> float:
        node = self.root
        for value in [vector[feature] for feature in self.order]:
            if value not in node.branches:
                break
            node = node.branches[value]
        return node.share

    def rules(self) -> list[str]:
        """The tree, indented. The deepest line that a vector matches gives the answer."""
        return list(self._lines(self.root, "any candidate", 0))

    def _lines(self, node: _Node, condition: str, depth: int) -> Iterator[str]:
        yield f"{'  ' * depth}{condition}: {'true' if node.says_yes else 'false'}"
        for value, child in node.branches.items():
            name = self.features[self.order[depth]]
            yield from self._lines(child, f"{name} = {value:g}", depth + 1)
