"""`acrolex glossary`: merge the documents' acronyms into one sorted list."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from acrolex.atomic import atomic_write
from acrolex.cli import options
from acrolex.cli.inputs import analyser, input_paths, run_all
from acrolex.cli.messages import Problems, say
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions


class Format(StrEnum):
    MARKDOWN = "markdown"
    CSV = "csv"
    XLSX = "xlsx"
    DOCX = "docx"
    LATEX = "latex"


_FORMAT_OF_SUFFIX = {
    ".csv": Format.CSV,
    ".xlsx": Format.XLSX,
    ".docx": Format.DOCX,
    ".tex": Format.LATEX,
}


def glossary(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="Documents, or folders of them. None, or -, is standard input."
        ),
    ] = None,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="Markdown by default, or what the extension of -o implies."),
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
    """Merge the documents' acronyms into one sorted list."""
    from acrolex.cli import tasks
    from acrolex.extractor import Extractor
    from acrolex.usage.glossary import build_glossary
    from acrolex.writers.glossary import csv_lines, markdown_lines
    from acrolex.writers.glossary_docx import docx_bytes
    from acrolex.writers.glossary_latex import latex_lines
    from acrolex.writers.glossary_xlsx import xlsx_bytes

    paths = input_paths(files)
    suffix = output.suffix.lower() if output else ""
    output_format = output_format or _FORMAT_OF_SUFFIX.get(suffix, Format.MARKDOWN)
    to_bytes = {Format.XLSX: xlsx_bytes, Format.DOCX: docx_bytes}
    to_lines = {Format.MARKDOWN: markdown_lines, Format.CSV: csv_lines, Format.LATEX: latex_lines}
    if output_format in to_bytes and output in (None, Path("-")):
        raise AcrolexError(
            f"{output_format} is not text; name a file, as in -o glossary.{output_format}"
        )
    check_output(output, [*paths, model, lexicon, dictionary])
    extractor = Extractor(
        method=method, model=model, language=language, threshold=threshold, lexicon=lexicon
    )

    problems = Problems()
    reading = ReadOptions(
        encoding, max_size, problems.report, text_field=text_field, id_field=id_field
    )
    task = partial(tasks.with_usage, analyser(extractor, dictionary))
    found = run_all(
        paths, reading, input_format, problems, task, output=output, jobs=jobs, streams=False
    )
    entries = build_glossary(result for _, result in found)
    if not entries:
        say("No acronyms found.")
    if output is not None and output_format in to_bytes:
        with atomic_write(output) as stream:
            stream.write(to_bytes[output_format](entries))
    else:
        write_lines(to_lines[output_format](entries), output)
    problems.exit_if_any()
