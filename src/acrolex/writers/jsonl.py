"""Pairs as JSON Lines: one line for each document, with or without pairs."""

from collections.abc import Iterable

from acrolex.records import Candidate, Document, Pair
from acrolex.writers.escaping import json_line


def document_line(
    document: Document,
    pairs: Iterable[Pair],
    *,
    with_text: bool = False,
    candidates: Iterable[Candidate] | None = None,
) -> str:
    record: dict[str, object] = {"id": document.id}
    if with_text:
        record["text"] = document.text
    record["pairs"] = [_pair_fields(pair) for pair in pairs]
    if candidates is not None:
        record["candidates"] = [
            {**_pair_fields(each.pair), "matches": each.matches, "accepted": each.accepted}
            for each in candidates
        ]
    return json_line(record)


def _pair_fields(pair: Pair) -> dict[str, object]:
    return {
        "short": pair.short,
        "long": pair.long,
        "short_span": pair.short_span,
        "long_span": pair.long_span,
        "score": pair.score,
    }
