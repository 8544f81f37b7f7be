"""`acrolex extract`: list the acronyms that each document defines."""

import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import read_all, read_word_list
from acrolex.cli.messages import Problems, say
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.documents import READERS
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, STANDARD_INPUT, ReadOptions
from acrolex.records import Document
from acrolex.writers.explanation import explanation_lines
from acrolex.writers.jsonl import document_line
from acrolex.writers.table import table_lines

if TYPE_CHECKING:
    from acrolex.extractor import Extractor


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


def extract(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="Plain text or JSON Lines. None, or -, is standard input."
        ),
    ] = None,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="A table by default, or jsonl if -o names a .jsonl file."),
    ] = None,
    output: options.Output = None,
    with_text: Annotated[
        bool,
        typer.Option("--with-text", help="Add the text to jsonl, to correct it and train on it."),
    ] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show every candidate, its score and its letters.")
    ] = False,
    method: options.Method = "learned",
    model: options.ModelFile = None,
    threshold: options.Threshold = None,
    language: options.Language = "auto",
    lexicon: options.Lexicon = None,
    reject: options.Reject = None,
    forward: options.Forward = False,
    input_format: Annotated[
        str | None,
        typer.Option(
            "--input-format", metavar="NAME", help=f"{' or '.join(READERS)}. Detected by default."
        ),
    ] = None,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
) -> None:
    """List the acronyms that each document defines."""
    from acrolex.extractor import Extractor

    if not files and sys.stdin is not None and sys.stdin.isatty():
        raise AcrolexError("no input; name a file, or pipe text in")
    paths = files or [STANDARD_INPUT]
    if output_format is None:
        names_jsonl = output is not None and output.suffix.lower() == ".jsonl"
        output_format = Format.JSONL if names_jsonl else Format.TABLE
    if with_text and output_format is not Format.JSONL:
        raise AcrolexError("--with-text applies to JSON Lines; add --format jsonl")
    check_output(output, [*paths, model, lexicon, reject])
    extractor = Extractor(
        method=method,
        model=model,
        language=language,
        threshold=threshold,
        lexicon=lexicon,
        reject=read_word_list(reject),
        forward=forward,
    )

    problems = Problems()
    reading = ReadOptions(encoding, max_size, problems.report)
    documents = read_all(paths, reading, input_format, problems)
    if output_format is Format.JSONL:
        lines = _jsonl(extractor, documents, with_text=with_text, explained=explain)
    elif explain:
        lines = _explanation(extractor, documents, compete=method == "learned")
    else:
        lines = _table(extractor, documents)
    write_lines(lines, output)
    problems.exit_if_any()


def _table(extractor: "Extractor", documents: Iterable[Document]) -> Iterator[str]:
    lines = table_lines((document, extractor.extract(document.text)) for document in documents)
    header = next(lines, None)
    if header is None:
        say("No definitions found. --explain shows the candidates that were weighed.")
    else:
        yield header
        yield from lines


def _jsonl(
    extractor: "Extractor", documents: Iterable[Document], *, with_text: bool, explained: bool
) -> Iterator[str]:
    from acrolex.extractor import explain

    for document in documents:
        yield document_line(
            document,
            extractor.extract(document.text),
            with_text=with_text,
            candidates=explain(extractor, document.text) if explained else None,
        )


def _explanation(
    extractor: "Extractor", documents: Iterable[Document], *, compete: bool
) -> Iterator[str]:
    from acrolex.extractor import explain

    for document in documents:
        candidates = explain(extractor, document.text)
        yield from explanation_lines(document, candidates, extractor.threshold, compete=compete)
