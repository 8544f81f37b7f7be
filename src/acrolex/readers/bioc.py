"""BioC, as XML or JSON. Each passage lies in the text at the offset that the file gives it."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from acrolex.errors import AcrolexError
from acrolex.readers.builder import Builder
from acrolex.readers.jsonl import wrong_type
from acrolex.readers.safe_xml import Dialect, Element, read_elements
from acrolex.readers.source import ReadOptions, Source
from acrolex.readers.text import decoded
from acrolex.records import Document, Place

BIOC = Dialect("BioC", ("document",), ("collection",))

_MAX_PADDING = 1_000_000
_HEADING_TYPE = re.compile(r"front|(abstract_)?title(_\d+)?|document title")
_REFERENCE_TYPES = {"ref", "references section"}
_TYPE_INFONS = ("type", "section_type", "iao_name_1")
_WANTED: dict[type, str] = {str: "a string", list: "a list", dict: "an object"}
_VALUE_START = re.compile(r"\S")


@dataclass(frozen=True, slots=True)
class _Passage:
    """`pieces` are the offset and text of the passage, or of each of its sentences."""

    pieces: list[tuple[int, str]]
    infons: dict[str, Any]

    @property
    def region(self) -> str | None:
        types = {str(self.infons.get(key)).lower() for key in _TYPE_INFONS}
        if types & _REFERENCE_TYPES:
            return "references"
        return "heading" if any(map(_HEADING_TYPE.fullmatch, types)) else None


def read_bioc_xml(source: Source, options: ReadOptions) -> Iterator[Document]:
    return read_elements(source, options, BIOC, _from_xml)


def read_bioc_json(source: Source, options: ReadOptions) -> Iterator[Document]:
    for number, record in enumerate(_json_documents(source, options), 1):
        try:
            document = _from_json(record, f"{source.name}: document {number}")
        except AcrolexError as error:
            options.on_error(error)
        else:
            yield document


def whole_number(value: str, where: str) -> int:
    try:
        return int(value)
    except ValueError as error:
        raise AcrolexError(
            f"{where}: an offset or length is {value[:20]!r}; it must be a whole number"
        ) from error


def _lay_out(name: str, passages: Iterable[_Passage], where: str) -> Document:
    builder = Builder()
    padding = 0
    for number, passage in enumerate(passages, 1):
        for index, (offset, text) in enumerate(each for each in passage.pieces if each[1].strip()):
            gap = offset - builder.length
            padding += gap
            if gap < 0:
                raise AcrolexError(
                    f"{where}: passage {number} has offset {offset}, but the text before it ends "
                    f"at {builder.length}; count offsets from the start of the document"
                )
            if padding > _MAX_PADDING:
                raise AcrolexError(
                    f"{where}: the offsets leave more than {_MAX_PADDING:,} characters unused by "
                    f"passage {number}; correct them"
                )
            builder.add(("\n\n" if builder.length and not index else "")[:gap].ljust(gap))
            # Pretty-printers add white space after the text that its writer did not count.
            span = builder.add(text.rstrip(), Place(paragraph=number))
            if region := passage.region:
                builder.mark(span, region)
    return builder.finish(name.strip() or where)


def _from_xml(document: Element, where: str) -> Document:
    passages = []
    for passage in document.iter("passage"):
        parts = [passage] if passage.findtext("text", "").strip() else passage.iter("sentence")
        pieces = [
            (whole_number(part.findtext("offset", "0"), where), part.findtext("text", ""))
            for part in parts
        ]
        infons = {infon.get("key"): infon.text for infon in passage.iterchildren("infon")}
        passages.append(_Passage(pieces, infons))
    return _lay_out(document.findtext("id", ""), passages, where)


def _json_documents(source: Source, options: ReadOptions) -> Iterator[Any]:
    """Accept collections and documents: alone, in a list, or one after another."""
    text = decoded(source, options)
    decoder = json.JSONDecoder(strict=False)
    end = 0
    while start := _VALUE_START.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise AcrolexError(f"{source.name}: broken JSON ({error}); export it again") from error
        for each in value if isinstance(value, list) else [value]:
            is_collection = isinstance(each, dict) and "documents" in each
            yield from _field(each, "documents", list, source.name) if is_collection else [each]


def _from_json(document: Any, where: str) -> Document:
    if not isinstance(document, dict) or "passages" not in document:
        raise AcrolexError(f'{where}: has no "passages", so is not BioC; check the file\'s format')
    passages = []
    for passage in _field(document, "passages", list, where):
        has_text = _field(passage, "text", str, where).strip()
        pieces = []
        for part in [passage] if has_text else _field(passage, "sentences", list, where):
            text = _field(part, "text", str, where)
            pieces.append((whole_number(str(part.get("offset", 0)), where), text))
        passages.append(_Passage(pieces, _field(passage, "infons", dict, where)))
    name = document.get("id")
    if name is not None and type(name) not in (str, int):
        raise wrong_type(where, '"id"', name, "a string or a whole number")
    return _lay_out("" if name is None else str(name), passages, where)


def _field(record: Any, key: str, kind: type, where: str) -> Any:
    """The field's value, which is empty if the field is missing."""
    if not isinstance(record, dict):
        raise wrong_type(where, "a passage or sentence", record, "an object")
    value = record.get(key)
    if value is not None and not isinstance(value, kind):
        raise wrong_type(where, f'"{key}"', value, _WANTED[kind])
    return value or kind()
