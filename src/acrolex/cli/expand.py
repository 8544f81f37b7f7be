"""`acrolex expand`: write a text with its acronyms spelled out."""

import re
from enum import StrEnum
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import analyser, input_paths, on_terminal, read_all, run_all
from acrolex.cli.messages import Problems, counted, say
from acrolex.cli.output import check_output, write_chunks, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, STANDARD_INPUT, ReadOptions
from acrolex.records import Document
from acrolex.usage.expansion_source import Original, read_originals
from acrolex.writers.escaping import printable

if TYPE_CHECKING:
    from acrolex.cli.tasks import Expanded


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


def expand(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="Documents, or folders of them. None, or -, is standard input."
        ),
    ] = None,
    first_only: Annotated[
        bool, typer.Option("--first-only", help="Spell out only the first use of each acronym.")
    ] = False,
    keep_short: Annotated[
        bool, typer.Option("--keep-short", help='Write "long form (SF)", not the long form alone.')
    ] = False,
    definitions_from: Annotated[
        list[str] | None,
        typer.Option(
            "--definitions-from",
            metavar="FILE",
            help="Use this document's definitions too, as for a query. May be repeated.",
        ),
    ] = None,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="The text, or the mentions as jsonl. -o may imply it."),
    ] = None,
    output: options.Output = None,
    method: options.Method = "learned",
    model: options.ModelFile = None,
    threshold: options.Threshold = None,
    language: options.Language = "auto",
    lexicon: options.Lexicon = None,
    dictionary: options.DictionaryFile = None,
    input_format: options.InputFormat = None,
    text_field: options.TextField = None,
    id_field: options.IdField = None,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
    jobs: options.Jobs = None,
) -> None:
    """Write a text with its acronyms spelled out."""
    from acrolex.cli import tasks
    from acrolex.extractor import Extractor
    from acrolex.usage.expansion_borrowing import analyse_borrowing, meanings_in

    paths = input_paths(files)
    lenders = definitions_from or []
    if STANDARD_INPUT in paths and STANDARD_INPUT in lenders:
        raise AcrolexError("standard input can be read only once; name a file for one of the two")
    output_format = output_format or _format_of(output)
    if output_format is Format.JSONL and (first_only or keep_short):
        raise AcrolexError("--first-only and --keep-short apply to text; add --format text")
    check_output(output, [*paths, *lenders, model, lexicon, dictionary])
    extractor = Extractor(
        method=method, model=model, language=language, threshold=threshold, lexicon=lexicon
    )
    usage_of = analyser(extractor, dictionary)

    problems = Problems()
    reading = ReadOptions(
        encoding, max_size, problems.report, text_field=text_field, id_field=id_field
    )
    if lenders:
        lent = read_all(lenders, reading, None, problems, output=output)
        meanings = meanings_in((_guarded(each, output) for each in lent), usage_of)
        if not meanings:
            say(f"{', '.join(lenders)}: no definitions found.")
        usage_of = partial(analyse_borrowing, meanings=meanings, analyse=usage_of)

    task = (
        partial(tasks.as_mentions, usage_of)
        if output_format is Format.JSONL
        else partial(
            tasks.spelled_out,
            usage_of,
            first_only=first_only,
            keep_short=keep_short,
            phrases=bool(lenders),
        )
    )
    found = run_all(
        paths, reading, input_format, problems, task, output=output, jobs=jobs, read=read_originals
    )
    checked = (_checked(each, output) for _, each in found)
    opening = list(islice(checked, 2))
    results = chain(opening, checked)
    if output_format is Format.JSONL:
        write_lines((each.text for each in results), output)
    else:
        shown = on_terminal(output)
        exact = len(opening) == 1 and not shown
        chunks = (
            _encoded(each.id, each.text, each.original if exact else None, shown)
            for each in results
        )
        write_chunks(chunks, output)
    problems.exit_if_any()


def _format_of(output: Path | None) -> Format:
    suffix = output.suffix.lower() if output else ""
    if suffix in (".pdf", ".docx", ".doc", ".xlsx", ".html", ".xml"):
        raise AcrolexError(f"{output}: expand writes text, not {suffix}; give -o a .txt name")
    return Format.JSONL if suffix in (".jsonl", ".ndjson", ".json") else Format.TEXT


def _guarded(document: Document, output: Path | None) -> Document:
    """The files that a document includes are inputs too."""
    from acrolex.cli.tasks import included_files

    if included := included_files(document):
        check_output(output, included)
    return document


def _checked(expanded: "Expanded", output: Path | None) -> "Expanded":
    if expanded.included:
        check_output(output, expanded.included)
    if expanded.left:
        say(f"{expanded.id}: left {counted(expanded.left, 'use')} in markup or in included files.")
    return expanded


def _encoded(name: str, text: str, original: Original | None, shown: bool) -> bytes:
    if original:
        try:
            return original.encode(text)
        except UnicodeEncodeError as error:
            raise AcrolexError(
                f"{name}: its encoding, {original.encoding}, lacks the character "
                f"{error.object[error.start]!r} of a long form; save it as UTF-8"
            ) from error
    if shown:
        text = re.sub(r"[^\t\n]+", lambda run: printable(run[0]), text.replace("\r\n", "\n"))
    return (text if text.endswith("\n") else f"{text}\n").encode(errors="replace")
