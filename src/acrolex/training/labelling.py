"""Turns labelled documents into the contests that the network learns from."""

from collections.abc import Iterable
from dataclasses import dataclass

from acrolex.engine.pipeline import Engine, Weighed
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.rewriting import Rewritten
from acrolex.training.scoring import pair_key


@dataclass(frozen=True, slots=True)
class Example:
    """One site's candidates, as packed features, and which are right. Perhaps none is."""

    rows: list[bytes]
    words: list[bytes]
    right: list[bool]


def make_example(contest: list[Weighed], right: list[bool]) -> Example:
    """Keep of a contest only what fitting needs."""
    return Example(
        [weighed.rows for weighed in contest], [weighed.words for weighed in contest], right
    )


def label(
    engine: Engine, documents: Iterable[LabelledDocument]
) -> tuple[list[Example], list[tuple[str, GoldPair]]]:
    """The examples, and the gold pairs that no candidate reached, with their documents' ids.

    A candidate is right if scoring would count it so, which needs no spans.
    """
    examples = []
    unreachable = []
    for document in documents:
        gold = {pair_key(pair.short, pair.long): pair for pair in document.pairs}
        reached = set()
        for contest in engine.contests(document.text):
            keys = [pair_key(weighed.pair.short, weighed.pair.long) for weighed in contest]
            reached.update(keys)
            examples.append(make_example(contest, [key in gold for key in keys]))
        unreachable += [(document.id, pair) for key, pair in gold.items() if key not in reached]
    return examples, unreachable


def label_rewritten(engine: Engine, made: Iterable[Rewritten]) -> list[Example]:
    """The examples of the rewritten stretches alone."""
    examples = []
    for each in made:
        gold = {pair_key(pair.short, pair.long) for pair in each.document.pairs}
        for contest in engine.contests(each.document.text):
            if each.start <= contest[0].pair.short_span[0] < each.end:
                keys = (pair_key(weighed.pair.short, weighed.pair.long) for weighed in contest)
                examples.append(make_example(contest, [key in gold for key in keys]))
    return examples
