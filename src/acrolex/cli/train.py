"""`acrolex train`: fit a model to labelled documents."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from acrolex.classic.export import arff_lines, timbl_lines
from acrolex.cli import options
from acrolex.cli.inputs import read_corpora, read_texts, read_word_list
from acrolex.cli.messages import Problems, counted, say, working
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.languages.lexicon import read_lexicon
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions
from acrolex.records import GoldPair
from acrolex.writers.columns import align


def train(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The model file to write.")
    ],
    files: Annotated[
        list[str] | None, typer.Argument(metavar="CORPUS", help="Labelled JSON Lines or BioC XML.")
    ] = None,
    model: Annotated[
        Path | None,
        typer.Option("--model", metavar="FILE", help="Add to this model, not the shipped one."),
    ] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Learn from these files alone.")
    ] = False,
    seed: options.Seed = 0,
    method: options.Method = "learned",
    export: Annotated[
        Path | None,
        typer.Option(
            "--export",
            metavar="FILE",
            help="Also write a paper's vectors: ARFF for .arff, else TiMBL's columns.",
        ),
    ] = None,
    learner: options.Learner = None,
    k: options.Neighbours = None,
    weighting: options.Weighting = None,
    language: options.Language = "auto",
    lexicon: options.Lexicon = None,
    reject: options.Reject = None,
    forward: options.Forward = False,
    unlabelled: options.Unlabelled = None,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
) -> None:
    """Add labelled documents to what the model knows, and save the result."""
    from acrolex.models import default_model, load_model, save_model
    from acrolex.training.plan import Plan

    if not files and not unlabelled:
        raise AcrolexError(
            "nothing to train on; name a labelled file, or raw text with --unlabelled"
        )
    if from_scratch and model is not None:
        raise AcrolexError("--from-scratch and --model name different starting points; give one")
    if export is not None and method == "learned":
        raise AcrolexError("--export applies only to --method nadeau-turney or dannells")
    if output == Path("-"):
        raise AcrolexError("a model cannot go to standard output; give -o a file name")
    inputs = [*(files or ()), *(unlabelled or ()), model, lexicon, reject]
    check_output(output, inputs)
    if export is not None:
        check_output(export, inputs)
        if export.resolve() == output.resolve():
            raise AcrolexError(
                f"{export}: is named for both -o and --export; give each its own file"
            )
    base = None if model is None else load_model(model)
    if method == "learned" and base is None and not from_scratch:
        base = default_model()

    problems = Problems()
    reading = ReadOptions(encoding, max_size, problems.report)
    texts = read_texts(unlabelled, reading, problems)
    known = read_lexicon(lexicon) if lexicon else ()
    plan = Plan(
        method,
        base,
        seed,
        learner,
        k,
        weighting,
        read_word_list(reject),
        forward,
        texts,
        language,
        known,
    )
    corpora = read_corpora(files or (), reading, to_train=True)
    if not corpora and not texts:
        problems.exit_if_any()
    documents = [document for corpus in corpora for document in corpus.documents]
    size = counted(len(documents) + len(texts), "document")
    with working(f"Training on {size}"):
        trained = plan.train(documents)
    save_model(trained.model, output)
    if export is not None and trained.vectors is not None:
        lines = arff_lines if export.suffix.lower() == ".arff" else timbl_lines
        write_lines(lines(trained.vectors), export)

    pairs = counted(sum(len(document.pairs) for document in documents), "gold pair")
    say(f"Wrote {output}, trained on {size}{f' with {pairs}' if documents else ''}.")
    if trained.vectors is not None:
        labels = trained.vectors.labels
        say(f"Of {counted(len(labels), 'candidate')}, {sum(labels)} counted as true.")
    write_lines(trained.rules, None)
    if documents:
        write_lines(_unreachable_lines(trained.unreachable), None)
    problems.exit_if_any()


def _unreachable_lines(unreachable: Sequence[tuple[str, GoldPair]]) -> Iterator[str]:
    if not unreachable:
        yield "A candidate reached every gold pair."
        return
    yield f"No candidate reached {counted(len(unreachable), 'gold pair')}:"
    rows = ((pair.short, pair.long, document_id) for document_id, pair in unreachable)
    yield from align(("Short form", "Long form", "Document"), rows)
