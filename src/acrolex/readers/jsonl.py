"""JSON Lines: one document a line, streamed."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import opening_text, wide_encoding
from acrolex.readers.fields import choose_fields
from acrolex.readers.lines import MAX_REPORTED_LINES, bounded_lines, decode_line
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document, Place

Record = dict[str, Any]
Parsed = TypeVar("Parsed")

_USUAL = ReadOptions()
_WHOLE_FILE_JSON = re.compile(r"\[\s*\{|\{[ \t]*[\r\n]\s*\"")
_JSON_TYPES = {
    dict: "an object",
    list: "a list",
    str: "a string",
    int: "a number",
    float: "a number",
    bool: "true or false",
    type(None): "null",
}
# Not strict, so that a raw tab in a text is read as a tab.
_parse_json = json.JSONDecoder(strict=False).decode


def read_jsonl(source: Source, options: ReadOptions) -> Iterator[Document]:
    return read_records(source, options, partial(to_document, options=options))


def read_records(
    source: Source, options: ReadOptions, convert: Callable[[Record, str], Parsed]
) -> Iterator[Parsed]:
    """Yield `convert(record, "file:line")` for each line, and report the lines that fail."""
    if _WHOLE_FILE_JSON.match(opening_text(source, options.encoding)):
        raise AcrolexError(
            f"{source.name}: is one JSON value, not JSON Lines; put each document on a line of "
            "its own (jq -c does that)"
        )
    encoding = options.encoding or wide_encoding(source.head)
    bad_lines = 0
    for number, line in enumerate(bounded_lines(source, encoding, options.max_bytes), 1):
        where = f"{source.name}:{number}"
        try:
            if line is None:
                raise options.too_large(where)
            line = decode_line(line, where, encoding)
            if line and not line.isspace():
                yield convert(to_record(line, where), where)
        except AcrolexError as error:
            bad_lines += 1
            if bad_lines <= MAX_REPORTED_LINES:
                options.on_error(error)
    if bad_lines > MAX_REPORTED_LINES:
        unreported = bad_lines - MAX_REPORTED_LINES
        options.on_error(AcrolexError(f"{source.name}: more bad lines skipped: {unreported}"))


def to_record(line: str, where: str) -> Record:
    try:
        record = _parse_json(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.pos + 1}"
        raise AcrolexError(
            f"{where}: not valid JSON ({cause}); write one whole object on each line"
        ) from error
    except (ValueError, RecursionError) as error:
        raise AcrolexError(
            f"{where}: the JSON nests too deeply or has an endless number; remove that field"
        ) from error
    if not isinstance(record, dict):
        raise wrong_type(where, "the line", record, 'an object such as {"text": "..."}')
    return record


def to_document(record: Record, where: str, options: ReadOptions = _USUAL) -> Document:
    if "text" in record and "id" in record and not (options.text_field or options.id_field):
        text_field, id_field = "text", "id"
    else:
        text_field, chosen = choose_fields(record, options, where)
        id_field = chosen or "id"
    text, name = record[text_field], record.get(id_field)
    if not isinstance(text, str):
        raise wrong_type(where, f'"{text_field}"', text, "a string")
    if name is not None and type(name) not in (str, int, float):
        raise wrong_type(where, f'"{id_field}"', name, "a string or a number")
    place = Place(line=int(where.rpartition(":")[2]))
    return Document(where if name is None else str(name), text, ((0, place),))


def wrong_type(where: str, what: str, value: object, wanted: str) -> AcrolexError:
    return AcrolexError(f"{where}: {what} is {_JSON_TYPES[type(value)]}; it must be {wanted}")
