"""Align rows in columns, without holding a long table in memory or cutting a cell short."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, islice

from acrolex.writers.escaping import printable

_MEASURED_ROWS = 500
_WIDEST_COLUMN = 60


def align(
    header: Sequence[str], rows: Iterable[Sequence[str]], *, numeric: Container[int] = ()
) -> Iterator[str]:
    """Yield the table's lines, or none if it has no rows. The first rows set the widths."""
    safe_rows = ([printable(cell) for cell in row] for row in rows)
    first = list(islice(safe_rows, _MEASURED_ROWS))
    if not first:
        return
    widths = [
        min(max(map(display_width, column)), _WIDEST_COLUMN)
        for column in zip(header, *first, strict=True)
    ]
    for row in chain([header, ["-" * width for width in widths]], first, safe_rows):
        cells = []
        for column, cell in enumerate(row):
            padding = " " * (widths[column] - display_width(cell))
            cells.append(padding + cell if column in numeric else cell + padding)
        yield "  ".join(cells).rstrip()


def display_width(text: str) -> int:
    if text.isascii():
        return len(text)

    from rich.cells import cell_len

    return cell_len(text)
