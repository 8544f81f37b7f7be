"""Read the files that a command is given, reporting those that cannot be used."""

from collections.abc import Iterable, Iterator

from acrolex.cli.messages import Problems
from acrolex.errors import AcrolexError
from acrolex.readers.documents import read_documents
from acrolex.readers.gold import Corpus
from acrolex.readers.labelled import read_labelled
from acrolex.readers.source import ReadOptions
from acrolex.records import Document


def read_all(
    paths: Iterable[str], reading: ReadOptions, input_format: str | None, problems: Problems
) -> Iterator[Document]:
    """Yield every document that can be read."""
    any_read = False
    for path in paths:
        try:
            for document in read_documents(path, reading, input_format=input_format):
                any_read = True
                yield document
        except AcrolexError as error:
            problems.report(error)
    if not any_read:
        # Stopping here keeps an earlier output file from being replaced by an empty one.
        problems.exit_if_any()


def read_texts(paths: list[str] | None, reading: ReadOptions, problems: Problems) -> list[str]:
    """Return the raw texts of `--unlabelled`."""
    return [document.text for document in read_all(paths, reading, None, problems)] if paths else []


def read_word_list(path: str | None) -> list[str] | None:
    """Return the words of a file that parts them by white space or commas, less its # comments."""
    if path is None:
        return None
    (document,) = read_documents(path, input_format="text")
    lines = (line.partition("#")[0] for line in document.text.splitlines())
    return " ".join(lines).replace(",", " ").split()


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
