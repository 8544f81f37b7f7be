"""Rebuilds the shipped model and its card: `make model CORPORA=DIR` runs this."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from acrolex.atomic import atomic_write
from acrolex.errors import AcrolexError
from acrolex.extractor import Extractor
from acrolex.models import Model, save_model
from acrolex.readers.documents import read_documents
from acrolex.readers.labelled import read_labelled
from acrolex.records import LabelledDocument, Pair
from acrolex.training.crossvalidation import Predict, cross_validate
from acrolex.training.marked import read_marked
from acrolex.training.recipe import train
from acrolex.training.scoring import compare, total

Corpora = Mapping[str, Sequence[LabelledDocument]]

FOLDS = 5
# More would crowd out the labelled text of other kinds.
RAW_ABSTRACTS = 3000
POOLED = ("ab3p", "bioadi", "schwartz-hearst")
_NLM = "Public domain (NLM notice)"
# Each corpus's source and licence. All of them allow commercial use of the model.
TRAINED_ON = {
    "ab3p": ("PubMed; labelled by Sohn et al. 2008", _NLM),
    "bioadi": ("PubMed; labelled by Kuo et al. 2009", _NLM),
    "schwartz-hearst": ("PubMed; labelled by Schwartz and Hearst 2003", _NLM),
    "wikipedia": (
        "English Wikipedia; labelled by the AcX project (Pereira et al. 2022)",
        "CC BY-SA",
    ),
    "swedish-train": ("Swedish web and Wikipedia text; model-labelled", "CC BY 4.0, CC BY-SA 4.0"),
    "forms": ("Model-written and model-labelled", "MIT"),
}
_CARD = """\
# The default model

`learned.json` scores the engine's candidates with one hidden layer and hashed word weights. It
holds numbers only, and no text. `make model CORPORA=DIR` rebuilds it and this card.

## Data

| Corpus | Documents | Pairs | Source | Licence |
|---|--:|--:|---|---|
{data}

The PubMed corpora are the revision by Islamaj Doğan, Comeau, Yeganova and Wilbur (2014).

Training also labels raw text by itself: {abstracts} abstracts of the MSH WSD set (Jimeno-Yepes et
al. 2011; NLM terms), and Swedish text from Wikipedia (Almgren, Pavlov and Mogren 2016; CC BY-SA
4.0) and the SciLifeLab Pathogens Portal (CC BY 4.0). The Swedish test passages come from the
same documents as that text, but their labels are never used.

## Scores

In %, at the threshold of {threshold}, by the rule of `acrolex evaluate`. Cross-validation is by
document, and trains each of {folds} folds from scratch on the rest of the data above.

| Corpus | Method | Precision | Recall | F1 |
|---|---|--:|--:|--:|
{scores}

## Limits

Most of the real text behind the model is biomedical English. Elsewhere its scores are less well
calibrated; `acrolex train` adjusts it to your own documents.
"""


def predict_held_out(
    corpora: Corpora, own: Sequence[LabelledDocument], raw: Sequence[str]
) -> dict[str, list[list[Pair]]]:
    """Each corpus's cross-validated pairs, with `own` and `raw` in every fold."""

    def fit(training_part: Sequence[LabelledDocument]) -> Predict:
        return Extractor(model=train(training_part, base=None, unlabelled=raw).model).extract

    documents = [document for corpus in corpora.values() for document in corpus]
    found = iter(cross_validate(documents, fit, folds=FOLDS, also_train=own))
    return {name: [next(found) for _ in corpus] for name, corpus in corpora.items()}


def read_raw(folder: Path) -> list[str]:
    """The unlabelled texts, in which training finds more pairs and hard negatives."""
    abstracts = islice(read_documents(folder / "pubmed-unlabelled.jsonl"), RAW_ABSTRACTS)
    (swedish,) = read_documents(folder / "swedish-unlabelled.txt")
    return [*(document.text for document in abstracts), *swedish.text.splitlines()]


def _data_row(name: str, documents: Sequence[LabelledDocument], source: str, licence: str) -> str:
    pairs = sum(len(document.pairs) for document in documents)
    return f"| `{name}` | {len(documents)} | {pairs} | {source} | {licence} |"


def _score_row(
    label: str, method: str, documents: Sequence[LabelledDocument], found: list[list[Pair]]
) -> str:
    counts = total(compare(*both).counts for both in zip(documents, found, strict=True))
    figures = " | ".join(
        f"{100 * each:.1f}" for each in (counts.precision, counts.recall, counts.f1)
    )
    return f"| {label} | {method} | {figures} |"


def _card(
    model: Model,
    corpora: Corpora,
    own: Sequence[LabelledDocument],
    raw: Sequence[str],
    test: Sequence[LabelledDocument],
) -> str:
    data = [_data_row(name, corpora[name], *credit) for name, credit in TRAINED_ON.items()]
    data.append(_data_row("training-data/", own, *TRAINED_ON["forms"]))
    found = predict_held_out(corpora, own, raw)
    scores = [
        _score_row(f"`{name}`", "cross-validated", corpora[name], found[name]) for name in corpora
    ]
    pooled = [document for name in POOLED for document in corpora[name]]
    pooled_found = [pairs for name in POOLED for pairs in found[name]]
    scores.insert(0, _score_row("The next three, pooled", "cross-validated", pooled, pooled_found))
    tested = list(Extractor(model=model).extract_many(document.text for document in test))
    scores.append(_score_row("`medstract`", "never trained on", test, tested))
    return _CARD.format(
        data="\n".join(data),
        scores="\n".join(scores),
        threshold=model.threshold,
        folds=FOLDS,
        abstracts=RAW_ABSTRACTS,
    )


def rebuild(corpora_folder: Path, own_folder: Path, output: Path) -> None:
    """Write learned.json and its card into `output`."""
    corpora = {
        name: read_labelled(corpora_folder / f"{name}.jsonl").documents for name in TRAINED_ON
    }
    test = read_labelled(corpora_folder / "medstract.jsonl").documents
    own, raw = read_marked(own_folder), read_raw(corpora_folder)
    documents = [document for corpus in (*corpora.values(), own) for document in corpus]
    model = train(documents, base=None, unlabelled=raw).model
    card = _card(model, corpora, own, raw, test)
    save_model(model, output / "learned.json")
    with atomic_write(output / "learned.md") as file:
        file.write(card.encode())
    print(card)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("corpora", "own", "output"):
        parser.add_argument(folder, type=Path)
    arguments = parser.parse_args()
    try:
        rebuild(arguments.corpora, arguments.own, arguments.output)
    except AcrolexError as error:
        sys.exit(str(error))
