"""Scores against gold, as a table or as JSON, with the mistakes if they are asked for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from acrolex.records import GoldPair, Pair, Span
from acrolex.training.scoring import Comparison, f1_interval, total
from acrolex.writers.columns import align
from acrolex.writers.context import context
from acrolex.writers.escaping import json_line, printable

_HEADER = (
    *("File", "Documents", "Right", "False", "Missed"),
    *("Precision", "Recall", "F1", "95% interval"),
)


@dataclass(frozen=True, slots=True)
class ScoredFile:
    name: str
    comparisons: Sequence[Comparison]
    long_only: bool


@dataclass(frozen=True, slots=True)
class _Scores:
    documents: int
    right: int
    false: int
    missed: int
    precision: float
    recall: float
    f1: float
    f1_interval: tuple[float, float]


@dataclass(frozen=True, slots=True)
class _Mistake:
    file: str
    id: str
    kind: str
    short: str
    long: str
    score: float | None
    context: str


def evaluation_table(files: Sequence[ScoredFile], *, seed: int, errors: bool) -> Iterator[str]:
    if errors:
        for mistake in _mistakes(files):
            score = "" if mistake.score is None else f" ({mistake.score:.2f})"
            pair = f"{mistake.short} = {mistake.long}" if mistake.short else mistake.long
            yield printable(f"{mistake.kind}: {pair}{score}  [{mistake.file}, {mistake.id}]")
            yield printable(f"    {mistake.context or '(neither form is in the text)'}")
            yield ""
    rows = [
        _row(file.name + (" *" if file.long_only else ""), _scores([file], seed)) for file in files
    ]
    if len(files) > 1:
        rows.append(_row("pooled", _scores(files, seed)))
    yield from align(_HEADER, rows, numeric=range(1, len(_HEADER)))
    if any(file.long_only for file in files):
        yield "* Scored on long forms alone: the file does not pair its labels."


def evaluation_json(
    files: Sequence[ScoredFile], *, seed: int, errors: bool, folds: int | None
) -> str:
    report: dict[str, object] = {
        "folds": folds,
        "seed": seed,
        "files": [
            {"file": file.name, "long_only": file.long_only, **asdict(_scores([file], seed))}
            for file in files
        ],
        "pooled": asdict(_scores(files, seed)),
    }
    if errors:
        report["errors"] = [asdict(mistake) for mistake in _mistakes(files)]
    return json_line(report)


def _scores(files: Sequence[ScoredFile], seed: int) -> _Scores:
    per_document = [comparison.counts for file in files for comparison in file.comparisons]
    counts = total(per_document)
    return _Scores(
        documents=len(per_document),
        **asdict(counts),
        precision=counts.precision,
        recall=counts.recall,
        f1=counts.f1,
        f1_interval=f1_interval(per_document, seed=seed),
    )


def _row(name: str, scores: _Scores) -> list[str]:
    return [
        name,
        *map(str, (scores.documents, scores.right, scores.false, scores.missed)),
        *(f"{100 * ratio:.1f}" for ratio in (scores.precision, scores.recall, scores.f1)),
        "-".join(f"{100 * bound:.1f}" for bound in scores.f1_interval),
    ]


def _mistakes(files: Sequence[ScoredFile]) -> Iterator[_Mistake]:
    for file in files:
        for comparison in file.comparisons:
            document = comparison.document
            pairs: list[GoldPair | Pair] = [*comparison.missed, *comparison.false]
            for pair in pairs:
                kind, score = ("false", pair.score) if isinstance(pair, Pair) else ("missed", None)
                span = pair.long_span or _find(document.text, pair.long, pair.short)
                around = context(document.text, span) if span else ""
                yield _Mistake(file.name, document.id, kind, pair.short, pair.long, score, around)


def _find(text: str, *forms: str) -> Span | None:
    """Return the place of the first of `forms` that is in the text."""
    for form in forms:
        if match := re.search(r"\s+".join(map(re.escape, form.split())), text, re.IGNORECASE):
            return match.span()
    return None
