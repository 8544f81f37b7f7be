"""`acrolex extract`: list the acronyms that each document defines."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

import typer

from acrolex.cli import options
from acrolex.cli.inputs import input_paths, read_word_list, run_all
from acrolex.cli.messages import Problems, say
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions
from acrolex.records import Document, Pair
from acrolex.writers.bioc import bioc_lines
from acrolex.writers.delimited import pair_lines
from acrolex.writers.table import table_lines


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    TSV = "tsv"
    BIOC = "bioc"
    AB3P = "ab3p"


_FORMAT_OF_SUFFIX = {
    ".jsonl": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".json": Format.JSONL,
    ".csv": Format.CSV,
    ".tsv": Format.TSV,
    ".xml": Format.BIOC,
    ".bioc": Format.BIOC,
    ".ab3p": Format.AB3P,
}


def extract(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="Documents, or folders of them. None, or -, is standard input."
        ),
    ] = None,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="A table by default, or what the extension of -o implies."),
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
    input_format: options.InputFormat = None,
    text_field: options.TextField = None,
    id_field: options.IdField = None,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """List the acronyms that each document defines."""
    from acrolex.cli import tasks
    from acrolex.extractor import Extractor

    paths = input_paths(files)
    output_format = output_format or _format_of(output)
    if with_text and output_format is not Format.JSONL:
        raise AcrolexError("--with-text applies to JSON Lines; add --format jsonl")
    if explain and output_format not in (Format.TABLE, Format.JSONL):
        raise AcrolexError(
            f"--explain cannot be written as {output_format}; use --format table or jsonl"
        )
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
    reading = ReadOptions(
        encoding, max_size, problems.report, text_field=text_field, id_field=id_field
    )

    def each(task: Callable[..., Any], *settings: object) -> Iterator[Any]:
        found = run_all(
            paths,
            reading,
            input_format,
            problems,
            partial(task, extractor, *settings),
            output=output,
            jobs=jobs,
            scheduler=scheduler,
        )
        # Read one first, so that no header is written if nothing can be read.
        return (result for _, result in chain(list(islice(found, 1)), found))

    lines: Iterable[str]
    if output_format is Format.JSONL:
        lines = each(tasks.as_jsonl, with_text, explain)
    elif explain:
        lines = chain.from_iterable(each(tasks.as_explanation, method == "learned"))
    elif output_format in (Format.CSV, Format.TSV):
        separator = "," if output_format is Format.CSV else "\t"
        rows = chain.from_iterable(each(tasks.as_rows, separator))
        lines = chain(pair_lines([], separator), rows)
    elif output_format is Format.AB3P:
        lines = chain.from_iterable(each(tasks.as_ab3p))
    elif output_format is Format.BIOC:
        lines = bioc_lines(each(tasks.with_pairs))
    else:
        lines = _table(each(tasks.with_pairs))
    write_lines(lines, output)
    problems.exit_if_any()


def _format_of(output: Path | None) -> Format:
    return _FORMAT_OF_SUFFIX.get(output.suffix.lower() if output else "", Format.TABLE)


def _table(results: Iterable[tuple[Document, list[Pair]]]) -> Iterator[str]:
    lines = table_lines(results)
    header = next(lines, None)
    if header is None:
        say("No definitions found. --explain shows the candidates that were weighed.")
    else:
        yield header
        yield from lines
