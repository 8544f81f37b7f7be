"""`acrolex index`: gather what a collection defines into a dictionary."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import list_files
from acrolex.cli.messages import Problems, counted, say
from acrolex.errors import AcrolexError
from acrolex.languages.lexicon import read_lexicon
from acrolex.readers.formats import reader_for
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, STANDARD_INPUT, ReadOptions


def index(
    dictionary: Annotated[
        Path,
        typer.Option("--dictionary", metavar="FILE", help="The dictionary to create or add to."),
    ],
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATH", help="Documents, or folders of them. - is standard input."),
    ] = None,
    glossaries: Annotated[
        list[Path] | None,
        typer.Option(
            "--glossary",
            metavar="CSV",
            help="Your own short,long rows, which win over mined senses. May be repeated.",
        ),
    ] = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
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
    """Build a dictionary of a collection's acronyms, or update it."""
    from acrolex.dictionary.mining import mine
    from acrolex.dictionary.store import Dictionary, writing
    from acrolex.extractor import Extractor
    from acrolex.parallel import run

    if not paths and not glossaries:
        if sys.stdin is None or sys.stdin.isatty():
            raise AcrolexError("no input; name documents or a --glossary, or pipe text in")
        paths = [STANDARD_INPUT]
    if input_format is not None:
        reader_for(input_format)
    extractor = Extractor(
        method=method, model=model, language=language, threshold=threshold, lexicon=lexicon
    )
    curated = {str(file): read_lexicon(file) for file in glossaries or ()}
    problems = Problems()
    reading = ReadOptions(
        encoding, max_size, problems.report, text_field=text_field, id_field=id_field
    )
    # A glossary that lies among the documents is not one of them.
    listed = list_files(paths or (), problems)
    own = {Path(file).resolve() for file in curated}
    files = [file for file in listed if not own or Path(file).resolve() not in own]

    with Dictionary(dictionary) as opened, writing(opened) as writer:
        for file, pairs in curated.items():
            writer.add_glossary(pairs, file)
        if files:
            task = partial(mine, extractor)
            writer.add_documents(
                run(files, reading, input_format, task, jobs=jobs, scheduler=scheduler)
            )
    for file, pairs in curated.items():
        say(f"{dictionary}: took {counted(len(pairs), 'pair')} from {file}.")
    if files:
        tally = writer.tally
        say(
            f"{dictionary}: {counted(tally.new, 'new document')}, {tally.changed:,} changed, "
            f"{tally.known:,} already known."
        )
    problems.exit_if_any()
