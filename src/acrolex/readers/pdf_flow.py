"""Joins the lines of a PDF into paragraphs that run on across columns and pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter

from acrolex.readers.builder import Builder
from acrolex.readers.pdf_columns import reading_order
from acrolex.readers.pdf_lines import Line
from acrolex.records import Document, Place

_NUMBERS = re.compile(r"[\d\s]+")
_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?(?:\d{1,5}|[ivx]{1,6})(?: of \d+)?[-–\s]*", re.I)
_CAPTION = re.compile(r"(?:fig\.|figure|table) ?[\dIVX]+[.:]", re.I)
_SENTENCE_ENDS = (".", "!", "?", ".”", '."', ".’’", ".)")
_MARGIN_LINES = 4
# Ratios of type sizes.
_SAME_SIZE = 1.08
_HEADING = 1.15
# Ratios to the usual step from line to line.
_PARAGRAPH_GAP = 1.3
_MARGIN_GAP = 1.4


def flow(pages: list[list[Line]], name: str) -> Document:
    """The document that these pages make. At least one of them has a line."""
    size, spacing = _body_type(pages)
    lines = []
    for page in _without_running_heads(pages, spacing):
        lines += reading_order([line for line in page if not line.aside])
        lines += [line for line in page if line.aside]
    builder = Builder()
    for paragraph in _paragraphs(lines, size, spacing):
        start = builder.length
        for number, part in groupby(paragraph, attrgetter("page")):
            builder.end_line()
            builder.add("\n".join([line.text for line in part]), Place(page=number))
        if paragraph[0].size > _HEADING * size and len(paragraph) <= 3 and not paragraph[0].aside:
            builder.mark((start, builder.length), "heading")
        builder.end_paragraph()
    return builder.finish(name)


def _body_type(pages: list[list[Line]]) -> tuple[float, float]:
    """The size of most of the text, and the step between its lines in units of that size."""
    sizes: defaultdict[float, int] = defaultdict(int)
    for page in pages:
        for line in page:
            sizes[line.size] += len(line.text)
    size = max(sizes, key=sizes.__getitem__)
    steps = Counter(
        round((above.y - below.y) / size, 1)
        for page in pages
        for above, below in pairwise(page)
        if below.size == size and size <= above.y - below.y < 3 * size
    )
    return size, max(steps, key=lambda step: (steps[step], -step), default=1.2)


def _without_running_heads(pages: list[list[Line]], spacing: float) -> Iterator[list[Line]]:
    """Drop page numbers. A head or foot is kept once, aside, as it may define something."""
    margins = [list(_margin_lines(page, spacing)) for page in pages]
    counts = Counter(key for margin in margins for key in {_head_key(line) for line in margin})
    seen = set()
    for page, margin in zip(pages, margins, strict=True):
        for line in margin:
            key = _head_key(line)
            if key in seen or _PAGE_NUMBER.fullmatch(line.text):
                line.text = ""
            elif counts[key] > 1:
                line.aside = True
                seen.add(key)
        yield [line for line in page if line.text]


def _head_key(line: Line) -> str:
    return _NUMBERS.sub("", line.text)


def _margin_lines(page: list[Line], spacing: float) -> Iterator[Line]:
    """The few lines at the top and the bottom that white space parts from the rest."""
    rising = sorted([line for line in page if not line.aside], key=attrgetter("y"))
    for edge in (rising[: _MARGIN_LINES + 1], rising[: -_MARGIN_LINES - 2 : -1]):
        gaps = [
            count
            for count, (outer, inner) in enumerate(pairwise(edge), 1)
            if abs(outer.y - inner.y) > _MARGIN_GAP * min(spacing, 1.3) * outer.size
        ]
        yield from edge[: max(gaps, default=0)]
    yield from (line for line in page if line.aside)


def _paragraphs(lines: list[Line], size: float, spacing: float) -> Iterator[list[Line]]:
    """Notes, captions and heads that break into a sentence come after its paragraph."""
    current: list[Line] = []
    held: list[list[Line]] = []
    for block in _blocks(lines, spacing):
        first = block[0]
        last = current[-1] if current else None
        if last and not last.text.endswith(_SENTENCE_ENDS) and first.page - last.page <= 2:
            if first.aside or first.size * _SAME_SIZE < last.size <= _HEADING * size:
                held.append(block)
                continue
            if _CAPTION.match(first.text):
                held.append(block)
                continue
            if _runs_on(last, first):
                current += block
                continue
        if current:
            yield current
        yield from held
        current, held = block, []
    if current:
        yield current
    yield from held


def _runs_on(last: Line, first: Line) -> bool:
    """Whether a block takes up the sentence that `last` left open."""
    if last.aside or not 1 / _SAME_SIZE < first.size / last.size < _SAME_SIZE:
        return False
    new_column = first.page != last.page or first.y > last.y + last.size
    return new_column or first.text[0].islower() or first.text[0] == "(" or last.text[-1] == "-"


def _blocks(lines: list[Line], spacing: float) -> Iterator[list[Line]]:
    """Runs of lines in one size of type, each just below the one before."""
    block = lines[:1]
    reach = _PARAGRAPH_GAP * spacing
    for last, line in pairwise(lines):
        if (
            last.page == line.page
            and last.aside == line.aside
            and -last.size < last.y - line.y < reach * last.size
            and 1 / _SAME_SIZE < line.size / last.size < _SAME_SIZE
        ):
            block.append(line)
        else:
            yield block
            block = [line]
    if block:
        yield block
