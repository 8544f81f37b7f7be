"""`acrolex expand`: write a text with its acronyms spelled out."""

import re
import sys
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import list_files, read_all
from acrolex.cli.messages import Problems, counted, say
from acrolex.cli.output import check_output, write_chunks, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.formats import reader_for
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, STANDARD_INPUT, ReadOptions
from acrolex.records import Document
from acrolex.usage.expansion_source import Original, read_originals
from acrolex.writers.escaping import printable
from acrolex.writers.mentions import mentions_line

if TYPE_CHECKING:
    from acrolex.usage.mentions import Usage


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
    input_format: options.InputFormat = None,
    text_field: options.TextField = None,
    id_field: options.IdField = None,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
) -> None:
    """Write a text with its acronyms spelled out."""
    from acrolex.extractor import Extractor, analyse
    from acrolex.usage.expansion_borrowing import analyse_borrowing, meanings_in

    if not files and sys.stdin is not None and sys.stdin.isatty():
        raise AcrolexError("no input; name a file, or pipe text in")
    paths, lenders = files or [STANDARD_INPUT], definitions_from or []
    if STANDARD_INPUT in paths and STANDARD_INPUT in lenders:
        raise AcrolexError("standard input can be read only once; name a file for one of the two")
    output_format = output_format or _format_of(output)
    if output_format is Format.JSONL and (first_only or keep_short):
        raise AcrolexError("--first-only and --keep-short apply to text; add --format text")
    check_output(output, [*paths, *lenders, model, lexicon])
    extractor = Extractor(
        method=method, model=model, language=language, threshold=threshold, lexicon=lexicon
    )
    usage_of = partial(analyse, extractor)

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

    documents = _read(paths, reading, input_format, problems, output)
    opening = list(islice(documents, 2))
    if not opening:
        problems.exit_if_any()
    results = ((each, original, usage_of(each)) for each, original in chain(opening, documents))
    if output_format is Format.JSONL:
        write_lines((mentions_line(each, usage.mentions) for each, _, usage in results), output)
    else:
        spell = partial(
            _spelled_out, first_only=first_only, keep_short=keep_short, phrases=bool(lenders)
        )
        shown = output in (None, Path("-")) and sys.stdout is not None and sys.stdout.isatty()
        exact = len(opening) == 1 and not shown
        chunks = (
            _encoded(each.id, spell(each, original, usage), original if exact else None, shown)
            for each, original, usage in results
        )
        write_chunks(chunks, output)
    problems.exit_if_any()


def _format_of(output: Path | None) -> Format:
    suffix = output.suffix.lower() if output else ""
    if suffix in (".pdf", ".docx", ".doc", ".xlsx", ".html", ".xml"):
        raise AcrolexError(f"{output}: expand writes text, not {suffix}; give -o a .txt name")
    return Format.JSONL if suffix in (".jsonl", ".ndjson", ".json") else Format.TEXT


def _read(
    paths: list[str],
    reading: ReadOptions,
    input_format: str | None,
    problems: Problems,
    output: Path | None,
) -> Iterator[tuple[Document, Original | None]]:
    if input_format is not None:
        reader_for(input_format)  # a wrong name is refused once, not for each file
    for path in list_files(paths, problems, output=output):
        for document, original in _readable(path, reading, input_format):
            yield _guarded(document, output), original


def _readable(
    path: str, reading: ReadOptions, input_format: str | None
) -> Iterator[tuple[Document, Original | None]]:
    try:
        yield from read_originals(path, reading, input_format)
    except AcrolexError as error:
        reading.on_error(error)


def _guarded(document: Document, output: Path | None) -> Document:
    """The files that a document includes are inputs too."""
    if included := {place.file for _, place in document.anchors if place.file}:
        check_output(output, included)
    return document


def _spelled_out(
    document: Document,
    original: Original | None,
    usage: "Usage",
    *,
    first_only: bool,
    keep_short: bool,
    phrases: bool,
) -> str:
    from acrolex.usage.expansion import edited, edits_for, expansions
    from acrolex.usage.expansion_markup import in_source

    found = list(expansions(document, usage, first_only=first_only, phrases=phrases))
    if original and original.format != "text":
        held = in_source(document, original.text, original.format, found)
        if left := len(found) - len(held):
            say(f"{document.id}: left {counted(left, 'use')} in markup or in included files.")
        found = held
    edits = (edit for each in found for edit in edits_for(each, keep_short=keep_short))
    return edited(original.text if original else document.text, edits)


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
