"""Puts the lines of a page in reading order, by cutting the page along its white space."""

from operator import attrgetter
from typing import NamedTuple

from acrolex.readers.pdf_lines import Line

_MAX_DEPTH = 6
_MAX_COLUMNS = 12
# In units of the type's size.
_LINE_STEP = 1.7
_EDGE_SHIFT = 6

_Extent = tuple[float, float]


class _Block(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    lines: list[Line]


def reading_order(lines: list[Line]) -> list[Line]:
    """Columns from left to right, each from the top. Text across them parts the page in bands."""
    runs: list[list[Line]] = []
    last = None
    for line in lines:
        if (
            last
            and 0 < last.y - line.y < _LINE_STEP * line.size
            and abs(last.left - line.left) < _EDGE_SHIFT * line.size
            and line.left < last.right
        ):
            runs[-1].append(line)
        else:
            runs.append([line])
        last = line
    blocks = [
        _Block(
            min(map(attrgetter("left"), run)),
            max(map(attrgetter("right"), run)),
            run[0].y + 0.7 * run[0].size,
            run[-1].y - 0.3 * run[-1].size,
            run,
        )
        for run in runs
    ]
    return [line for block in _ordered(blocks, _MAX_DEPTH) for line in block.lines]


def _ordered(blocks: list[_Block], depth: int) -> list[_Block]:
    if len(blocks) < 2 or not depth:
        return blocks
    columns = _columns(blocks, [])
    if 1 < len(columns) <= _MAX_COLUMNS:
        parts = [[b for b in blocks if left <= b.left <= right] for left, right in columns]
    else:
        parts = _bands(blocks)
    if len(parts) == 1:
        return blocks
    return [block for part in parts for block in _ordered(part, depth - 1)]


def _columns(blocks: list[_Block], known: list[_Extent]) -> list[_Extent]:
    merged: list[_Extent] = []
    for left, right in sorted(known + [(block.left, block.right) for block in blocks]):
        if merged and left <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(right, merged[-1][1]))
        else:
            merged.append((left, right))
    return merged


def _bands(blocks: list[_Block]) -> list[list[_Block]]:
    """Strips from the top down. Those that share a gutter stay together, to be read by column."""
    strips: list[list[int]] = []
    bottom = 0.0
    for index in sorted(range(len(blocks)), key=lambda index: -blocks[index].top):
        block = blocks[index]
        if strips and block.top > bottom:
            strips[-1].append(index)
            bottom = min(bottom, block.bottom)
        else:
            strips.append([index])
            bottom = block.bottom
    bands: list[list[_Block]] = []
    columns: list[_Extent] = []
    for indexes in strips:
        # Where no cut parts the blocks, the order of drawing is the best guide.
        strip = [blocks[index] for index in sorted(indexes)]
        shared = _columns(strip, columns)
        if len(columns) > 1 and 1 < len(shared) <= _MAX_COLUMNS:
            bands[-1] += strip
            columns = shared
        else:
            bands.append(strip)
            columns = _columns(strip, [])
    return bands
