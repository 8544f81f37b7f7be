"""A glossary as a table in Markdown or CSV, and the rows that the other tables share."""

import re
from collections.abc import Iterable, Iterator

from acrolex.records import Place
from acrolex.usage.glossary import Entry
from acrolex.writers.delimited import delimited_lines
from acrolex.writers.escaping import printable
from acrolex.writers.places import place_words

HEADER = ("Short form", "Long form", "Count", "Document", "Where", "Flag")
_CSV_HEADER = ("short", "long", "count", "flag", "id", *Place._fields)
# Beyond CommonMark: tables, strikethrough, mathematics, superscripts, citations and bare links.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~$^@{}:]|(?<=www)\.", re.IGNORECASE)


def flag(entry: Entry) -> str:
    return "conflict" if entry.conflict else "undefined" if entry.undefined else ""


def cells(entry: Entry) -> tuple[str | int, ...]:
    """The entry's row under `HEADER`, in characters that a terminal and XML both accept."""
    texts = (entry.short, entry.long or "", entry.document, place_words(entry.place))
    short, long, document, where = (re.sub("[\ufffe\uffff]", "\ufffd", printable(t)) for t in texts)
    return short, long, entry.count, document, where, flag(entry)


def markdown_lines(entries: Iterable[Entry]) -> Iterator[str]:
    yield _markdown_row(HEADER)
    yield "| --- | --- | ---: | --- | --- | --- |"
    for entry in entries:
        yield _markdown_row(cells(entry))


def _markdown_row(row: Iterable[str | int]) -> str:
    escaped = (_MARKDOWN.sub(r"\\\g<0>", str(cell)) for cell in row)
    return f"| {' | '.join(escaped)} |"


def csv_lines(entries: Iterable[Entry]) -> Iterator[str]:
    rows = (
        (entry.short, entry.long, entry.count, flag(entry), entry.document, *entry.place)
        for entry in entries
    )
    return delimited_lines(_CSV_HEADER, rows, ",")
