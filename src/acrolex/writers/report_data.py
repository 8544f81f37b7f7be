"""What the report's script is given. Offsets are in code points, as everywhere else."""

import re
from collections.abc import Sequence

from acrolex.records import Document
from acrolex.usage.checks import check
from acrolex.usage.folding import long_key, short_key
from acrolex.usage.glossary import build_glossary
from acrolex.usage.mentions import Usage
from acrolex.writers.places import place_words

_SURROGATE = re.compile("[\ud800-\udfff]")


class _Entries:
    """Numbers the glossary's entries, so that every variant of a pair finds its own."""

    def __init__(self) -> None:
        self.rows: list[dict[str, object]] = []
        self._numbers: dict[tuple[str, str], int] = {}

    def number(self, short: str, long: str | None) -> int:
        key = short_key(short), long_key(long) if long else ""
        if key not in self._numbers:
            self._numbers[key] = len(self.rows)
            self.rows.append({"short": short, "long": long or None, "key": key[0]})
        return self._numbers[key]


def report_data(analysed: Sequence[tuple[Document, Usage]]) -> dict[str, object]:
    entries = _Entries()
    for entry in build_glossary(analysed):
        entries.number(entry.short, entry.long)
    documents = [_document(document, usage, entries) for document, usage in analysed]
    findings = [
        {
            "document": number,
            "rule": finding.rule,
            "message": finding.message,
            "span": finding.span,
        }
        for number, each in enumerate(analysed)
        for finding in check([each])
    ]
    return {"documents": documents, "entries": entries.rows, "findings": findings}


def _document(document: Document, usage: Usage, entries: _Entries) -> dict[str, object]:
    numbers = {pair: number for number, pair in enumerate(usage.pairs)}
    pair_places = document.places([pair.short_span[0] for pair in usage.pairs])
    use_places = document.places([mention.span[0] for mention in usage.mentions])
    return {
        "id": document.id,
        # Two stray halves side by side would be one character to a browser, and shift the rest.
        "text": _SURROGATE.sub("\ufffd", document.text),
        "pairs": [
            {
                "short": pair.short,
                "long": pair.long,
                "shortSpan": pair.short_span,
                "longSpan": pair.long_span,
                "entry": entries.number(pair.short, pair.long),
                "place": place_words(place),
            }
            for pair, place in zip(usage.pairs, pair_places, strict=True)
        ],
        "uses": [
            {
                "span": mention.span,
                "origin": mention.origin,
                "pair": numbers.get(source) if source else None,
                "entry": entries.number(mention.short, mention.long),
                "place": place_words(place),
            }
            for mention, source, place in zip(
                usage.mentions, usage.sources, use_places, strict=True
            )
        ],
    }
