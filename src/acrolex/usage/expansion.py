"""Decide which uses of acronyms to spell out, and in what words."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from acrolex.markup import Stretches, regions_of
from acrolex.records import Document, Mention, Pair, Span
from acrolex.usage import expansion_wording as wording
from acrolex.usage.folding import long_key, short_key
from acrolex.usage.mentions import Usage

_ADDRESS = re.compile(r"(?:://|\bwww\.|\bdoi:)\S+|(?<![\w.+-])[\w.+-]++@[\w-]+\.\S+")
# No long form can take the ending of "EKG:t", or stand in "MRI.png", "MRI_scan" or "ISO-9001".
_ATTACHED = re.compile(r"[:.][a-zåäö]|_\w|-\d")
_ENGLISH = frozenset(("the", "of", "and", "is", "was", "with", "this", "we"))
_NOT_ENGLISH = frozenset(
    ("und", "der", "wird", "ist", "och", "og", "är", "les", "une", "est", "il", "el", "los", "una")
)


class Edit(NamedTuple):
    """Put `text` in place of `span`."""

    span: Span
    text: str


class Expansion(NamedTuple):
    """A use to spell out, and the change that the article before it then needs."""

    span: Span
    long: str
    article: Edit | None


class LongForms:
    """A document's meanings, as they would be written in the middle of a sentence."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._words = set(wording.words_in(text))
        self.english = len(self._words & _ENGLISH) >= len(self._words & _NOT_ENGLISH)

    def of(self, long: str, source: Pair | None) -> str:
        if self.english and source and wording.starts_sentence(self._text, source.long_span[0]):
            return wording.uncapitalised(long, self._words)
        return long


def expansions(
    document: Document, usage: Usage, *, first_only: bool = False, phrases: bool = False
) -> Iterator[Expansion]:
    """The uses to spell out, in order. `phrases` are not sentences, so they gain no capitals."""
    text = document.text
    forms = LongForms(text)
    not_prose = regions_of(document, ("code", "references"))
    addresses = Stretches(found.span() for found in _ADDRESS.finditer(text))
    definitions = Stretches(
        span for pair in usage.pairs for span in (pair.short_span, pair.long_span)
    )
    seen = set()
    for mention, source in zip(usage.mentions, usage.sources, strict=True):
        start, end = mention.span
        if (
            not mention.long
            or start in not_prose
            or start in addresses
            or _ATTACHED.match(text, end)
        ):
            continue
        if mention.origin == "spelled-out" and sum(map(str.isupper, mention.short)) < 2:
            continue  # words that fit "i.e." or "R" do so by chance
        meaning = short_key(mention.short), long_key(mention.long)
        if first_only and meaning in seen:
            continue
        seen.add(meaning)
        if start in definitions or _beside_long_form(text, mention.span, mention.long):
            continue
        long = forms.of(mention.long, source)
        article = None
        if forms.english:
            long = _in_number_of(text[start:end], mention, long)
            article = _article(text, start, long)
        if not phrases and _takes_punctuation(text, mention.span, long):
            continue
        if not phrases and wording.starts_sentence(text, start):
            long = wording.capitalised(long)
        yield Expansion(mention.span, long, article)


def edits_for(expansion: Expansion, *, keep_short: bool) -> list[Edit]:
    """The edits of one expansion, in order."""
    (start, end), long, article = expansion
    edits = [article] if article else []
    if keep_short:
        return [*edits, Edit((start, start), f"{long} ("), Edit((end, end), ")")]
    return [*edits, Edit((start, end), long)]


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The text with edits that do not overlap."""
    pieces = []
    at = 0
    for (start, end), new in sorted(edits, key=lambda edit: edit.span):
        pieces += [text[at:start], new]
        at = end
    return "".join([*pieces, text[at:]])


def _beside_long_form(text: str, span: Span, long: str) -> bool:
    """Is this a definition in all but name, such as one that an earlier run wrote?"""
    reach = 2 * len(long) + 10
    before = re.match(r"(?s)(.*\w)\s*[(\[,]\s*\Z", text[max(span[0] - reach, 0) : span[0]])
    after = re.match(r"(?s)\s*[(\[:=]\s*(.*)", text[span[1] : span[1] + reach])
    count = len(wording.words_in(long))
    sides = (
        wording.words_in(before[1])[-count:] if before else [],
        wording.words_in(after[1])[:count] if after else [],
    )
    key = long_key(" ".join(wording.words_in(long)))
    return any(side and long_key(" ".join(side)) == key for side in sides)


def _takes_punctuation(text: str, span: Span, long: str) -> bool:
    """The stop of "U.S." may end its sentence, and the apostrophe of "ROIs'" needs the s."""
    after = text[span[1] : span[1] + 4]
    if text[span[1] - 1] == ".":
        return not after.strip() or after.lstrip()[0].isupper()
    return text[span[1] - 1] == "s" and after[:1] in ("'", "’") and not long.endswith("s")


def _in_number_of(written: str, mention: Mention, long: str) -> str:
    plural = written.endswith("s")
    return long if plural == mention.short.endswith("s") else wording.in_number(long, plural=plural)


def _article(text: str, offset: int, long: str) -> Edit | None:
    span = wording.article_before(text, offset)
    article = wording.article_for(long)
    if not span or not article or text[slice(*span)].lower() == article:
        return None
    return Edit(span, text[span[0]] + article[1:])
