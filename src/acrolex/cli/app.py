"""Gather the subcommands, and turn bad input into a message and an exit status."""

import sys
from typing import Annotated

import typer

from acrolex.cli.check import check
from acrolex.cli.evaluate import evaluate
from acrolex.cli.expand import expand
from acrolex.cli.extract import extract
from acrolex.cli.glossary import glossary
from acrolex.cli.index import index
from acrolex.cli.lookup import lookup
from acrolex.cli.messages import BAD_INPUT, say_error
from acrolex.cli.output import write_lines
from acrolex.cli.report import report
from acrolex.cli.train import train
from acrolex.errors import AcrolexError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (extract, expand, check, train, evaluate, glossary, report, index, lookup):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        write_lines([f"acrolex {version('acrolex')}"], None)
        raise typer.Exit


@app.callback()
def _acrolex(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find the acronyms that a text defines, and what they stand for."""


def run(arguments: list[str] | None = None) -> None:
    try:
        app(arguments, prog_name="acrolex")
    except AcrolexError as error:
        say_error(error)
        sys.exit(BAD_INPUT)
