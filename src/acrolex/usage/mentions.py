"""Finds every use of an acronym in a document, and gives each its meaning."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from acrolex.engine.words import Grammar, Words, make_mention
from acrolex.languages import load_languages
from acrolex.markup import regions_of
from acrolex.records import Document, Mention, Pair, Span
from acrolex.usage import shapes
from acrolex.usage.folding import short_key, singular
from acrolex.usage.spelling import spelled_out

_FIRST_WORD = re.compile(r"[^\W_]+")
# Shorter ones, such as US and WHO, are often ordinary words as well as acronyms.
_SHORTEST_SHOUTED = 4


@dataclass(frozen=True, slots=True)
class Usage:
    """A document's definitions and mentions. `sources` has the pair behind each mention, if any."""

    pairs: list[Pair]
    mentions: list[Mention]
    sources: list[Pair | None]


class _Definitions:
    """A document's pairs, by how their short forms are written."""

    def __init__(self, pairs: list[Pair]) -> None:
        self.by_start = {pair.short_span[0]: pair for pair in pairs}
        self.by_key: dict[str, list[Pair]] = {}
        self.by_first_word: dict[str, list[tuple[str, str]]] = {}
        for pair in pairs:
            key, stem = short_key(pair.short), singular(pair.short)
            self.by_key.setdefault(key, []).append(pair)
            first = _FIRST_WORD.match(stem)
            for word in (first[0], first[0] + "s") if first else ():
                stems = self.by_first_word.setdefault(word, [])
                if (stem, key) not in stems:
                    stems.append((stem, key))
        self._starts = {
            key: [pair.short_span[0] for pair in same] for key, same in self.by_key.items()
        }

    def simple_words(self) -> dict[str, Pair]:
        """The words that are all of a form with one definition, and begin no other form."""
        return {
            word: self.by_key[key][0]
            for word, ((stem, key), *others) in self.by_first_word.items()
            if not others and len(stem) > 1 and stem.isalnum() and len(self.by_key[key]) == 1
        }

    def nearest(self, key: str, start: int) -> Pair:
        """The last definition before `start`, or else the first."""
        same = self.by_key[key]
        return (
            same[0] if len(same) == 1 else same[max(bisect_right(self._starts[key], start) - 1, 0)]
        )

    def written_at(self, text: str, start: int, word: str) -> tuple[int, str] | None:
        """The end and key of the longest defined form that starts with that word."""
        best = None
        for stem, key in self.by_first_word.get(word, ()):
            if text.startswith(stem, start):
                end = start + len(stem)
                end += len(stem) > 1 and text[end : end + 1] == "s"
                if not text[end : end + 1].isalnum() or text[end] >= "\u3040":
                    best = max(best or (0, ""), (end, key))
        return best


@cache
def _grammar() -> Grammar:
    return Grammar(load_languages("auto"))


def _is_letter_in_prose(text: str, start: int, end: int) -> bool:
    """As the article "A", the pronoun "I", an initial, or the s of "it's"."""
    follows = text[end : end + 2]
    return (
        (text[start] in "AaI" and follows[:1] == " ")
        or (
            follows[:1] == "."
            and text[start].isupper()
            and not text[end + 1 : end + 3].strip()[:1].isupper()
            and follows != "."
        )
        or text[start - 1 : start] in ("'", "’", ".", "&", ":")
        or follows[:1] == "&"
    )


def find_usage(
    document: Document, pairs: list[Pair], is_listed: Callable[[str], object] | None = None
) -> Usage:
    """The mentions in the document, given the pairs that it defines.

    `is_listed` vouches for an acronym that is also an ordinary word, as FISH is.
    """
    text = document.text
    definitions = _Definitions(pairs)
    words = Words(text, _grammar())
    code = regions_of(document, ("code",)) if document.regions else ()
    headings = regions_of(document, ("heading",)) if document.regions else ()
    found: list[tuple[Span, Pair | str]] = [
        (pair.short_span, pair) for pair in definitions.by_start.values()
    ]
    undefined: dict[str, Span] = {}
    taken = sorted((pair.short_span for pair in pairs), reverse=True)
    addresses = shapes.has_addresses(text)
    done = 0
    # Most words stand free and are one whole form, so their reading can be reused.
    simple = definitions.simple_words()
    for start, end, word, free_standing, loud in words.notable(definitions.by_first_word):
        while taken and taken[-1][0] <= start:
            done = max(done, taken.pop()[1])
        if start < done or start in code:
            continue
        # Among words in capitals, even WHO is a word; and US$ is a currency.
        if (loud and shapes.is_shouted(text, (start, end))) or (
            not free_standing and text[end : end + 1] == "$"
        ):
            continue
        if word in simple and free_standing:
            found.append(((start, end), simple[word]))
            continue
        written = word in definitions.by_first_word and definitions.written_at(text, start, word)
        if written:
            end, key = written
        elif word.islower():
            continue
        else:
            if not free_standing and text[end : end + 1] in "-‐‑.&/":
                end = _undefined_end(text, start, end, definitions)
                word = text[start:end]
            key = short_key(word)
        span = (start, end)
        if taken and taken[-1][0] < end:
            continue
        doubtful = not free_standing and (addresses or text[end : end + 1] == ".")
        if doubtful and shapes.is_in_address(text, span):
            continue
        if key in definitions.by_key:
            if end - start > 1 or not _is_letter_in_prose(text, start, end):
                found.append((span, definitions.nearest(key, start)))
                done = end
        elif shapes.has_acronym_shape(word) and start not in headings:
            short = singular(word)
            undefined.setdefault(short, span)
            found.append((span, short))
            done = end
    found.sort(key=itemgetter(0))
    return _with_meanings(text, words, pairs, found, undefined, is_listed)


def _undefined_end(text: str, start: int, end: int, definitions: _Definitions) -> int:
    """The whole of "SARS-CoV-2", but not of "CT-MRI" where MRI is defined."""
    whole = max(shapes.extent(text, start), end)
    return end if text[end + 1 : whole] in definitions.by_first_word and whole - end > 2 else whole


def _with_meanings(
    text: str,
    words: Words,
    pairs: list[Pair],
    found: list[tuple[Span, Pair | str]],
    undefined: dict[str, Span],
    is_listed: Callable[[str], object] | None,
) -> Usage:
    spelled = spelled_out(text, words, undefined) if undefined else {}
    wordlike = [
        short
        for short in undefined
        if len(short) >= _SHORTEST_SHOUTED
        and short.isalpha()
        and short.isupper()
        and short not in spelled
    ]
    ordinary = words.also_in_small_letters(wordlike) if wordlike else set()
    if is_listed is not None:
        ordinary = {word for word in ordinary if not is_listed(word)}
    mentions: list[Mention] = []
    sources: list[Pair | None] = []
    for span, meaning in found:
        if isinstance(meaning, Pair):
            source: Pair | None = meaning
            mention = make_mention(meaning.short, span, meaning.long, "defined", meaning.score)
        elif source := spelled.get(meaning):
            mention = make_mention(meaning, span, source.long, "spelled-out", source.score)
        elif meaning in ordinary:
            continue
        else:
            mention = make_mention(meaning, span, None, "unknown", 0.0)
        mentions.append(mention)
        sources.append(source)
    return Usage(pairs, mentions, sources)
