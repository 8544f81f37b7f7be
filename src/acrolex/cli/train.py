"""`acrolex train`: fit a model to labelled documents."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from acrolex.cli import options
from acrolex.cli.corpora import read_corpora
from acrolex.cli.messages import Problems, counted, say, working
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions
from acrolex.records import GoldPair
from acrolex.writers.columns import align


def train(
    files: Annotated[
        list[str], typer.Argument(metavar="CORPUS", help="Labelled JSON Lines or BioC XML.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The model file to write.")
    ],
    model: Annotated[
        Path | None,
        typer.Option("--model", metavar="FILE", help="Add to this model, not the shipped one."),
    ] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Learn from these files alone.")
    ] = False,
    seed: options.Seed = 0,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
) -> None:
    """Add labelled documents to what the model knows, and save the result."""
    from acrolex.models import default_model, load_model, save_model
    from acrolex.training import recipe

    if from_scratch and model is not None:
        raise AcrolexError("--from-scratch and --model name different starting points; give one")
    if output == Path("-"):
        raise AcrolexError("a model cannot go to standard output; give -o a file name")
    check_output(output, [*files, model])
    base = None if from_scratch else default_model() if model is None else load_model(model)

    problems = Problems()
    corpora = read_corpora(files, ReadOptions(encoding, max_size, problems.report), to_train=True)
    if not corpora:
        problems.exit_if_any()
    documents = [document for corpus in corpora for document in corpus.documents]
    size = counted(len(documents), "document")
    with working(f"Training on {size}"):
        trained = recipe.train(documents, base=base, seed=seed)
    save_model(trained.model, output)

    pairs = counted(sum(len(document.pairs) for document in documents), "gold pair")
    say(f"Wrote {output}, trained on {size} with {pairs}.")
    write_lines(_unreachable_lines(trained.unreachable), None)
    problems.exit_if_any()


def _unreachable_lines(unreachable: Sequence[tuple[str, GoldPair]]) -> Iterator[str]:
    if not unreachable:
        yield "A candidate reached every gold pair."
        return
    yield f"No candidate reached {counted(len(unreachable), 'gold pair')}:"
    rows = ((pair.short, pair.long, document_id) for document_id, pair in unreachable)
    yield from align(("Short form", "Long form", "Document"), rows)
