"""Splits a text into sentences of words, and keeps the punctuation between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from acrolex.engine.cleaning import INVISIBLE

# Longer words and gaps are data or layout. Ending the sentence there bounds every search.
LONGEST_RUN = 100

_LETTERS = rf"[^\W_](?:[^\W_]|[\u0300-\u036f{INVISIBLE}])*+"
_DOTTED_INITIALS = r"(?:[^\W\d_]\.){2,10}"
_WORD = re.compile(
    rf"{_DOTTED_INITIALS}|{_LETTERS}(?:(?:[-‐\xad]?(?<=[-‐\xad])\r?\n|[-‐‑/'’&]){_LETTERS})*+"
)
_FULL_STOP = re.compile(r"[.?!]\S*\s")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n|\u2029")


class Word(NamedTuple):
    """A word's span, with the punctuation on each side of it and no white space."""

    start: int
    end: int
    before: str
    after: str


def sentences(text: str) -> Iterator[list[Word]]:
    sentence: list[Word] = []
    matches = _WORD.finditer(text)
    word = next(matches, None)
    before = _punctuation(text[: word.start()]) if word else ""
    while word:
        following = next(matches, None)
        gap = text[word.end() : following.start() if following else len(text)]
        after = _punctuation(gap)
        overlong = word.end() - word.start() > LONGEST_RUN
        if not overlong:
            sentence.append(Word(word.start(), word.end(), before, after))
        if not following or overlong or _ends_sentence(gap, text[following.start()]):
            yield sentence
            sentence = []
        word, before = following, after


def _punctuation(gap: str) -> str:
    return "".join(gap.split())


def _ends_sentence(gap: str, next_character: str) -> bool:
    return (
        len(gap) > LONGEST_RUN
        or bool(_BLANK_LINE.search(gap))
        or (next_character.isupper() and bool(_FULL_STOP.search(gap)))
    )
