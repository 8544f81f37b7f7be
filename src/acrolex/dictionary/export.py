"""Senses as a table, JSON Lines, CSV or a synonyms file for Solr and Elasticsearch."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from acrolex.atomic import atomic_write
from acrolex.dictionary.sense import Sense
from acrolex.errors import AcrolexError
from acrolex.writers.columns import align
from acrolex.writers.delimited import delimited_lines
from acrolex.writers.escaping import json_line, printable

_FIELDS = ("short", "long", "count", "curated", "score", "sources")
_FORMAT_OF_SUFFIX = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".txt": "synonyms",
}
_SOURCES_IN_TABLE = 3
# An escape, a separator, a one-way mapping and a comment.
_SOLR_SYNTAX = re.compile(r"[\\,]|(?<==)>|^#")


def format_of(path: str | os.PathLike[str]) -> str | None:
    """The format that the file's extension implies, if any."""
    return _FORMAT_OF_SUFFIX.get(Path(path).suffix.lower())


def export_lines(senses: Iterable[Sense], format: str) -> Iterator[str]:
    """The senses as lines without their ends, lazily and in order."""
    if format not in _WRITERS:
        raise AcrolexError(f"unknown format {format!r}; use one of {', '.join(_WRITERS)}")
    return _WRITERS[format](senses)


def export_file(senses: Iterable[Sense], path: str | os.PathLike[str], format: str | None) -> None:
    """Write the senses in UTF-8. The file is replaced only when all are written."""
    format = format or format_of(path)
    if format is None:
        raise AcrolexError(
            f"{path}: its extension implies no format; give one of {', '.join(_WRITERS)}"
        )
    lines = export_lines(senses, format)
    with atomic_write(path) as stream:
        stream.writelines(f"{line}\n".encode() for line in lines)


def _table_lines(senses: Iterable[Sense]) -> Iterator[str]:
    senses = iter(senses)
    first = list(islice(senses, 1))
    ranked = any(sense.score is not None for sense in first)
    figures = ("Count", "Score") if ranked else ("Count",)
    rows = (
        (
            sense.short,
            sense.long,
            f"{sense.count:,}",
            *([f"{sense.score or 0:.2f}"] if ranked else []),
            ", ".join(["(glossary)"] * sense.curated + [*sense.sources[:_SOURCES_IN_TABLE]]),
        )
        for sense in chain(first, senses)
    )
    header = ("Short form", "Long form", *figures, "Sources")
    return align(header, rows, numeric=range(2, 2 + len(figures)))


def _jsonl_lines(senses: Iterable[Sense]) -> Iterator[str]:
    return (json_line({field: getattr(sense, field) for field in _FIELDS}) for sense in senses)


def _csv_lines(senses: Iterable[Sense]) -> Iterator[str]:
    rows = (
        (s.short, s.long, s.count, "true" if s.curated else "false", s.score, "; ".join(s.sources))
        for s in senses
    )
    return delimited_lines(_FIELDS, rows, ",")


def _synonym_lines(senses: Iterable[Sense]) -> Iterator[str]:
    # A line for each sense, or the meanings of one acronym would be synonyms of each other.
    for sense in senses:
        forms = (sense.short, sense.long)
        # One term that its analyser reduces to nothing makes Solr refuse the whole file.
        if all(any(map(str.isalnum, form)) for form in forms):
            yield ", ".join(map(_solr_term, forms))


def _solr_term(form: str) -> str:
    return _SOLR_SYNTAX.sub(r"\\\g<0>", printable(" ".join(form.split())))


_WRITERS: dict[str, Callable[[Iterable[Sense]], Iterator[str]]] = {
    "table": _table_lines,
    "jsonl": _jsonl_lines,
    "csv": _csv_lines,
    "synonyms": _synonym_lines,
}
