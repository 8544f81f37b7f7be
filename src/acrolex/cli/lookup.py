"""`acrolex lookup`: list a term's senses in a dictionary, or export them all."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from acrolex.cli import options
from acrolex.cli.messages import say
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError

_NOT_FOUND = 1


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    SYNONYMS = "synonyms"


def lookup(
    dictionary_file: Annotated[
        Path, typer.Option("--dictionary", metavar="FILE", help="A file from acrolex index.")
    ],
    term: Annotated[
        str | None,
        typer.Argument(metavar="TERM", help="An acronym, or a long form to find the acronyms of."),
    ] = None,
    context: Annotated[
        str | None,
        typer.Option("--context", metavar="TEXT", help="Rank the senses by their fit to this."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List the whole dictionary, not one term.")
    ] = False,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="A table by default, or what the extension of -o implies."),
    ] = None,
    output: options.Output = None,
) -> None:
    """List what an acronym stands for in a dictionary, or export it all."""
    from acrolex.dictionary import Dictionary
    from acrolex.dictionary.export import export_lines, format_of

    if everything and (term is not None or context is not None):
        raise AcrolexError("--all lists the whole dictionary; leave out the term and --context")
    if not everything and not (term and term.strip()):
        raise AcrolexError("nothing to look up; give a term, or --all for the whole dictionary")
    check_output(output, [dictionary_file])
    chosen_format = output_format or format_of(output or "") or Format.TABLE

    with Dictionary(dictionary_file, create=False) as dictionary:
        if term is None:
            write_lines(export_lines(dictionary.all_senses(), chosen_format), output)
            return
        senses = dictionary.lookup(term.strip(), context=context)
    write_lines(export_lines(senses, chosen_format), output)
    if not senses:
        hint = " Case matters in an acronym." if term.islower() and " " not in term else ""
        say(f'"{term}" is not in {dictionary_file}.{hint}')
        raise typer.Exit(_NOT_FOUND)
