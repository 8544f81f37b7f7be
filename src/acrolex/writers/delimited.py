"""Rows as CSV or TSV that a spreadsheet can open safely."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from acrolex.records import Document, Pair, Place
from acrolex.writers.escaping import spreadsheet_cell
from acrolex.writers.places import placed

_PAIR_HEADER = (
    *("id", "short", "long", "score"),
    *("short_start", "short_end", "long_start", "long_end"),
    *Place._fields,
)


class _Echo:
    """A file that hands back what is written to it, so that `writerow` returns the line."""

    def write(self, line: str) -> str:
        return line


def delimited_lines(
    header: Sequence[str], rows: Iterable[Sequence[str | float | None]], separator: str
) -> Iterator[str]:
    """Yield the header and then each row, as one line. None is an empty cell."""
    writer = csv.writer(_Echo(), delimiter=separator, lineterminator="")
    for row in chain([header], rows):
        yield writer.writerow(
            [spreadsheet_cell(cell) if isinstance(cell, str) else cell for cell in row]
        )


def pair_lines(results: Iterable[tuple[Document, list[Pair]]], separator: str) -> Iterator[str]:
    rows = (
        (document.id, pair.short, pair.long, pair.score, *pair.short_span, *pair.long_span, *place)
        for document, pairs in results
        for pair, place in placed(document, pairs)
    )
    return delimited_lines(_PAIR_HEADER, rows, separator)
