"""`acrolex check`: report acronyms that are undefined, defined late, defined twice or unused."""

import sys
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import analyser, input_paths, run_all
from acrolex.cli.messages import Problems
from acrolex.cli.output import check_output, write_lines
from acrolex.readers.formats import reader_for
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, STANDARD_INPUT, ReadOptions

_HAS_FINDINGS = 1
_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


def check(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="Documents, or folders of them. None, or -, is standard input."
        ),
    ] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(
            "--allow", metavar="ACRONYM", help="Never report these. Repeat it, or use commas."
        ),
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(
            "--ignore",
            metavar="RULE",
            help="Turn off undefined, used-before-defined, conflicting, redefined or unused.",
        ),
    ] = None,
    together: Annotated[
        bool, typer.Option("--together", help="Treat the files as chapters of one document.")
    ] = False,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="Text by default, or what the extension of -o implies."),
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
    """Report acronyms that are undefined, defined late or twice, or unused."""
    from acrolex.cli import tasks
    from acrolex.extractor import Extractor
    from acrolex.usage import checks
    from acrolex.usage.check_settings import find_settings
    from acrolex.writers.findings import finding_lines

    paths = input_paths(files)
    settings = find_settings(Path.cwd())
    allowed = [*settings.allow, *_words(allow)]
    ignored = [*settings.ignore, *_words(ignore)]
    checks.check_rule_names(ignored)
    if output_format is None and output and output.suffix.lower() in _JSON_SUFFIXES:
        output_format = Format.JSONL
    check_output(output, [*paths, model, lexicon, dictionary, settings.file])
    if input_format is not None:
        reader_for(input_format)
    extractor = Extractor(
        method=method, model=model, language=language, threshold=threshold, lexicon=lexicon
    )

    problems = Problems()
    reading = ReadOptions(
        encoding, max_size, problems.report, text_field=text_field, id_field=id_field
    )
    usage_of = analyser(extractor, dictionary)
    each = partial(run_all, paths, reading, input_format, problems, output=output, jobs=jobs)
    found = False

    def works() -> Iterator[tuple[list[checks.Finding], dict[int, str]]]:
        """Each work's findings, and its documents' files, which a record's id does not tell."""
        if together or settings.together:
            chapters = list(each(partial(tasks.with_usage, usage_of)))
            analysed = [chapter for _, chapter in chapters]
            path_of = {id(document): _named(path) for path, (document, _) in chapters}
            yield checks.check(analysed, allow=allowed, ignore=ignored), path_of
        else:
            for path, findings in each(partial(tasks.findings_in, usage_of, allowed, ignored)):
                yield findings, {id(finding.document): _named(path) for finding in findings}

    def lines() -> Iterator[str]:
        nonlocal found
        for findings, path_of in works():
            found = found or bool(findings)
            yield from finding_lines(findings, path_of, as_json=output_format is Format.JSONL)

    write_lines(lines(), output)
    problems.exit_if_any()
    if found:
        sys.exit(_HAS_FINDINGS)


def _words(values: list[str] | None) -> list[str]:
    return " ".join(values or ()).replace(",", " ").split()


def _named(path: str) -> str:
    return "<stdin>" if path == STANDARD_INPUT else path
