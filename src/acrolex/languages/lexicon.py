"""Lists of known pairs: the shipped Swedish medical one, and users' own."""

import csv
import io
import os
from functools import cache

from acrolex.errors import AcrolexError
from acrolex.languages import FOLDER

Entries = tuple[tuple[str, str], ...]

_SHORT_HEADINGS = {"short", "short form", "acronym", "abbreviation", "förkortning"}
_LONG_HEADINGS = {"long", "long form", "definition", "meaning", "expansion", "betydelse"}


@cache
def shipped_lexicon() -> Entries:
    """Model-written Swedish medical terms, with the abbreviations that are used for them."""
    with open(os.path.join(FOLDER, "sv-medical.csv"), encoding="utf-8", newline="") as file:
        return tuple((short, long) for short, long in csv.reader(file))[1:]


def read_lexicon(path: str | os.PathLike[str]) -> Entries:
    """The pairs of a CSV file, as any spreadsheet saves it."""
    from acrolex.readers.documents import read_documents  # its imports would slow `import acrolex`

    (document,) = read_documents(path, input_format="text")
    try:
        tables = [
            list(
                csv.reader(
                    io.StringIO(document.text, newline=""), delimiter=mark, skipinitialspace=True
                )
            )
            for mark in "\t;,"
        ]
    except csv.Error as error:
        raise AcrolexError(f"{document.id}: not valid CSV ({error}); check its quotes") from None
    rows = max(tables, key=lambda table: sum(len(row) > 1 for row in table))
    start, short_column, long_column = _find_header(rows)
    entries = []
    for number, row in enumerate(rows[start:], start + 1):
        cells = [cell.strip() for cell in row] + [""] * (1 + max(short_column, long_column))
        if any(cells[len(rows[start - 1]) if start else 2 :]):
            raise AcrolexError(
                f"{document.id}: row {number} has more cells than expected; quote a form that "
                "holds the separator, and give any other column a heading"
            )
        if cells[short_column] and cells[long_column]:
            entries.append((cells[short_column], cells[long_column]))
        elif any(cells):
            raise AcrolexError(
                f"{document.id}: row {number} lacks a short or a long form; give each row both, "
                "under the headings short and long"
            )
    if not entries:
        raise AcrolexError(f"{document.id}: has no pairs; write rows such as VF,kammarflimmer")
    if 2 * sum(len(short) > len(long) for short, long in entries) > len(entries):
        raise AcrolexError(
            f"{document.id}: its short forms are longer than its long forms; put the short form "
            "first, or head the columns long and short"
        )
    return tuple(entries)


def _find_header(rows: list[list[str]]) -> tuple[int, int, int]:
    """The first row of pairs, and their two columns. With no header, those are the first two."""
    for number, row in enumerate(rows[:20], 1):
        names = [cell.strip().casefold() for cell in row]
        short = [column for column, name in enumerate(names) if name in _SHORT_HEADINGS]
        long = [column for column, name in enumerate(names) if name in _LONG_HEADINGS]
        if short and long:
            return number, short[0], long[0]
    return 0, 0, 1
