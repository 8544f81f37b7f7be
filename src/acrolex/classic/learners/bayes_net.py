"""A Bayesian network on discretised features, its arcs found by K2 (Cooper and Herskovits, 1992).

The class is a parent of every feature. With one parent a node, which is Weka's default and
ours, K2 has no room for another arc and the network is naive Bayes.
"""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.discretisation import mdl_bounds
from acrolex.classic.learners.tallies import Tally

# Added to every count, so that nothing unseen is impossible.
_PRIOR_COUNT = 0.5

# For each class and intervals of the parents, how often the feature fell in each interval.
Table = Mapping[tuple[int, ...], Sequence[int]]


@dataclass(frozen=True, slots=True)
class Node:
    """A feature: its intervals, the features it depends on besides the class, and its counts."""

    bounds: tuple[float, ...]
    parents: tuple[int, ...]
    table: Table

    def probability(self, interval: int, label: bool, intervals: Sequence[int]) -> float:
        counts = self.table.get((label, *(intervals[parent] for parent in self.parents)))
        if counts is None:
            return 1 / (len(self.bounds) + 1)
        return (counts[interval] + _PRIOR_COUNT) / (sum(counts) + _PRIOR_COUNT * len(counts))


@dataclass(frozen=True, slots=True)
class BayesNet:
    classes: Tally
    nodes: tuple[Node, ...]

    @classmethod
    def fit(cls, dataset: Dataset, *, max_parents: int = 1) -> Self:
        """Train it. `max_parents` counts the class."""
        nodes = []
        columns: list[list[int]] = []
        for values in zip(*dataset.vectors, strict=True):
            bounds = mdl_bounds(values, dataset.labels)
            columns.append([bisect_left(bounds, value) for value in values])
            nodes.append(_k2(bounds, columns, dataset.labels, max_parents))
        return cls(Tally.of(dataset.labels), tuple(nodes))

    def chance(self, vector: Vector) -> float:
        intervals = [
            bisect_left(node.bounds, value) for node, value in zip(self.nodes, vector, strict=True)
        ]
        log_odds = math.log(
            (self.classes.true + _PRIOR_COUNT) / (self.classes.false + _PRIOR_COUNT)
        )
        for node, interval in zip(self.nodes, intervals, strict=True):
            log_odds += math.log(
                node.probability(interval, True, intervals)
                / node.probability(interval, False, intervals)
            )
        return (1 + math.tanh(log_odds / 2)) / 2

    def rules(self) -> list[str]:
        return []

    def to_parameters(self) -> dict[str, Any]:
        nodes = [
            {
                "bounds": list(node.bounds),
                "parents": list(node.parents),
                "table": [[list(given), list(row)] for given, row in sorted(node.table.items())],
            }
            for node in self.nodes
        ]
        return {"classes": list(self.classes), "nodes": nodes}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        nodes = tuple(map(_restore_node, parameters["nodes"]))
        return cls(Tally.restore(parameters["classes"]), nodes)


def _k2(
    bounds: tuple[float, ...],
    columns: Sequence[Sequence[int]],
    labels: Sequence[bool],
    max_parents: int,
) -> Node:
    """The node of the last column. Earlier ones become its parents while that raises its score."""
    *earlier, own = columns

    def node_with(*parents: int) -> Node:
        givens = zip(map(int, labels), *(earlier[parent] for parent in parents), strict=True)
        return Node(bounds, parents, _count(givens, own, len(bounds) + 1))

    node = node_with()
    while len(node.parents) + 1 < max_parents:
        others = (other for other in range(len(earlier)) if other not in node.parents)
        best = max([node, *(node_with(*node.parents, other) for other in others)], key=_score)
        if best is node:
            break
        node = best
    return node


def _count(givens: Iterable[tuple[int, ...]], column: Sequence[int], width: int) -> Table:
    table: defaultdict[tuple[int, ...], list[int]] = defaultdict(lambda: [0] * width)
    for (given, interval), count in Counter(zip(givens, column, strict=True)).items():
        table[given][interval] = count
    return dict(table)


def _score(node: Node) -> float:
    """The log likelihood of the node's counts, under a Dirichlet prior on each row."""
    return sum(
        math.lgamma(_PRIOR_COUNT * len(row))
        - math.lgamma(_PRIOR_COUNT * len(row) + sum(row))
        + sum(math.lgamma(_PRIOR_COUNT + count) - math.lgamma(_PRIOR_COUNT) for count in row)
        for row in node.table.values()
    )


def _restore_node(stored: dict[str, Any]) -> Node:
    bounds = tuple(map(float, stored["bounds"]))
    table = {tuple(map(int, given)): list(map(int, row)) for given, row in stored["table"]}
    if any(len(row) != len(bounds) + 1 or min(row) < 0 for row in table.values()):
        raise ValueError("each interval needs one count")
    return Node(bounds, tuple(map(int, stored["parents"])), table)
