"""Say where a pair is."""

from collections.abc import Iterator, Sequence

from acrolex.records import Document, Pair, Place


def placed(document: Document, pairs: Sequence[Pair]) -> Iterator[tuple[Pair, Place]]:
    """Each pair with the place of its short form."""
    places = document.places([pair.short_span[0] for pair in pairs]) if pairs else []
    return zip(pairs, places, strict=True)


def place_words(place: Place) -> str:
    """The place as a person would say it, such as "page 3" or "methods.tex, line 12"."""
    counts = {"page": place.page, "paragraph": place.paragraph, "line": place.line}
    words = [f"{unit} {count}" for unit, count in counts.items() if count is not None]
    return ", ".join([place.file, *words] if place.file else words)
