"""F1 on each labelled corpus, and how often a confident pair is right."""

from collections.abc import Sequence
from pathlib import Path

import acrolex
from acrolex.engine.pipeline import Engine
from acrolex.languages import load_languages
from acrolex.languages.lexicon import shipped_lexicon
from acrolex.models import default_model
from acrolex.models.network import read_weights
from acrolex.readers.gold import Corpus
from acrolex.records import Pair
from acrolex.training.marked import read_marked
from acrolex.training.scoring import Counts, compare, total
from acrolex.training.shipped import FOLDS, POOLED, TRAINED_ON, predict_held_out, read_raw
from benchmarks.corpora import read_corpus
from benchmarks.peers import Peer, load_peers, silenced_stderr
from benchmarks.tables import Cell, Table

HELD_OUT = (
    "medstract",
    "swedish-test",
    "sdu-en-legal",
    "sdu-en-science",
    "sdu-da",
    "sdu-es",
    "sdu-fr",
)
OWN_TRAINING_DATA = Path(__file__).resolve().parent.parent / "training-data"
CONFIDENT = 0.9
NEW_FORMS = "forms-held-out"
POOLED_LABEL = ", ".join(f"`{name}`" for name in POOLED) + ", pooled"

# For each corpus, the pairs found in each of its documents.
Predictions = dict[str, list[list[Pair]]]


def measure(folder: Path) -> list[Table]:
    corpora = {name: read_corpus(folder, name) for name in (*TRAINED_ON, *HELD_OUT)}
    corpora[NEW_FORMS] = read_corpus(Path(__file__).parent, NEW_FORMS)
    peers = load_peers()
    ours = _cross_validate(corpora, folder)
    for name in (*HELD_OUT, NEW_FORMS):
        ours[name] = [acrolex.extract(document.text) for document in corpora[name].documents]
    predictions = {"acrolex": ours} | {peer.name: run_peer(peer, corpora) for peer in peers}
    return [
        f1_table(corpora, predictions),
        confidence_table(corpora, ours),
        lexicon_table(corpora),
        raw_text_table(corpora, folder),
    ]


def run_peer(peer: Peer, corpora: dict[str, Corpus]) -> Predictions:
    def predict(text: str) -> list[Pair]:
        # Scoring reads only the two forms.
        return [Pair(short, long, (0, 0), (0, 0), 1.0) for short, long in peer.extract(text)]

    with silenced_stderr():
        return {
            name: [predict(document.text) for document in corpus.documents]
            for name, corpus in corpora.items()
        }


def f1_table(corpora: dict[str, Corpus], tools: dict[str, Predictions]) -> Table:
    def row(label: str, names: Sequence[str], figure=_f1) -> list[Cell]:
        model = f"{FOLDS}-fold" if names[0] in TRAINED_ON else "shipped"
        return [label, model, *(figure(_count(corpora, found, names)) for found in tools.values())]

    rows = [
        row(POOLED_LABEL, POOLED),
        *(row(f"`{name}`", [name]) for name in corpora if not name.startswith("forms")),
        row("`forms`, % of texts exactly right", ["forms"], _exactly_right),
        row(f"`{NEW_FORMS}`, % of texts exactly right", [NEW_FORMS], _exactly_right),
    ]
    method = (
        f"F1 in %. On the corpora that acrolex trains on, its figure is from {FOLDS}-fold "
        "cross-validation by document, with each fold trained from scratch. The `sdu-` corpora are "
        "scored on long forms alone."
    )
    return Table("Accuracy", method, ["Corpus", "acrolex model", *tools], rows)


def lexicon_table(corpora: dict[str, Corpus]) -> Table:
    model = default_model()
    rows: list[list[Cell]] = []
    for label, lexicon in [("With", shipped_lexicon()), ("Without", ())]:
        engine = Engine(load_languages("auto"), lexicon, *read_weights(model))
        found = [
            engine.extract(each.text, model.threshold) for each in corpora["swedish-test"].documents
        ]
        counts = total(_count(corpora, {"swedish-test": found}, ["swedish-test"]))
        rows.append([label, 100 * counts.precision, 100 * counts.recall, 100 * counts.f1])
    method = "The shipped model on `swedish-test`, with and without the Swedish medical list."
    return Table("The lexicon", method, ["List", "Precision", "Recall", "F1"], rows)


def raw_text_table(corpora: dict[str, Corpus], folder: Path) -> Table:
    from acrolex.training.recipe import train

    own = read_marked(OWN_TRAINING_DATA)
    general = train(own, base=None).model
    adapted = train([], base=general, unlabelled=read_raw(folder)).model
    rows: list[list[Cell]] = []
    for label, model in [("Before", general), ("After", adapted)]:
        extract = acrolex.Extractor(model=model).extract
        found = {name: [extract(each.text) for each in corpora[name].documents] for name in POOLED}
        counts = total(_count(corpora, found, POOLED))
        rows.append([label, 100 * counts.precision, 100 * counts.recall, 100 * counts.f1])
    method = (
        "A model that knows only `training-data/`, before and after `train --unlabelled` on the "
        "shipped model's raw text, scored on the three pooled corpora."
    )
    return Table("Raw text", method, ["Model", "Precision", "Recall", "F1"], rows)


def confidence_table(corpora: dict[str, Corpus], held_out: Predictions) -> Table:
    confident = {
        name: [[pair for pair in pairs if pair.score >= CONFIDENT] for pairs in held_out[name]]
        for name in TRAINED_ON
    }
    rows: list[list[Cell]] = []
    for label, names in [(POOLED_LABEL, POOLED), ("All cross-validated corpora", TRAINED_ON)]:
        counts = total(_count(corpora, confident, names))
        pairs = counts.right + counts.false
        rows.append([label, pairs, 100 * counts.precision if pairs else None, 100 * counts.recall])
    method = f"Pairs scored {CONFIDENT} or more, in the same cross-validation."
    return Table("Confident pairs", method, ["Corpora", "Pairs", "Precision", "Recall"], rows)


def _cross_validate(corpora: dict[str, Corpus], folder: Path) -> Predictions:
    documents = {name: corpora[name].documents for name in TRAINED_ON}
    return predict_held_out(documents, read_marked(OWN_TRAINING_DATA), read_raw(folder))


def _count(corpora: dict[str, Corpus], found: Predictions, names: Sequence[str]) -> list[Counts]:
    return [
        compare(document, pairs, long_only=corpora[name].long_only).counts
        for name in names
        for document, pairs in zip(corpora[name].documents, found[name], strict=True)
    ]


def _f1(per_document: Sequence[Counts]) -> float:
    return 100 * total(per_document).f1


def _exactly_right(per_document: Sequence[Counts]) -> float:
    return 100 * sum(not (each.false or each.missed) for each in per_document) / len(per_document)
