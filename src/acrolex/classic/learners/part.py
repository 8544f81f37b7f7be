"""PART (Frank and Witten, 1998): a list of rules, each the largest leaf of a partial C4.5 tree."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple, Self

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.learners.c45 import best_split, estimated_errors
from acrolex.classic.learners.tallies import Tally

# C4.5 prefers a leaf to a subtree unless the subtree saves more errors than this.
_PRUNING_SLACK = 0.1
# Keeps a degenerate tree within Python's recursion limit.
_MAX_DEPTH = 200


class Condition(NamedTuple):
    feature: int
    above: bool
    bound: float

    def holds(self, vector: Vector) -> bool:
        return (vector[self.feature] > self.bound) == self.above


class Rule(NamedTuple):
    """The path to a leaf, and the training vectors that reached it."""

    conditions: tuple[Condition, ...]
    tally: Tally

    def covers(self, vector: Vector) -> bool:
        return all(condition.holds(vector) for condition in self.conditions)


@dataclass(frozen=True, slots=True)
class PART:
    """The first rule that covers a vector decides. The last rule covers every vector."""

    features: tuple[str, ...]
    decision_list: tuple[Rule, ...]

    @classmethod
    def fit(cls, dataset: Dataset, *, confidence: float = 0.25, min_leaf: int = 2) -> Self:
        """Train it. A lower `confidence` prunes more."""
        seen = [sorted(set(column)) for column in zip(*dataset.vectors, strict=True)]
        grower = _Grower(seen, confidence, min_leaf)
        rules = []
        left = dataset
        while left.vectors:
            rule = max(grower.leaves(left, ()), key=lambda leaf: leaf.tally.size)
            rules.append(Rule(_tightest(rule.conditions), rule.tally))
            left = _subset(left, [not rule.covers(vector) for vector in left.vectors])
        return cls(dataset.features, tuple(rules))

    def chance(self, vector: Vector) -> float:
        return next(rule for rule in self.decision_list if rule.covers(vector)).tally.chance

    def rules(self) -> list[str]:
        lines: list[str] = []
        for conditions, tally in self.decision_list:
            tests = " and ".join(
                f"{self.features[feature]} {'>' if above else '<='} {bound:g}"
                for feature, above, bound in conditions
            )
            if tests:
                opening = f"else if {tests}" if lines else f"if {tests}"
            else:
                opening = "else" if lines else "always"
            lines.append(f"{opening}: {tally.conclusion()}")
        return lines

    def to_parameters(self) -> dict[str, Any]:
        rules = [
            {"conditions": [list(condition) for condition in conditions], "tally": list(tally)}
            for conditions, tally in self.decision_list
        ]
        return {"features": list(self.features), "rules": rules}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        features = tuple(map(str, parameters["features"]))
        rules = []
        for stored in parameters["rules"]:
            conditions = tuple(
                Condition(int(feature), bool(above), float(bound))
                for feature, above, bound in stored["conditions"]
            )
            if not all(0 <= condition.feature < len(features) for condition in conditions):
                raise ValueError("a rule tests an unknown feature")
            rules.append(Rule(conditions, Tally.restore(stored["tally"])))
        if not rules or rules[-1].conditions:
            raise ValueError("the last rule must cover every vector")
        return cls(features, tuple(rules))


@dataclass(frozen=True, slots=True)
class _Grower:
    """Grows partial trees. `seen` has each feature's values in the whole training set, sorted."""

    seen: Sequence[Sequence[float]]
    confidence: float
    min_leaf: int

    def leaves(self, dataset: Dataset, path: tuple[Condition, ...]) -> list[Rule]:
        """The leaves of the partial tree that grows at the end of `path`."""
        as_leaf = Rule(path, Tally.of(dataset.labels))
        split = best_split(dataset.vectors, dataset.labels, self.min_leaf)
        if split is None or len(path) == _MAX_DEPTH:
            return [as_leaf]
        # C4.5 lowers a bound to a value that occurs in the training set.
        seen = self.seen[split.feature]
        bound = seen[bisect_right(seen, split.bound) - 1]
        branches = []
        for above in (False, True):
            condition = Condition(split.feature, above, bound)
            subset = _subset(dataset, list(map(condition.holds, dataset.vectors)))
            branches.append((subset, (*path, condition)))
        # The purer branch comes first, and a branch that stays a subtree ends the growth.
        branches.sort(key=lambda branch: Tally.of(branch[0].labels).entropy)
        leaves: list[Rule] = []
        for subset, longer_path in branches:
            grown = self.leaves(subset, longer_path)
            leaves += grown
            if len(grown[0].conditions) > len(longer_path):
                return leaves
        subtree_errors = sum(estimated_errors(leaf.tally, self.confidence) for leaf in leaves)
        if estimated_errors(as_leaf.tally, self.confidence) <= subtree_errors + _PRUNING_SLACK:
            return [as_leaf]
        return leaves


def _subset(dataset: Dataset, kept: Sequence[bool]) -> Dataset:
    vectors, labels = compress(dataset.vectors, kept), compress(dataset.labels, kept)
    return Dataset(dataset.features, list(vectors), list(labels))


def _tightest(path: Sequence[Condition]) -> tuple[Condition, ...]:
    """The path without the conditions that a later one implies."""
    return tuple({(test.feature, test.above): test for test in path}.values())
