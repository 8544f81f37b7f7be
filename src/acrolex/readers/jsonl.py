"""JSON Lines: one document a line, streamed."""

import io
import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import decode, opening_text, undecodable, wide_encoding
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document

Record = dict[str, Any]
Parsed = TypeVar("Parsed")

_MAX_REPORTED_LINES = 20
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
    return read_records(source, options, to_document)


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
    for number, line in enumerate(_lines(source, encoding, options.max_bytes), 1):
        where = f"{source.name}:{number}"
        try:
            if line is None:
                raise options.too_large(where)
            if not line.isascii():
                line = line if encoding else decode(line.encode("latin-1"), where)
                line = line.removeprefix("\ufeff")
            if line and not line.isspace():
                yield convert(_to_record(line, where), where)
        except AcrolexError as error:
            bad_lines += 1
            if bad_lines <= _MAX_REPORTED_LINES:
                options.on_error(error)
    if bad_lines > _MAX_REPORTED_LINES:
        unreported = bad_lines - _MAX_REPORTED_LINES
        options.on_error(AcrolexError(f"{source.name}: more bad lines skipped: {unreported}"))


def _lines(source: Source, encoding: str | None, limit: int) -> Iterator[str | None]:
    """Yield each line, or None for one past the limit, which is never held whole."""
    # Latin-1 keeps the bytes as they are, so that each line can be decoded by itself.
    with io.TextIOWrapper(source.stream, encoding or "latin-1") as stream:
        try:
            while line := stream.readline(limit + 1):
                if len(line) <= limit or line.endswith("\n"):
                    yield line
                    continue
                yield None
                while line and not line.endswith("\n"):
                    line = stream.readline(io.DEFAULT_BUFFER_SIZE)
        except UnicodeError as error:
            raise undecodable(source.name, stream.encoding) from error


def _to_record(line: str, where: str) -> Record:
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


def to_document(record: Record, where: str) -> Document:
    if "text" not in record:
        fields = ", ".join(name[:30] for name in list(record)[:8]) or "none"
        raise AcrolexError(
            f'{where}: no "text" field (it has: {fields}); put the document in a field named "text"'
        )
    text, name = record["text"], record.get("id")
    if not isinstance(text, str):
        raise wrong_type(where, '"text"', text, "a string")
    if name is None:
        return Document(where, text)
    if type(name) not in (str, int, float):
        raise wrong_type(where, '"id"', name, "a string or a number")
    return Document(str(name), text)


def wrong_type(where: str, what: str, value: object, wanted: str) -> AcrolexError:
    return AcrolexError(f"{where}: {what} is {_JSON_TYPES[type(value)]}; it must be {wanted}")
