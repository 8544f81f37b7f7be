"""Corrects the pairs found in a document's text by what its markup says."""

from bisect import bisect_right
from collections.abc import Collection, Iterable

from acrolex.records import Document, Pair, Span


class Stretches:
    """Spans that may overlap, merged so that a look-up is quick."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._edges: list[int] = []
        for start, end in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(self._edges[-1], end)
            else:
                self._edges += [start, end]

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._edges, offset) % 2 == 1


def regions_of(document: Document, kinds: Collection[str]) -> Stretches:
    """The document's regions of those kinds."""
    return Stretches((start, end) for start, end, kind in document.regions if kind in kinds)


def with_markup(document: Document, found: list[Pair]) -> list[Pair]:
    """Without the pairs in code, and with each stated pair in place of any guess at it."""
    if not document.regions and not document.stated:
        return found
    code = regions_of(document, ("code",))
    stated = Stretches(pair.short_span for pair in document.stated)
    kept = [
        pair for pair in found if pair.long_span[0] not in code and pair.short_span[0] not in stated
    ]
    return sorted([*kept, *document.stated], key=lambda pair: pair.short_span)
