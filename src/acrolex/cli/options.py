"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from acrolex.methods import METHODS
from acrolex.readers.documents import READERS


def _positive(value: float) -> float:
    if not value > 0:
        raise typer.BadParameter("it must be more than 0")
    return value


Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
]
Method = Annotated[str, typer.Option("--method", metavar="NAME", help=f"{', '.join(METHODS)}.")]
Lexicon = Annotated[
    Path | None, typer.Option("--lexicon", metavar="CSV", help="Known pairs, as short,long rows.")
]
Reject = Annotated[
    str | None,
    typer.Option("--reject", metavar="FILE", help="For dannells: the words that are not acronyms."),
]
Forward = Annotated[bool, typer.Option("--forward", help="For dannells: search forward too.")]
Learner = Annotated[
    str | None,
    typer.Option(
        "--learner",
        metavar="NAME",
        help="For nadeau-turney: svm, oner, bayes-net or part. "
        "For dannells: igtree, ib1, tribl or tribl2. The first is the default.",
    ),
]
Neighbours = Annotated[
    int | None,
    typer.Option("--k", metavar="N", min=1, help="For dannells: how many nearest distances vote."),
]
Weighting = Annotated[
    str | None,
    typer.Option(
        "--weighting",
        metavar="NAME",
        help="For dannells: gain-ratio (the default), information-gain, "
        "chi-square, shared-variance or none.",
    ),
]
Unlabelled = Annotated[
    list[str] | None,
    typer.Option("--unlabelled", metavar="FILE", help="Learn from this raw text. May be repeated."),
]
ModelFile = Annotated[
    Path | None,
    typer.Option("--model", metavar="FILE", help="Use this model, not the shipped one."),
]
Language = Annotated[
    str,
    typer.Option("--language", metavar="CODE", help="auto, a code such as sv, or a .toml file."),
]
Threshold = Annotated[
    float | None,
    typer.Option(
        "--threshold",
        metavar="SCORE",
        help="Keep pairs that score this much, from 0 to 1. The model sets the default.",
    ),
]
Seed = Annotated[
    int, typer.Option("--seed", metavar="N", min=0, help="The same seed gives the same result.")
]
Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="The input's encoding. Detected by default."),
]
MaxSize = Annotated[
    float,
    typer.Option(
        "--max-size", metavar="MB", callback=_positive, help="Refuse any larger document."
    ),
]
InputFormat = Annotated[
    str | None,
    typer.Option(
        "--input-format", metavar="NAME", help=f"{', '.join(READERS)}. Detected by default."
    ),
]
TextField = Annotated[
    str | None,
    typer.Option(
        "--text-field",
        metavar="NAME",
        help="The field or column with the text, in JSON Lines, CSV or TSV. Guessed by default.",
    ),
]
IdField = Annotated[
    str | None,
    typer.Option(
        "--id-field",
        metavar="NAME",
        help="The field or column that names each document. Guessed by default.",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, help="Use N processes. Large input gets all cores by default."
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
]
DictionaryFile = Annotated[
    Path | None,
    typer.Option(
        "--dictionary", metavar="FILE", help="Explain undefined acronyms from this dictionary."
    ),
]
