"""Pairs as a table for people to read."""

from collections.abc import Iterable, Iterator

from acrolex.records import Document, Pair
from acrolex.writers.columns import align
from acrolex.writers.places import place_words, placed


def table_lines(results: Iterable[tuple[Document, list[Pair]]]) -> Iterator[str]:
    rows = (
        (pair.short, pair.long, f"{pair.score:.2f}", document.id, place_words(place))
        for document, pairs in results
        for pair, place in placed(document, pairs)
    )
    return align(("Short form", "Long form", "Score", "Document", "Where"), rows, numeric={2})
