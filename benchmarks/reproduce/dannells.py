"""Dannélls (2006): the rules of section 4.2 and the learners of section 4.3."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import acrolex
from acrolex.classic import learners, schwartz_hearst
from acrolex.classic.dannells import FEATURES, LEARNERS, Finder, unlabelled_vectors, vectors
from acrolex.classic.dannells.features import vector
from acrolex.classic.dannells.matching import find_matches
from acrolex.classic.dannells.rejected import REJECTED
from acrolex.classic.dataset import Classifier, Dataset
from acrolex.classic.learners.weighting import WEIGHTINGS
from acrolex.errors import AcrolexError
from acrolex.records import LabelledDocument, Pair
from acrolex.training.scoring import Counts, compare, total
from benchmarks.corpora import read_abstracts, read_corpus
from benchmarks.tables import Cell, Table

SCORED = ("swedish-train", "swedish-test", "medstract")
BIOMEDICAL = ("ab3p", "bioadi", "schwartz-hearst")
PUBLISHED_RULES = (93.0, 72.5, 81.5)
PUBLISHED_LEARNERS = {
    "ib1": (90.6, 97.1, 93.7),
    "igtree": (95.4, 97.2, 96.3),
    "tribl": (92.0, 96.3, 94.1),
    "tribl2": (92.8, 96.3, 94.5),
}
FOLDS = 5
ABSTRACTS = 300
NEIGHBOURS = (1, 3, 5)
THRESHOLD = 0.5

Extract = Callable[[str], list[Pair]]
Documents = Sequence[LabelledDocument]


def tables(corpora_folder: Path) -> list[Table]:
    corpora = {name: read_corpus(corpora_folder, name).documents for name in SCORED}
    biomedical = [
        document for name in BIOMEDICAL for document in read_corpus(corpora_folder, name).documents
    ]
    unlabelled = unlabelled_vectors(_read_lines(corpora_folder / "swedish-unlabelled.txt"))
    # The Swedish raw text defines few acronyms, so English text shows what more examples do.
    abstracts = read_abstracts(corpora_folder)
    sample = random.Random(0).sample(abstracts, min(ABSTRACTS, len(abstracts)))
    raw = {"Swedish": unlabelled, "PubMed": unlabelled_vectors(sample)}
    return [
        rules_table(corpora, unlabelled, vectors(biomedical)[0]),
        copying_table(raw),
        gold_table(raw, corpora),
        settings_table(unlabelled, corpora["swedish-test"]),
    ]


def splits(dataset: Dataset) -> Iterator[tuple[Dataset, Dataset]]:
    """Five random 80/20 splits, which hold out each vector once."""
    order = list(range(len(dataset.labels)))
    random.Random(0).shuffle(order)

    def part(rows: list[int]) -> Dataset:
        labels = [dataset.labels[row] for row in rows]
        return Dataset(dataset.features, [dataset.vectors[row] for row in rows], labels)

    for fold in range(FOLDS):
        training = [row for place, row in enumerate(order) if place % FOLDS != fold]
        yield part(training), part(order[fold::FOLDS])


def rules_table(corpora: dict[str, Documents], unlabelled: Dataset, labelled: Dataset) -> Table:
    learner = LEARNERS[0]
    systems: dict[str, Extract] = {
        "Rules": _rules(),
        "Rules with forward search": partial(
            Finder(None, forward=True).extract, threshold=THRESHOLD
        ),
        "Rules, filter from raw text": _filtered(learner, learners.fit(learner, unlabelled)),
        "Rules, filter from gold": _filtered(learner, learners.fit(learner, labelled)),
        "Schwartz-Hearst": partial(schwartz_hearst.Finder().extract, threshold=THRESHOLD),
        "Default model": acrolex.extract,
    }
    rows: list[list[Cell]] = [["Rules, as published", "MEDLEX", *PUBLISHED_RULES]]
    rows += [
        [system, f"`{name}`", *_percentages(_against_gold(extract, documents))]
        for name, documents in corpora.items()
        for system, extract in systems.items()
    ]
    method = (
        f"In %. The filters are {learner.upper()}, trained on the rules' decisions in "
        "`swedish-unlabelled.txt` or on the gold pairs of the three biomedical training corpora. "
        "`swedish-train` is not held out: the rules' readings were chosen on it, and the default "
        "model may train on it."
    )
    columns = ["System", "Corpus", "Precision", "Recall", "F1"]
    return Table("Dannélls: the rules", method, columns, rows)


def copying_table(raw: dict[str, Dataset]) -> Table:
    rows: list[list[Cell]] = [
        [name.upper(), source, *_percentages(against_rules(name, dataset)), *published]
        for source, dataset in raw.items()
        for name, published in PUBLISHED_LEARNERS.items()
    ]
    sizes = " and ".join(
        f"{sum(dataset.labels):,} of {len(dataset.labels):,} {source} candidates"
        for source, dataset in raw.items()
    )
    method = (
        "In %, against the rules' own decisions and not against gold, pooled over five 80/20 "
        "splits of the candidates; gain ratio, k = 1. The raw texts are `swedish-unlabelled.txt` "
        f"and {ABSTRACTS} random abstracts of `pubmed-unlabelled`. The rules accept {sizes}; the "
        "paper had 671 pairs."
    )
    measures = ["Precision", "Recall", "F1"]
    columns = ["Learner", "Raw text", *measures, *(f"{each}, published" for each in measures)]
    return Table("Dannélls, Table 1: how well the learners copy the rules", method, columns, rows)


def gold_table(raw: dict[str, Dataset], corpora: dict[str, Documents]) -> Table:
    systems: dict[tuple[str, str | None], Extract] = {}
    for source, dataset in raw.items():
        for name in PUBLISHED_LEARNERS:
            classifier = learners.fit(name, dataset)
            systems[f"{name.upper()} alone", source] = partial(_learner_alone, classifier)
            systems[f"Rules filtered by {name.upper()}", source] = _filtered(name, classifier)
    systems |= {("Rules", None): _rules(), ("Default model", None): acrolex.extract}
    rows: list[list[Cell]] = [
        [*system, *(100 * _against_gold(extract, each).f1 for each in corpora.values())]
        for system, extract in systems.items()
    ]
    method = (
        "F1 in %, for learners trained on all the candidates of a raw text, with no gold label. "
        "Alone, a learner decides on every candidate, including those that the rules refuse. The "
        "Swedish raw text comes from the same documents as the labelled Swedish passages."
    )
    columns = ["System", "Raw text", *(f"`{name}`" for name in corpora)]
    return Table("Dannélls: the same learners against gold", method, columns, rows)


def settings_table(dataset: Dataset, gold: Documents) -> Table:
    rows: list[list[Cell]] = []
    for weighting in WEIGHTINGS:
        for k in NEIGHBOURS:
            settings = {"k": k, "weighting": weighting}
            counts = [against_rules(name, dataset, **settings) for name in PUBLISHED_LEARNERS]
            for name in PUBLISHED_LEARNERS:
                classifier = learners.fit(name, dataset, **settings)
                counts.append(_against_gold(partial(_learner_alone, classifier), gold))
            rows.append([weighting, k, *(100 * each.f1 for each in counts)])
    method = (
        "F1 in %, from the Swedish raw text: against the rules on the same five splits, and alone "
        "against gold on `swedish-test`. IGTREE has no use for k. The paper proposes these "
        "settings and gives no figures for them."
    )
    scores = [f"{name.upper()}, {on}" for on in ("rules", "gold") for name in PUBLISHED_LEARNERS]
    return Table("Dannélls: weightings and k", method, ["Weighting", "k", *scores], rows)


def against_rules(learner: str, dataset: Dataset, **settings: Any) -> Counts:
    counts = Counts()
    for training, held_out in splits(dataset):
        classifier = learners.fit(learner, training, **settings)
        said = [classifier.chance(each) >= THRESHOLD for each in held_out.vectors]
        right = sum(yes and label for yes, label in zip(said, held_out.labels, strict=True))
        counts += Counts(right, sum(said) - right, sum(held_out.labels) - right)
    return counts


def _against_gold(extract: Extract, documents: Documents) -> Counts:
    return total(compare(document, extract(document.text)).counts for document in documents)


def _rules() -> Extract:
    return partial(Finder(None).extract, threshold=THRESHOLD)


def _filtered(learner: str, classifier: Classifier) -> Extract:
    model = learners.to_model("dannells", learner, FEATURES, classifier)
    return partial(Finder(model).extract, threshold=THRESHOLD)


def _learner_alone(classifier: Classifier, text: str) -> list[Pair]:
    matches = find_matches(text, REJECTED, forward=False)
    return [match.pair for match in matches if classifier.chance(vector(match)) >= THRESHOLD]


def _percentages(counts: Counts) -> list[float]:
    return [100 * counts.precision, 100 * counts.recall, 100 * counts.f1]


def _read_lines(path: Path) -> list[str]:
    if not path.is_file():
        raise AcrolexError(f"{path}: no such file; name the folder of corpora with CORPORA=DIR")
    return path.read_text(encoding="utf-8").splitlines()
