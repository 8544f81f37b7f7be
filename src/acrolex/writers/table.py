"""Pairs as a table for people to read."""

from collections.abc import Iterable, Iterator

from acrolex.records import Document, Pair
from acrolex.writers.columns import align


def table_lines(results: Iterable[tuple[Document, list[Pair]]]) -> Iterator[str]:
    rows = (
        (pair.short, pair.long, f"{pair.score:.2f}", document.id)
        for document, pairs in results
        for pair in pairs
    )
    return align(("Short form", "Long form", "Score", "Document"), rows, numeric={2})
