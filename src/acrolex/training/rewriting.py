"""Rewrites bracketed gold pairs in the forms that corpora seldom have, within their own text."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from acrolex.languages.lexicon import Entries
from acrolex.records import GoldPair, LabelledDocument

_ANY_LANGUAGE = ("{long}, {short},", "{long} – {short} –", "{short} – {long} –", "{short}, {long},")
_ENGLISH = (
    "{long}, or {short},",
    "{short}, or {long},",
    "{long}, abbreviated {short},",
    "{long}, also known as {short},",
    "{long}, hereinafter “{short}”,",
    "{long} is called {short}",
    "{short}, short for {long},",
    "{short} stands for {long}",
    '"{short}" means {long}',
    "{short} = {long}",
)
_BRACKETED = ("{long} ({short})", "{long} ({short})", "{short} ({long})")
# How an entry is written, and what parts it from the next.
_LISTS = (
    ("{short}, {long}", "; "),
    ("{short} = {long}", "; "),
    ("{short}={long}", ", "),
    ("{short}: {long}", "; "),
    ("{short}: {long}", "\n"),
    ("{short}\t{long}", "\n"),
    ("{short:10}  {long}", "\n"),
    ("{short} {long}", "\n"),
    ("- {short} – {long}", "\n"),
    ("| {short} | {long} |", "\n"),
    ("{long}\t{short}", "\n"),
    ("{long}, {short}", "; "),
)
_HEADINGS = ("", "", "Abbreviations:", "List of acronyms", "Note.")
_BEFORE, _AFTER = 600, 800
# For each pair that can be rewritten. More would make the model expect such forms everywhere.
_REWRITTEN_SHARE = 0.2
_LEXICON_SHARE = 0.08
_LISTS_SHARE = 0.04


@dataclass(frozen=True, slots=True)
class Rewritten:
    """A made-up document. Only the sites between `start` and `end` are known to be labelled."""

    document: LabelledDocument
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class _Setting:
    before: str
    pair: GoldPair
    after: str

    def holding(self, pair: GoldPair, frames: Sequence[str], chance: random.Random) -> Rewritten:
        written = chance.choice(frames).format(short=pair.short, long=pair.long)
        if not self.after[:1].isspace():
            written = written.rstrip(", –")
        text = self.before + written + self.after.replace(self.pair.short, pair.short)
        start = len(self.before)
        return Rewritten(LabelledDocument("", text, (pair,)), start, start + len(written))


def rewrite(documents: Sequence[LabelledDocument], lexicon: Entries, seed: int) -> list[Rewritten]:
    """Appositions, cue phrases and lists from the documents' pairs, and uses of the lexicon's."""
    chance = random.Random(seed)
    settings = [setting for document in documents for setting in _settings(document)]

    def some(share: float) -> list[_Setting]:
        return chance.sample(settings, int(share * len(settings)))

    made = []
    for setting in some(_REWRITTEN_SHARE):
        english = re.search(r"\b(the|of|and)\b", setting.before + setting.after)
        made.append(
            setting.holding(setting.pair, _ANY_LANGUAGE + (_ENGLISH if english else ()), chance)
        )
    for setting in some(_LEXICON_SHARE if lexicon else 0):
        made.append(
            setting.holding(GoldPair(*chance.choice(lexicon)), _BRACKETED + _ANY_LANGUAGE, chance)
        )
    for _ in some(_LISTS_SHARE):
        made.append(
            _as_list([each.pair for each in chance.sample(settings, chance.randint(2, 6))], chance)
        )
    return made


def _settings(document: LabelledDocument) -> Iterator[_Setting]:
    text = document.text
    for pair in document.pairs:
        written = f"{pair.long} ({pair.short})"
        start = text.find(written)
        if start >= 0 and len(pair.short) > 1:
            end = start + len(written)
            yield _Setting(text[max(0, start - _BEFORE) : start], pair, text[end : end + _AFTER])


def _as_list(pairs: list[GoldPair], chance: random.Random) -> Rewritten:
    entry, separator = chance.choice(_LISTS)
    entries = separator.join(entry.format(short=pair.short, long=pair.long) for pair in pairs)
    on_lines = separator == "\n"
    heading = chance.choice(_HEADINGS)
    text = (f"{heading}\n{entries}\n" if on_lines else f"{heading} {entries}.").lstrip()
    return Rewritten(LabelledDocument("", text, tuple(pairs)), 0, len(text))
