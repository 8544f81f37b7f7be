"""Puts a document together from pieces of text, keeping where each came from."""

from collections.abc import Iterator
from contextlib import contextmanager

from acrolex.engine.cleaning import clean
from acrolex.records import Document, Pair, Place, Span


class Builder:
    """Readers add the visible text in reading order, and then call `finish`."""

    def __init__(self) -> None:
        self.length = 0
        self._pieces: list[str] = []
        self._tail = ""
        self._anchors: list[tuple[int, Place]] = []
        self._regions: list[tuple[int, int, str]] = []
        self._stated: list[tuple[Span, Span]] = []

    def add(self, text: str, place: Place | None = None) -> Span:
        """Append text, and return its span. With no place, it goes on from the text before it."""
        start = self.length
        if not text:
            return start, start
        if place is not None and (
            place.column or not self._anchors or self._anchors[-1][1] != place
        ):
            self._anchors.append((start, place))
        self._pieces.append(text)
        self._tail = (self._tail + text[-2:])[-2:]
        self.length += len(text)
        return start, self.length

    def end_line(self) -> None:
        """Part rows of a table or items of a list. The engine reads a line end as a weak break."""
        if self.length and not self._tail.endswith("\n"):
            self.add("\n")

    def end_paragraph(self) -> None:
        """No long form runs across this."""
        self.end_line()
        if self.length and self._tail != "\n\n":
            self.add("\n")

    def mark(self, span: Span, kind: str) -> None:
        """Note that the span is "code", a "heading" or "references"."""
        if span[0] < span[1]:
            self._regions.append((*span, kind))

    @contextmanager
    def region(self, kind: str) -> Iterator[None]:
        """Mark all that is added within the block."""
        start = self.length
        yield
        self.mark((start, self.length), kind)

    def state(self, short: Span, long: Span) -> None:
        """Note a pair that the markup declares. White space around either span is ignored."""
        self._stated.append((short, long))

    def finish(self, name: str) -> Document:
        """The document, with that id."""
        text = "".join(self._pieces)
        spans = ((_stripped(text, short), _stripped(text, long)) for short, long in self._stated)
        stated = tuple(
            Pair(clean(text[slice(*short)]), clean(text[slice(*long)]), short, long, 1.0)
            for short, long in spans
            if short[0] < short[1] and long[0] < long[1]
        )
        return Document(name, text, tuple(self._anchors), tuple(sorted(self._regions)), stated)


def _stripped(text: str, span: Span) -> Span:
    piece = text[slice(*span)]
    start = span[0] + len(piece) - len(piece.lstrip())
    return start, start + len(piece.strip())
