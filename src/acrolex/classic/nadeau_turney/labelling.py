"""The three-way labelling of sections 3.3 and 6.3, and the training vectors that follow."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from acrolex.classic.dataset import Dataset, Vector
from acrolex.classic.nadeau_turney.constraints import Proposal, proposals
from acrolex.classic.nadeau_turney.features import FEATURES, describe
from acrolex.classic.nadeau_turney.tagging import load_tagger
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.scoring import pair_key


class Label(Enum):
    POSITIVE = auto()
    NEGATIVE = auto()
    # A gold acronym with another definition: left out of training, and wrong in a test.
    IGNORED = auto()


def labelled(document: LabelledDocument) -> Iterator[tuple[Proposal, Label]]:
    gold = {pair_key(pair.short, pair.long) for pair in document.pairs}
    acronyms = {short for short, _ in gold}
    for rivals in proposals(document.text):
        if pair_key(*rivals[0].forms())[0] not in acronyms:
            yield from ((proposal, Label.NEGATIVE) for proposal in rivals)
            continue
        for proposal in rivals:
            right = pair_key(*proposal.forms()) in gold
            yield proposal, Label.POSITIVE if right else Label.IGNORED


def vectors(documents: Sequence[LabelledDocument]) -> tuple[Dataset, list[tuple[str, GoldPair]]]:
    """The training vectors, and the gold pairs that the constraints exclude, by document id."""
    load_tagger()
    rows: list[Vector] = []
    labels: list[bool] = []
    unreachable: list[tuple[str, GoldPair]] = []
    for document in documents:
        missing = {pair_key(pair.short, pair.long): pair for pair in document.pairs}
        for proposal, label in labelled(document):
            if label is Label.POSITIVE:
                missing.pop(pair_key(*proposal.forms()), None)
            if label is not Label.IGNORED:
                rows.append(tuple(map(float, describe(proposal))))
                labels.append(label is Label.POSITIVE)
        unreachable.extend((document.id, pair) for pair in missing.values())
    return Dataset(FEATURES, rows, labels), unreachable
