"""Pairs as JSON Lines: one line for each document, with or without pairs."""

from collections.abc import Iterable, Sequence

from acrolex.records import Candidate, Document, Pair, Place
from acrolex.writers.escaping import json_line
from acrolex.writers.places import placed


def document_line(
    document: Document,
    pairs: Sequence[Pair],
    *,
    with_text: bool = False,
    candidates: Iterable[Candidate] | None = None,
) -> str:
    record: dict[str, object] = {"id": document.id}
    if with_text:
        record["text"] = document.text
    record["pairs"] = [_placed_fields(pair, place) for pair, place in placed(document, pairs)]
    if candidates is not None:
        record["candidates"] = [
            {**_pair_fields(each.pair), "matches": each.matches, "accepted": each.accepted}
            for each in candidates
        ]
    return json_line(record)


def _placed_fields(pair: Pair, place: Place) -> dict[str, object]:
    fields = _pair_fields(pair)
    for name, value in zip(Place._fields, place, strict=True):
        if value is not None:
            fields[name] = value
    return fields


def _pair_fields(pair: Pair) -> dict[str, object]:
    return {
        "short": pair.short,
        "long": pair.long,
        "short_span": pair.short_span,
        "long_span": pair.long_span,
        "score": pair.score,
    }
