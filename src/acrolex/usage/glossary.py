"""Merge the acronyms of one or many documents into a sorted list."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from acrolex.markup import regions_of
from acrolex.records import Document, Place
from acrolex.usage.check_lookalikes import asks_for_definition
from acrolex.usage.checks import needs_no_definition
from acrolex.usage.folding import long_key, short_key

if TYPE_CHECKING:
    from acrolex.usage.mentions import Usage

# The folded short form and long form. The second is None for an acronym with no known meaning.
_Key = tuple[str, str | None]


@dataclass(frozen=True, slots=True)
class Entry:
    """One meaning of an acronym.

    `count` includes the short form in each definition. `document` (an id) and `place` are those
    of the first definition, or of the first use if `undefined`. An undefined acronym has a `long`
    only if it is spelled out somewhere or a dictionary knows it. `conflict` marks each meaning of
    an acronym that is defined in more than one way.
    """

    short: str
    long: str | None
    count: int
    document: str
    place: Place
    conflict: bool
    undefined: bool


def build_glossary(documents_with_usage: Iterable[tuple[Document, "Usage"]]) -> list[Entry]:
    """Return the entries in alphabetical order. No document is kept once it is counted."""
    glossary = _Glossary()
    for document, usage in documents_with_usage:
        glossary.add(document, usage)
    return sorted(glossary.entries(), key=_alphabetical)


class _Glossary:
    def __init__(self) -> None:
        self._entries: dict[_Key, Entry] = {}
        self._counts: Counter[_Key] = Counter()
        self._latest_definition: dict[str, _Key] = {}
        # Those used at least once as an acronym, not as a name, a unit or a citation key.
        self._in_prose: set[str] = set()

    def add(self, document: Document, usage: "Usage") -> None:
        places = document.places([pair.short_span[0] for pair in usage.pairs])
        for pair, place in zip(usage.pairs, places, strict=True):
            self._define(Entry(pair.short, pair.long, 0, document.id, place, False, False))

        # Folding each spelling once keeps the work for each mention small.
        counts: Counter[_Key] = Counter()
        first_use: dict[_Key, int] = {}
        references = regions_of(document, ("references",))
        for mention in usage.mentions:
            if (
                mention.short not in self._in_prose
                and mention.span[0] not in references
                and asks_for_definition(document.text, mention, defined=False)
            ):
                self._in_prose.add(mention.short)
            counts[mention.short, mention.long] += 1
            first_use.setdefault((mention.short, mention.long), mention.span[0])
        places = document.places(list(first_use.values()))
        for (short, long), place in zip(first_use, places, strict=True):
            key = _key(short, long)
            if long is None:
                key = self._latest_definition.get(key[0], key)
            self._entries.setdefault(key, Entry(short, long, 0, document.id, place, False, True))
            self._counts[key] += counts[short, long]

    def _define(self, entry: Entry) -> None:
        key = _key(entry.short, entry.long)
        self._latest_definition[key[0]] = key
        known = self._entries.get(key)
        if known is None or known.undefined:
            self._entries[key] = entry
        elif _is_plural(known.short) and not _is_plural(entry.short):
            self._entries[key] = replace(known, short=entry.short, long=entry.long)

    def entries(self) -> Iterator[Entry]:
        defined = [key for key, entry in self._entries.items() if not entry.undefined]
        meanings = Counter(short for short, _ in defined)
        # Uses that come before any meaning take the first one, as they do within a document.
        first_meaning: dict[str, _Key] = {}
        for key in [*defined, *self._entries]:
            if key[1] is not None:
                first_meaning.setdefault(key[0], key)
        wanted = {short_key(short) for short in self._in_prose if not needs_no_definition(short)}
        for key, entry in self._entries.items():
            short, long = key
            if long is None and short in first_meaning:
                continue
            if entry.undefined and short not in wanted:
                continue
            early = self._counts[short, None] if first_meaning.get(short) == key else 0
            conflict = not entry.undefined and meanings[short] > 1
            yield replace(entry, count=self._counts[key] + early, conflict=conflict)


def _key(short: str, long: str | None) -> _Key:
    return short_key(short), None if long is None else long_key(long)


def _is_plural(short: str) -> bool:
    return short.endswith("s") and short_key(short) == short_key(short[:-1])


def _alphabetical(entry: Entry) -> tuple[str, str, bool, str]:
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", entry.short).casefold())
    return "".join(letters), short_key(entry.short), entry.undefined, (entry.long or "").casefold()
