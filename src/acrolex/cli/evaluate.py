"""`acrolex evaluate`: score extraction against labelled documents."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from acrolex.cli import options
from acrolex.cli.inputs import read_corpora, read_texts, read_word_list
from acrolex.cli.messages import Problems, working
from acrolex.cli.output import check_output, write_lines
from acrolex.errors import AcrolexError
from acrolex.languages.lexicon import read_lexicon
from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions
from acrolex.records import LabelledDocument
from acrolex.training.crossvalidation import Predict, cross_validate
from acrolex.training.scoring import compare
from acrolex.writers.evaluation import ScoredFile, evaluation_json, evaluation_table


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"


def evaluate(
    files: Annotated[
        list[str], typer.Argument(metavar="GOLD", help="Labelled JSON Lines or BioC XML.")
    ],
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="A table by default, or json if -o names a .json file."),
    ] = None,
    output: options.Output = None,
    errors: Annotated[
        bool, typer.Option("--errors", help="List the missed and false pairs in context.")
    ] = False,
    folds: Annotated[
        int | None,
        typer.Option(
            "--folds",
            metavar="N",
            min=2,
            help="Cross-validate by document. Each fold trains from scratch, or from --model.",
        ),
    ] = None,
    also_train: Annotated[
        list[str] | None,
        typer.Option(
            "--also-train",
            metavar="FILE",
            help="Train every fold on this file too, and do not score it. May be repeated.",
        ),
    ] = None,
    seed: options.Seed = 0,
    method: options.Method = "learned",
    model: options.ModelFile = None,
    threshold: options.Threshold = None,
    language: options.Language = "auto",
    learner: options.Learner = None,
    k: options.Neighbours = None,
    weighting: options.Weighting = None,
    lexicon: options.Lexicon = None,
    reject: options.Reject = None,
    forward: options.Forward = False,
    unlabelled: options.Unlabelled = None,
    encoding: options.Encoding = None,
    max_size: options.MaxSize = DEFAULT_MAX_MEGABYTES,
    jobs: Annotated[
        int,
        typer.Option("--jobs", metavar="N", min=1, help="Extract on N threads. Not for --folds."),
    ] = 1,
) -> None:
    """Measure precision, recall and F1 against labelled documents."""
    from acrolex.extractor import Extractor
    from acrolex.models import load_model
    from acrolex.training.plan import Plan

    if folds is None and any((also_train, unlabelled, learner, k, weighting)):
        raise AcrolexError(
            "--also-train, --unlabelled, --learner, --k and --weighting apply to cross-validation; "
            "add --folds 5"
        )
    check_output(output, [*files, *(also_train or ()), *(unlabelled or ()), model, lexicon, reject])
    given_model = None if model is None else load_model(model)
    rejected = read_word_list(reject)
    known = read_lexicon(lexicon) if lexicon else ()
    extractor_for = partial(
        Extractor,
        method=method,
        language=language,
        threshold=threshold,
        lexicon=known,
        reject=rejected,
        forward=forward,
    )
    # Built even when folds replace it, so that a bad option is refused before any training.
    extractor = extractor_for(model=given_model)

    problems = Problems()
    reading = ReadOptions(encoding, max_size, problems.report)
    corpora = read_corpora(files, reading, to_train=folds is not None)
    extra = read_corpora(also_train or (), reading, to_train=True)
    if not corpora:
        problems.exit_if_any()
    documents = [document for corpus in corpora for document in corpus.documents]

    if folds is None:
        predictions = extractor.extract_many((each.text for each in documents), jobs=jobs)
    else:
        texts = read_texts(unlabelled, reading, problems)
        plan = Plan(
            method,
            given_model,
            seed,
            learner,
            k,
            weighting,
            rejected,
            forward,
            texts,
            language,
            known,
        )

        def fit(training_part: Sequence[LabelledDocument]) -> Predict:
            return extractor_for(model=plan.train(training_part).model).extract

        added = [document for corpus in extra for document in corpus.documents]
        with working(f"Training {folds} folds"):
            held_out = cross_validate(documents, fit, folds=folds, seed=seed, also_train=added)
        predictions = iter(held_out)
    scored = []
    for corpus in corpora:
        comparisons = [
            compare(document, next(predictions), long_only=corpus.long_only)
            for document in corpus.documents
        ]
        scored.append(ScoredFile(corpus.name, comparisons, corpus.long_only))

    names_json = output is not None and output.suffix.lower() == ".json"
    if output_format is Format.JSON or (output_format is None and names_json):
        write_lines([evaluation_json(scored, seed=seed, errors=errors, folds=folds)], output)
    else:
        write_lines(evaluation_table(scored, seed=seed, errors=errors), output)
    problems.exit_if_any()
