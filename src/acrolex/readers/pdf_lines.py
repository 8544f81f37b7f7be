"""Takes the lines of a PDF page from PDFium, with where each stands and how large it is.

A call into PDFium costs as much as extracting several characters. So the text comes in one call,
and only a few characters of each line are asked for their position.
"""

import ctypes
import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from math import hypot
from typing import Any

import pypdfium2.raw as pdfium

# PDFium puts U+FFFE or U+0002 in place of a hyphen and the line end that follows it.
_LINE = re.compile(r"[^\s\ufffe\x02][^\r\n\ufffe\x02]*[\ufffe\x02]?")
_HYPHENS = "\ufffe\x02"
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_UNUSUAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufb00-\ufb06\u0300-\u0327]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ufffe]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_ACCENTS = dict(zip("`´ˆ˜¨˚ˇ¸", "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", strict=True))
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
_MARK = re.compile(r"[0-9*∗†‡](?<![0-9].)(?:[0-9]{0,2}(?:[,–-][0-9]{1,3})*)(?![0-9+−])")
# What a mark may follow. After a shorter word, a raised number is a power, as in "m2".
_MARKED = re.compile(r"(?:[^\W\d]{3}|[.,;:)\]’”\"']) ?$")
_ISOTOPE = re.compile(r"[A-Z][a-z]?[-\d)\]]|[B-HJ-Z]\b")
_FIRST_CELL = re.compile(r"\S*[A-Z]\S*[A-Z0-9]\S* (?=\S)")
_WORD_GAP = re.compile(r"(?<=\S) +(?=\S)")

# Distances are in units of the type's size.
_RAISED = 0.2
_OVERPRINTED = 0.2
_OTHER_BASELINE = 0.45
_GUTTER = 1.6  # From the start of one word's last letter to the start of the next word.
_CELL_GAP = 2.0
_COLUMN_WIDTH = 10
_SAMPLED_LINES = 6
_SAMPLE_CHARACTERS = 300


@dataclass(slots=True)
class Line:
    """A line of one column. `y` is its baseline and grows upwards, as the text is read.

    `aside` is set on what is no part of the running text, such as a stamp in the margin.
    """

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    aside: bool = False


def page_lines(text_page: Any, number: int) -> list[Line]:
    """The lines in the order that they are drawn, without their footnote marks."""
    page = _Page(text_page, number)
    spans = [(found.start(), found.start() + len(found[0].rstrip())) for found in page.rows]
    if not spans:
        return []
    page.face(sorted(spans, key=lambda span: span[0] - span[1])[:3])
    page.attach_accents()
    lines = [page.line(start, end) for start, end in spans]
    if page.uneven:
        known = dict(zip(spans, lines, strict=True))
        spans = [piece for span in spans for piece in page.untangled(*span)]
        lines = [known.get(span) or page.line(*span) for span in spans]
    gutters = page.gutters(spans, lines)
    if gutters:
        spans = [piece for span in spans for piece in page.split(*span, gutters)]
        lines = [page.line(start, end) for start, end in spans]
    for line, (start, end) in zip(lines, spans, strict=True):
        line.text = page.wording(start, end, line)
    return [line for line in lines if line.text]


class _Page:
    """Answers for offsets into the page's text, which count UTF-16 units as PDFium does."""

    def __init__(self, handle: Any, number: int) -> None:
        self._handle = handle
        self._number = number
        count = max(pdfium.FPDFText_CountChars(handle), 0)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        units = max(pdfium.FPDFText_GetText(handle, 0, count, buffer) - 1, 0)
        text = ctypes.string_at(buffer, 2 * units).decode("utf-16-le", "surrogatepass")
        self._text = text if len(text) == units else _ASTRAL.sub(_surrogates, text)
        self._aligned = units == count
        self._plain = not _UNUSUAL.search(self._text.replace("\x02", ""))
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._matrix = pdfium.FS_MATRIX()
        self._cos, self._sin = 1.0, 0.0
        self.uneven: dict[tuple[int, int], float] = {}
        self.rows = _LINE.finditer(self._text)

    def face(self, longest: list[tuple[int, int]]) -> None:
        """Measure along the way that most of these lines run, so that a turned page reads well."""
        ways = []
        for start, _ in longest:
            pdfium.FPDFText_GetMatrix(self._handle, self._index(start), self._matrix)
            length = hypot(self._matrix.a, self._matrix.b) or 1.0
            ways.append((round(self._matrix.a / length, 2), round(self._matrix.b / length, 2)))
        self._cos, self._sin = max(ways, key=ways.count)

    def attach_accents(self) -> None:
        """TeX and others print an accent over its letter, and may draw either one first."""
        text = self._text
        changes = {}
        for accent in _ACCENT.finditer(text):
            at = accent.start()
            line = self.line(at, at + 1)
            for letter in (at + 1, at - 1):
                if (
                    text[letter : letter + 1].isalpha()
                    and abs(self._origin(letter)[0] - line.left) < _OVERPRINTED * line.size
                ):
                    changes[min(at, letter)] = text[letter].replace("ı", "i")
                    changes[max(at, letter)] = _ACCENTS[accent[0]]
                    break
        if changes:
            characters = list(text)
            for at, character in changes.items():
                characters[at] = character
            self._text, self._plain = "".join(characters), False

    def line(self, start: int, end: int) -> Line:
        # Marks stand at the ends of a line, so its middle tells its size and baseline.
        middle = (start + end) // 2
        while middle > start and self._text[middle] == " ":
            middle -= 1
        index, matrix = self._index(middle), self._matrix
        pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
        size = abs(pdfium.FPDFText_GetFontSize(self._handle, index)) * hypot(matrix.c, matrix.d)
        size = round(size, 1) or 1.0
        a, b = matrix.a, matrix.b
        turned = abs(b * self._cos - a * self._sin) > 0.3 * (a * self._cos + b * self._sin)
        left, y = self._origin(start)
        right, last_y = self._origin(end - 1)
        if y != last_y:
            if abs(y - last_y) > _OTHER_BASELINE * size and not turned:
                self.uneven[start, end] = size
            y = self._origin(middle)[1]
        return Line("", self._number, left, max(left, right) + size / 2, y, size, turned)

    def untangled(self, start: int, end: int) -> list[tuple[int, int]]:
        """PDFium joins lines that overlap in height, as those of staggered columns do."""
        size = self.uneven.get((start, end))
        pieces = []
        if size:
            for gap in _WORD_GAP.finditer(self._text, start, end):
                (x, y), (next_x, next_y) = self._origin(gap.start() - 1), self._origin(gap.end())
                if abs(next_y - y) > _RAISED * size and abs(next_x - x) > _GUTTER * size:
                    pieces.append((start, gap.start()))
                    start = gap.end()
        return [*pieces, (start, end)]

    def gutters(self, spans: list[tuple[int, int]], lines: list[Line]) -> list[float]:
        """Where columns start, if they are drawn row by row and so came as single lines."""
        widest = max(line.right - line.left for line in lines)
        wide = [
            (span, line)
            for span, line in zip(spans, lines, strict=True)
            if line.right - line.left > max(0.7 * widest, 3 * _COLUMN_WIDTH * line.size)
        ]
        starts: list[float] = []
        for (start, end), line in wide[:: len(wide) // _SAMPLED_LINES + 1]:
            edge, width = line.left, _COLUMN_WIDTH * line.size
            for gap in _WORD_GAP.finditer(self._text, start, min(end, start + _SAMPLE_CHARACTERS)):
                after = self._origin(gap.end())[0]
                if edge + width < after < line.right - width:
                    before = self._origin(gap.start() - 1)[0]
                    if after - before > _GUTTER * line.size and before - edge > width:
                        starts.append(after)
                        edge = after
        # One wide gap may be chance; a column's edge recurs.
        edges = starts + [line.left for line in lines]
        return sorted({round(x) - 2.0 for x in starts if sum(abs(x - o) < 1 for o in edges) > 1})

    def split(self, start: int, end: int, gutters: list[float]) -> list[tuple[int, int]]:
        """The line's parts on each side of the gutters. A title that crosses them stays whole."""
        size = self.line(start, end).size
        gaps = list(_WORD_GAP.finditer(self._text, start, end))
        pieces = []
        for gutter in gutters:
            at = bisect_left(gaps, gutter, key=lambda gap: self._origin(gap.end())[0])
            if at < len(gaps) and gaps[at].start() > start:
                before = self._origin(gaps[at].start() - 1)[0]
                if before < gutter and self._origin(gaps[at].end())[0] - before > _GUTTER * size:
                    pieces.append((start, gaps[at].start()))
                    start = gaps[at].end()
        return [*pieces, (start, end)]

    def wording(self, start: int, end: int, line: Line) -> str:
        """The line's text, without raised marks, and with a tab after a glossary's term."""
        source = self._text
        text = ""
        cell = _FIRST_CELL.match(source, start, min(end, start + 20))
        if cell:
            gap = self._origin(cell.end())[0] - self._origin(cell.end() - 2)[0]
            if gap > _CELL_GAP * line.size:
                text, start = cell[0][:-1] + "\t", cell.end()
        first = start
        for mark in _MARK.finditer(source, start, end):
            at, after = mark.span()
            if (
                self._origin(at)[1] - line.y > _RAISED * line.size
                and (at == first or _MARKED.search(source, max(first, at - 4), at))
                and not _ISOTOPE.match(source, after, end)
            ):
                text += source[start:at].rstrip() + " " * source[after : after + 1].isalpha()
                start = after
        text += source[start:end]
        if text and text[-1] in _HYPHENS:
            text = text[:-1] + "-"
        return (text if self._plain else _spelled_out(text)).strip()

    def _index(self, offset: int) -> int:
        if self._aligned:
            return offset
        return int(pdfium.FPDFText_GetCharIndexFromTextIndex(self._handle, offset))

    def _origin(self, offset: int) -> tuple[float, float]:
        index = offset if self._aligned else self._index(offset)
        pdfium.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return x * self._cos + y * self._sin, y * self._cos - x * self._sin


def _surrogates(found: re.Match[str]) -> str:
    high, low = divmod(ord(found[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)


def _spelled_out(text: str) -> str:
    """The text with its ligatures undone, its accents composed and no control characters."""
    if not _UNUSUAL.search(text):
        return text
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _CONTROL.sub("", unicodedata.normalize("NFC", text))
