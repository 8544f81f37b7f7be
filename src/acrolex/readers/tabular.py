"""CSV and TSV as spreadsheets save them: one document a row, streamed."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from acrolex.errors import AcrolexError
from acrolex.readers.fields import choose_fields, is_header
from acrolex.readers.lines import decoded_lines
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document, Place

_MOST_TITLE_ROWS = 20
_LONGEST_HEADING = 60
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


def read_csv(source: Source, options: ReadOptions) -> Iterator[Document]:
    return _read_table(source, options, ",;\t|")


def read_tsv(source: Source, options: ReadOptions) -> Iterator[Document]:
    return _read_table(source, options, "\t,;|")


def _read_table(source: Source, options: ReadOptions, separators: str) -> Iterator[Document]:
    # The module's own limit is 128 kB, and each line is already bounded.
    csv.field_size_limit(min(max(options.max_bytes, csv.field_size_limit()), 2**31 - 1))
    lines = decoded_lines(source, options)
    opening = list(islice(lines, _MOST_TITLE_ROWS))
    skipped, separator, header = _find_header(opening, separators, options)
    text_field, id_field = choose_fields(header, options, source.name)
    text_column = header.index(text_field)
    rows = _rows(chain(opening[skipped:], lines), separator, skipped, source.name)
    for line, row in rows:
        where = f"{source.name}:{line}"
        if len(header) == 1:
            row = [separator.join(row)]
        if any(cell.strip() for cell in row[len(header) :]):
            options.on_error(
                AcrolexError(
                    f"{where}: has more cells than the header; quote text that holds {separator!r}"
                )
            )
        elif text_column < len(row) and any(row) and row != header:
            name = dict(zip(header, row, strict=False)).get(id_field or "\0", "").strip()
            yield Document(name or where, row[text_column], ((0, Place(line=line)),))


def _rows(
    lines: Iterator[str], separator: str, skipped: int, name: str
) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line on which it starts."""
    # Strict, or a stray quote would silently swallow the rows after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for row in reader:
            yield line, row
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise AcrolexError(
            f"{name}:{line}: not valid CSV ({error}); close each quote, and double inner ones"
        ) from None


def _find_header(
    opening: list[str], separators: str, options: ReadOptions
) -> tuple[int, str, list[str]]:
    """How many lines there are up to the header's end, the separator, and the header's names."""
    hint = _EXCEL_HINT.fullmatch(opening[0]) if opening else None
    readings = []
    for number, line in enumerate(opening, 1):
        splits = [(_cells(line, mark), mark) for mark in (hint[1] if hint else separators)]
        cells, mark = max(splits, key=lambda split: len(split[0]))
        if any(cells) and not (hint and number == 1):
            readings.append((number, mark, cells))
    headers = [
        reading
        for reading in readings
        if is_header(reading[2], options) and max(map(len, reading[2])) <= _LONGEST_HEADING
    ]
    # A title row may be the one word "Text", so a wider header wins.
    widest = max(headers, key=lambda reading: sum(map(bool, reading[2])) > 1, default=None)
    wide = (reading for reading in readings if sum(map(bool, reading[2])) > 1)
    return widest or next(wide, readings[0] if readings else (0, separators[0], []))


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []
