"""Read the files that a command is given, reporting those that cannot be used."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from acrolex.cli.messages import Problems, counted, say
from acrolex.cli.output import check_output
from acrolex.errors import AcrolexError
from acrolex.parallel import run
from acrolex.parallel.job import Read, read_plainly
from acrolex.readers.documents import files_in, read_documents
from acrolex.readers.formats import reader_for
from acrolex.readers.gold import Corpus
from acrolex.readers.labelled import read_labelled
from acrolex.readers.source import STANDARD_INPUT, ReadOptions
from acrolex.records import Document

if TYPE_CHECKING:
    from acrolex.cli.tasks import Analyse
    from acrolex.extractor import Extractor

R = TypeVar("R")


def input_paths(files: list[str] | None) -> list[str]:
    """The named inputs, or standard input unless that would wait for someone to type."""
    if not files and sys.stdin is not None and sys.stdin.isatty():
        raise AcrolexError("no input; name a file, or pipe text in")
    return files or [STANDARD_INPUT]


def list_files(
    paths: Iterable[str], problems: Problems, *, output: Path | None = None
) -> list[str]:
    """The files that the paths name, with each folder's in place of it."""
    listed = []
    for path in paths:
        try:
            files, skipped = files_in(path)
        except AcrolexError as error:
            problems.report(error)
            continue
        if files != [path]:
            check_output(output, files)
        if skipped:
            say(f"{path}: skipped {counted(skipped, 'file')} of other kinds.")
        listed += files
    return listed


def run_all(
    paths: Iterable[str],
    reading: ReadOptions,
    input_format: str | None,
    problems: Problems,
    task: Callable[..., R],
    *,
    output: Path | None,
    jobs: int | None,
    scheduler: str | None = None,
    read: Read = read_plainly,
    streams: bool = True,
) -> Iterator[tuple[str, R]]:
    """Yield each document's file and result. `streams` says that these are written as they come."""
    if input_format is not None:
        reader_for(input_format)
    files = list_files(paths, problems, output=output)
    any_read = False
    for result in run(
        files,
        reading,
        input_format,
        task,
        jobs=jobs,
        scheduler=scheduler,
        read=read,
        progress=not (streams and on_terminal(output)),
    ):
        any_read = True
        yield result
    if not any_read:
        problems.exit_if_any()  # before an earlier output file is replaced by an empty one


def on_terminal(output: Path | None) -> bool:
    return output in (None, Path("-")) and sys.stdout is not None and sys.stdout.isatty()


def analyser(extractor: "Extractor", dictionary: Path | None) -> "Analyse":
    """What finds a document's usage, with the help of `--dictionary` if that is given."""
    from acrolex.extractor import analyse

    if dictionary is None:
        return partial(analyse, extractor)
    from acrolex.dictionary import Dictionary

    return partial(analyse, extractor, dictionary=Dictionary(dictionary, create=False))


def read_all(
    paths: Iterable[str],
    reading: ReadOptions,
    input_format: str | None,
    problems: Problems,
    *,
    output: Path | None = None,
) -> Iterator[Document]:
    """Yield every document that can be read. `output` may not be one of them."""
    if input_format is not None:
        reader_for(input_format)  # a wrong name is refused once, not for each file
    any_read = False
    for path in list_files(paths, problems, output=output):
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
