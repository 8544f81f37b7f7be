"""`acrolex report`: write a page on which to read and correct what was found."""

import sys
from functools import partial
from typing import Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import analyser, input_paths, run_all
from acrolex.cli.messages import Problems
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions


def report(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE", help="Documents, or folders of them. None, or -, is standard input."
        ),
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
    """Write a web page on which to read and correct a document's acronyms."""
    from acrolex.cli import tasks
    from acrolex.extractor import Extractor
    from acrolex.writers.report import report_page

    paths = input_paths(files)
    if output is None and sys.stdout is not None and sys.stdout.isatty():
        raise AcrolexError("the report is a web page; name its file, as in -o report.html")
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
    analysed = [result for _, result in found]
    if not analysed:
        raise AcrolexError("no document to report on; name a file that has text")
    write_lines([report_page(analysed)], output)
    problems.exit_if_any()
