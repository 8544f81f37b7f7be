"""Mentions as JSON Lines: one line for each document."""

from collections.abc import Sequence
from dataclasses import asdict

from acrolex.records import Document, Mention
from acrolex.writers.escaping import json_line


def mentions_line(document: Document, mentions: Sequence[Mention]) -> str:
    places = document.places([mention.span[0] for mention in mentions])
    records = [
        asdict(mention) | {name: value for name, value in place._asdict().items() if value}
        for mention, place in zip(mentions, places, strict=True)
    ]
    return json_line({"id": document.id, "mentions": records})
