"""Lays out text whose source says where blocks and cells end, but whose white space is loose."""

import re
from bisect import bisect_left

from acrolex.readers.builder import Builder
from acrolex.records import Place, Span

SPACE, LINE, CELL, ROW, PARAGRAPH = range(1, 6)
_SEPARATORS = ("", " ", "\n", "\t", "\n", "\n\n")
_MARK = re.compile(r"[\[(]?[\d,*†‡§–-][\d\s,*†‡§–-]*[\])]?")
# A raised number after anything else belongs to the text, as in "m2", "Ca2+" and "13C".
_BEFORE_MARK = re.compile(r"(?:[^\W\d_]{3}|[A-Z]{2}|[.,;:)\]”])\Z")


class Flow:
    """Between two pieces of text, only the strongest of the gaps asked for is written."""

    def __init__(self) -> None:
        self.builder = Builder()
        self._starts: list[int] = []
        self._tail = ""
        self._gap = 0
        self._held = False

    def gap(self, strength: int) -> None:
        if not self._held:
            self._gap = max(self._gap, strength)

    def start_cell(self, *, first: bool) -> None:
        """The blocks that a cell begins with do not part it from the cell before."""
        if first:
            self.gap(ROW)
        self.gap(CELL)
        self._held = True

    def end_cell(self) -> None:
        if not self._held:
            self._gap = 0
        self._held = False

    def write(self, text: str, place: Place | None = None) -> Span | None:
        """Add text with its white space collapsed. Return its span if any of it shows."""
        if text[:1].isspace():
            self.gap(SPACE)
        words = " ".join(text.split())
        if not words:
            return None
        if self.builder.length:
            self.builder.add(_SEPARATORS[self._gap])
        self._gap = SPACE if text[-1].isspace() else 0
        self._held = False
        self._tail = (self._tail + text[-3:])[-3:]
        self._starts.append(self.builder.length)
        return self.builder.add(words, place)

    def write_raised(self, text: str, place: Place) -> None:
        """Add a superscript, unless it is the mark of a note or citation."""
        if self._gap or not (_MARK.fullmatch(text.strip()) and _BEFORE_MARK.search(self._tail)):
            self.write(text, place)
        elif text[-1].isspace():
            self.gap(SPACE)

    def since(self, start: int) -> Span:
        """The span of what was written since the text had that length, without the gap before."""
        index = bisect_left(self._starts, start)
        end = self.builder.length
        return (self._starts[index] if index < len(self._starts) else end), end
