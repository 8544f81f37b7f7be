"""Training vectors, labelled by a gold corpus or by the rules themselves."""

from collections.abc import Collection, Iterable, Sequence

from acrolex.classic.dannells.features import FEATURES, vector
from acrolex.classic.dannells.matching import find_matches
from acrolex.classic.dannells.rejected import reject_list
from acrolex.classic.dataset import Dataset
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.scoring import compare, pair_key


def vectors(
    documents: Sequence[LabelledDocument],
    *,
    reject: Collection[str] | None = None,
    forward: bool = False,
) -> tuple[Dataset, list[tuple[str, GoldPair]]]:
    """The rules' pairs labelled against gold, and the gold pairs they miss, by document id."""
    rejected = reject_list(reject)
    rows, labels = [], []
    unreached: list[tuple[str, GoldPair]] = []
    for document in documents:
        gold = {pair_key(pair.short, pair.long) for pair in document.pairs}
        found = []
        for match in find_matches(document.text, rejected, forward=forward):
            if match.accepted:
                found.append(match.pair)
                rows.append(vector(match))
                labels.append(pair_key(match.pair.short, match.pair.long) in gold)
        unreached += [(document.id, pair) for pair in compare(document, found).missed]
    return Dataset(FEATURES, rows, labels), unreached


def unlabelled_vectors(
    texts: Iterable[str], *, reject: Collection[str] | None = None, forward: bool = False
) -> Dataset:
    """The candidates in raw texts, labelled by whether the rules accept them."""
    rejected = reject_list(reject)
    rows, labels = [], []
    for text in texts:
        for match in find_matches(text, rejected, forward=forward):
            rows.append(vector(match))
            labels.append(match.accepted)
    return Dataset(FEATURES, rows, labels)
