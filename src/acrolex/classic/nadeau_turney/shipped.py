"""Rebuilds the shipped SVM and its card."""

import argparse
import sys
from pathlib import Path

from acrolex.atomic import atomic_write
from acrolex.classic import learners
from acrolex.classic.nadeau_turney import FEATURES, LEARNERS, Finder, vectors
from acrolex.classic.nadeau_turney.finder import METHOD
from acrolex.errors import AcrolexError
from acrolex.models import save_model
from acrolex.readers.labelled import read_labelled
from acrolex.training.scoring import compare, total

TRAINED_ON = ("ab3p", "bioadi", "schwartz-hearst")
_CARD = """\
# The Nadeau and Turney model

`nadeau-turney.json` is an SVM with a polynomial kernel of degree 2 over the method's 17 features.
It holds no text from the corpora.
`python -m acrolex.classic.nadeau_turney.shipped CORPORA OUTPUT_DIR` rebuilds it and this card.

## Data

`ab3p` (Sohn et al. 2008), `bioadi` (Kuo et al. 2009) and `schwartz-hearst` (Schwartz and Hearst
2003), as revised by Islamaj Doğan, Comeau, Yeganova and Wilbur (2014): PubMed abstracts in the
public domain (NLM notice). Their {documents:,} documents give {vectors:,} vectors, {true:,} of
them true pairs. The constraints exclude {unreachable:,} labelled pairs.

## Scores

On `medstract`, which it was never trained on, by the rule of `acrolex evaluate`: precision
{counts.precision:.1%}, recall {counts.recall:.1%}, F1 {counts.f1:.1%}.

## Limits

The training text and the tagger are English. A score ranks pairs, but is not a calibrated chance.
"""


def rebuild(corpora_folder: Path, output: Path) -> None:
    """Write nadeau-turney.json and its card into `output`."""
    documents = [
        document
        for name in TRAINED_ON
        for document in read_labelled(corpora_folder / f"{name}.jsonl").documents
    ]
    test = read_labelled(corpora_folder / "medstract.jsonl").documents
    dataset, unreachable = vectors(documents)
    model = learners.to_model(METHOD, LEARNERS[0], FEATURES, learners.fit(LEARNERS[0], dataset))
    finder = Finder(model)
    card = _CARD.format(
        documents=len(documents),
        vectors=len(dataset.labels),
        true=sum(dataset.labels),
        unreachable=len(unreachable),
        counts=total(compare(each, finder.extract(each.text)).counts for each in test),
    )
    save_model(model, output / f"{METHOD}.json")
    with atomic_write(output / f"{METHOD}.md") as file:
        file.write(card.encode())
    print(card)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("corpora", "output"):
        parser.add_argument(folder, type=Path)
    arguments = parser.parse_args()
    try:
        rebuild(arguments.corpora, arguments.output)
    except AcrolexError as error:
        sys.exit(str(error))
