"""Labelled JSON Lines: each document has its `pairs`, or only unpaired `long_spans`."""

from typing import Any

from acrolex.errors import AcrolexError
from acrolex.readers.gold import Corpus, without_stale_spans
from acrolex.readers.jsonl import Record, read_records, to_document, wrong_type
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import GoldPair, LabelledDocument, Span


def read_labelled_jsonl(source: Source, options: ReadOptions) -> Corpus:
    label_field = ""

    def convert(record: Record, where: str) -> LabelledDocument:
        nonlocal label_field
        if "pairs" in record and "text" not in record:
            raise AcrolexError(f'{where}: has pairs but no "text"; extract with --with-text')
        document = to_document(record, where)
        # The first labelled line decides how the whole file is scored.
        field = label_field or ("long_spans" if _is_unpaired(record) else "pairs")
        if field not in record:
            raise AcrolexError(
                f'{where}: no "{field}" field; list the labels there, or [] if there are none'
            )
        if not isinstance(record[field], list):
            raise wrong_type(where, f'"{field}"', record[field], "a list")
        label_field = field
        to_label = _to_pair if field == "pairs" else _to_long_form
        labels = tuple(to_label(each, document.text, where) for each in record[field])
        return LabelledDocument(document.id, document.text, labels)

    documents = tuple(read_records(source, options, convert))
    return Corpus(source.name, documents, long_only=label_field == "long_spans")


def _is_unpaired(record: Record) -> bool:
    return "long_spans" in record and "pairs" not in record


def _to_pair(value: Any, text: str, where: str) -> GoldPair:
    if not isinstance(value, dict):
        raise wrong_type(where, "a pair", value, 'an object with "short" and "long"')
    for field in ("short", "long"):
        if not isinstance(value.get(field), str) or not value[field].strip():
            raise AcrolexError(f'{where}: a pair lacks its "{field}" form; give it as a string')
    short_span, long_span = (
        None if value.get(field) is None else _to_span(value[field], field, where)
        for field in ("short_span", "long_span")
    )
    pair = GoldPair(value["short"].strip(), value["long"].strip(), short_span, long_span)
    return without_stale_spans(pair, text, discontinuous=value.get("discontinuous") is True)


def _to_long_form(value: Any, text: str, where: str) -> GoldPair:
    start, end = _to_span(value, "long_spans", where)
    if not 0 <= start < end <= len(text):
        raise AcrolexError(
            f"{where}: the span [{start}, {end}] is not within the text's {len(text)} characters; "
            "count offsets in code points"
        )
    return GoldPair("", text[start:end], None, (start, end))


def _to_span(value: Any, field: str, where: str) -> Span:
    if not (isinstance(value, list) and len(value) == 2 and all(map(_is_whole, value))):
        raise AcrolexError(f'{where}: bad span in "{field}"; write two whole numbers, [start, end]')
    return int(value[0]), int(value[1])


def _is_whole(value: object) -> bool:
    # Data frames write 12 as 12.0.
    return type(value) is int or (type(value) is float and value.is_integer())
