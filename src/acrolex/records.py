"""The plain values that the parts of acrolex pass to each other.

The private ones are named tuples, which take a third of the time of a dataclass to import.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Pair:
    """A short form and the long form that defines it.

    The spans are half-open offsets into the text, in code points. `short` and `long` are those
    slices without their layout. `score` estimates the chance that the pair is right.
    """

    short: str
    long: str
    short_span: Span
    long_span: Span
    score: float


@dataclass(frozen=True, slots=True)
class Mention:
    """One use of an acronym, and what it means there.

    `short` is the acronym as its definition spells it, or in the singular if it has none. `span`
    covers a plural s, but no possessive, ending or rest of a compound. `origin` is "defined",
    "spelled-out", "dictionary" or "unknown"; for the last, `long` is None and `score` is 0.
    """

    short: str
    span: Span
    long: str | None
    origin: str
    score: float


class Place(NamedTuple):
    """Where a person would look for something. Counts start at 1, and None means unknown.

    `file` is given only for text that another file put into the document.
    """

    page: int | None = None
    line: int | None = None
    column: int | None = None
    paragraph: int | None = None
    file: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """One text from an input file.

    Each of `anchors` gives the place of an offset, in order. From an anchor with a column, the
    text follows the source, so lines and columns count on from it. `regions` are `(start, end,
    kind)` for what is not prose: "code", "heading" or "references". `stated` are the pairs that
    markup declares.
    """

    id: str
    text: str
    anchors: tuple[tuple[int, Place], ...] = ((0, Place(line=1, column=1)),)
    regions: tuple[tuple[int, int, str], ...] = ()
    stated: tuple[Pair, ...] = ()

    def place(self, offset: int) -> Place:
        """Where the character at that offset of `text` came from."""
        return self.places([offset])[0]

    def places(self, offsets: Sequence[int]) -> list[Place]:
        """The same for many offsets, in one pass over the text."""
        found = {}
        at, place = -1, Place()
        for offset in sorted(set(offsets)):
            index = bisect_right(self.anchors, offset, key=itemgetter(0)) - 1
            if index >= 0 and self.anchors[index][0] > at:
                at, place = self.anchors[index]
            if place.line is not None and place.column is not None:
                passed = self.text[at:offset]
                lines = passed.count("\n") + passed.count("\r") - passed.count("\r\n")
                line_start = max(passed.rfind("\n"), passed.rfind("\r")) + 1
                column = len(passed) - line_start + (1 if lines else place.column)
                at, place = offset, place._replace(line=place.line + lines, column=column)
            found[offset] = place
        return [found[offset] for offset in offsets]


class GoldPair(NamedTuple):
    """A labelled pair. Its spans are None where the corpus gives none."""

    short: str
    long: str
    short_span: Span | None = None
    long_span: Span | None = None


class LabelledDocument(NamedTuple):
    """A text with all the pairs that it defines."""

    id: str
    text: str
    pairs: tuple[GoldPair, ...]


class Candidate(NamedTuple):
    """A pair that the model weighed.

    `matches` holds, for each matched character of the short form, its offset in the text and the
    offset of the character that it matched in the long form.
    """

    pair: Pair
    matches: tuple[tuple[int, int], ...]
    accepted: bool
