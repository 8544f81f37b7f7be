"""Read the labelled files that `train` and `evaluate` are given."""

from collections.abc import Iterable

from acrolex.errors import AcrolexError
from acrolex.readers.gold import Corpus
from acrolex.readers.labelled import read_labelled
from acrolex.readers.source import ReadOptions


def read_corpora(paths: Iterable[str], options: ReadOptions, *, to_train: bool) -> list[Corpus]:
    """Return the files that can be used, and report the others."""
    corpora = []
    for path in paths:
        try:
            corpus = read_labelled(path, options)
            if not corpus.documents:
                raise AcrolexError(f"{corpus.name}: has no usable document, so it is left out")
            if to_train and corpus.long_only:
                raise AcrolexError(
                    f"{corpus.name}: its labels are unpaired spans, which can be scored but not "
                    'trained on; give each document its "pairs"'
                )
            corpora.append(corpus)
        except AcrolexError as error:
            options.on_error(error)
    return corpora
