"""Nadeau and Turney's Table 3 and the analyses of their sections 5 and 6, on medstract."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import acrolex
from acrolex.classic import learners, schwartz_hearst
from acrolex.classic.dataset import Classifier, Dataset, Vector
from acrolex.classic.learners.discretisation import mdl_bounds
from acrolex.classic.nadeau_turney import FEATURES, vectors
from acrolex.classic.nadeau_turney.constraints import proposals
from acrolex.classic.nadeau_turney.features import describe
from acrolex.classic.nadeau_turney.finder import Judged, choose
from acrolex.classic.nadeau_turney.labelling import Label, labelled
from acrolex.classic.nadeau_turney.shipped import TRAINED_ON
from acrolex.extractor import explain
from acrolex.records import LabelledDocument, Pair
from acrolex.training.scoring import compare, total
from benchmarks.corpora import read_corpus
from benchmarks.tables import Cell, Table

# Each learner's row of Table 3, with its published precision, recall and F1.
PUBLISHED = {
    "oner": ("OneR", 69.0, 33.1, 44.7),
    "bayes-net": ("Bayesian network", 89.6, 81.7, 85.5),
    "part": ("PART", 95.3, 79.6, 86.7),
    "svm": ("SVM", 92.5, 84.4, 88.3),
}
PUBLISHED_BASELINE = (88.7, 88.1, 88.4)
PUBLISHED_RANKS = {"distance": 1, "initial_letters": 2, "in_parentheses": 3}
DEFAULT_MODEL = "Acrolex's default model"
SCORES = ["Precision", "Recall", "F1"]
PARENTHESES = FEATURES.index("in_parentheses")

Found = list[list[Pair]]


class Experiment:
    """The test documents with their candidates, which every learner judges in turn."""

    def __init__(self, documents: Sequence[LabelledDocument]) -> None:
        self.documents = documents
        self._described = [
            [[(each, describe(each)) for each in rivals] for rivals in proposals(document.text)]
            for document in documents
        ]

    def run(self, classifier: Classifier, *, without: int | None = None) -> Found:
        found = []
        for described in self._described:
            judged = (
                [Judged(*both, classifier.chance(_drop(both[1], without))) for both in rivals]
                for rivals in described
            )
            chosen = (choose(rivals, 0.5) for rivals in judged)
            found.append([each.pair() for each in chosen if each])
        return found

    def scores(self, found: Found) -> list[Cell]:
        counts = total(compare(*both).counts for both in zip(self.documents, found, strict=True))
        return [100 * counts.precision, 100 * counts.recall, 100 * counts.f1]


def _drop(vector: Vector, index: int | None) -> Vector:
    return vector if index is None else vector[:index] + vector[index + 1 :]


def chi_square(column: Sequence[float], labels: Sequence[bool]) -> float:
    """Pearson's statistic for the label against the feature's intervals."""
    bounds = mdl_bounds(column, labels)
    intervals = [bisect_left(bounds, value) for value in column]
    observed, classes = Counter(zip(intervals, labels, strict=True)), Counter(labels)
    statistic = 0.0
    for interval, size in Counter(intervals).items():
        for label, count in classes.items():
            expected = size * count / len(labels)
            statistic += (observed[interval, label] - expected) ** 2 / expected
    return statistic


def tables(corpora_folder: Path) -> list[Table]:
    test = Experiment(read_corpus(corpora_folder, "medstract").documents)
    training, _ = vectors(
        [each for name in TRAINED_ON for each in read_corpus(corpora_folder, name).documents]
    )
    found = {learner: test.run(learners.fit(learner, training)) for learner in PUBLISHED}
    rules = acrolex.Extractor(method="schwartz-hearst")
    baseline = [rules.extract(document.text) for document in test.documents]
    default = [acrolex.extract(document.text) for document in test.documents]
    return [
        _table_3(test, found, baseline, default),
        _candidates(test, found["svm"], baseline, default),
        *_parentheses(test, training, found["svm"], default),
        _ranking(training),
        _recall_lost(test, found["svm"], default),
    ]


def _table_3(test: Experiment, found: dict[str, Found], baseline: Found, default: Found) -> Table:
    rows: list[list[Cell]] = [
        [name, *test.scores(found[learner]), *published]
        for learner, (name, *published) in PUBLISHED.items()
    ]
    rows.append(["Schwartz and Hearst", *test.scores(baseline), *PUBLISHED_BASELINE])
    rows.append([DEFAULT_MODEL, *test.scores(default), None, None, None])
    return Table(
        "Nadeau and Turney, Table 3: the learners",
        "In %, on `medstract`, trained on `ab3p`, `bioadi` and `schwartz-hearst`. The paper has "
        "another version of Medstract and another training set.",
        ["Method", *SCORES, "Published precision", "Published recall", "Published F1"],
        rows,
    )


def _candidates(test: Experiment, svm: Found, baseline: Found, default: Found) -> Table:
    def row(name: str, candidates: int, found: Found, *published: Cell) -> list[Cell]:
        accepted = sum(map(len, found))
        return [name, candidates, accepted, 100 * accepted / max(1, candidates), *published]

    texts = [document.text for document in test.documents]
    proposed = sum(len(rivals) for text in texts for rivals in proposals(text))
    patterns = sum(1 for text in texts for _ in schwartz_hearst.candidates(text))
    extractor = acrolex.Extractor()
    weighed = sum(len(explain(extractor, text)) for text in texts)
    return Table(
        "Nadeau and Turney, section 5: candidates and accepted pairs",
        "Counts on `medstract`.",
        ["Method", "Candidates", "Accepted", "%", "Published candidates", "Published accepted"],
        [
            row("SVM", proposed, svm, 1134, 141),
            row("Schwartz and Hearst", patterns, baseline, 220, 148),
            row(DEFAULT_MODEL, weighed, default, None, None),
        ],
    )


def _parentheses(test: Experiment, training: Dataset, svm: Found, default: Found) -> list[Table]:
    reduced = Dataset(
        FEATURES[:PARENTHESES] + FEATURES[PARENTHESES + 1 :],
        [_drop(vector, PARENTHESES) for vector in training.vectors],
        training.labels,
    )
    blind = test.run(learners.fit("svm", reduced), without=PARENTHESES)
    outside = [
        label
        for document in test.documents
        for proposal, label in labelled(document)
        if not describe(proposal).in_parentheses
    ]
    return [
        Table(
            "Nadeau and Turney, section 6.1: the parenthesis feature",
            "In %, on `medstract`. The SVM is trained again without the feature; the choice among "
            "the definitions that it accepts never uses it.",
            ["Model", *SCORES, "Published F1"],
            [
                ["SVM, all 17 features", *test.scores(svm), PUBLISHED["svm"][3]],
                ["SVM, without it", *test.scores(blind), None],
                [DEFAULT_MODEL, *test.scores(default), None],
            ],
        ),
        Table(
            "Nadeau and Turney, section 6.1: candidates outside parentheses",
            "Counts on `medstract`. A candidate is true if its forms are those of a gold pair.",
            ["Candidates", "Here", "Published"],
            [["All", len(outside), 889], ["True", outside.count(Label.POSITIVE), 0]],
        ),
    ]


def _ranking(training: Dataset) -> Table:
    columns = zip(FEATURES, zip(*training.vectors, strict=True), strict=True)
    statistics = {name: chi_square(column, training.labels) for name, column in columns}
    ranked = sorted(statistics, key=statistics.__getitem__, reverse=True)
    return Table(
        "Nadeau and Turney, section 6.2: the best features",
        "Chi-square on the training vectors, each feature cut into intervals by minimum "
        "description length. The paper ranks its best three only.",
        ["Feature", "Number", "Chi-square", "Rank", "Published rank"],
        [
            [
                f"`{name}`",
                FEATURES.index(name) + 1,
                statistics[name],
                rank,
                PUBLISHED_RANKS.get(name),
            ]
            for rank, name in enumerate(ranked, 1)
        ],
    )


def _recall_lost(test: Experiment, svm: Found, default: Found) -> Table:
    def missed(found: Found) -> int:
        return sum(len(compare(*both).missed) for both in zip(test.documents, found, strict=True))

    gold = missed([[] for _ in test.documents])
    excluded = other_definition = 0
    for document in test.documents:
        ignored = {each.forms()[0] for each, label in labelled(document) if label is Label.IGNORED}
        _, unreachable = vectors([document])
        excluded += len(unreachable)
        other_definition += sum(pair.short in ignored for _, pair in unreachable)
    counts = [
        ("Excluded: the acronym has only other definitions", other_definition, None),
        ("Excluded: the acronym has no candidate", excluded - other_definition, None),
        ("A candidate, but rejected by the SVM or not chosen", missed(svm) - excluded, None),
        ("All missed by the SVM", missed(svm), 100 - PUBLISHED["svm"][2]),
        (f"All missed by {DEFAULT_MODEL}", missed(default), None),
    ]
    return Table(
        "Nadeau and Turney, section 6.3: the recall lost to the constraints",
        f"Of the {gold} distinct gold pairs in `medstract`. The paper gives only the total.",
        ["Gold pairs", "Count", "Recall lost, %", "Published, %"],
        [[name, count, 100 * count / max(1, gold), published] for name, count, published in counts],
    )
