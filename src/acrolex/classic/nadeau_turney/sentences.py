"""Splits a text into sentences of tokens, and tokens into words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from acrolex.classic.nadeau_turney.tagging import PartOfSpeech, tag
from acrolex.engine.cleaning import INVISIBLE

_WORD = rf"[^\W_]+(?:[\u0300-\u036f{INVISIBLE}]+[^\W_]*)*"
_WORDS = re.compile(_WORD)
# Initials keep their stops. Other tokens keep inner punctuation and a final charge or prime.
_TOKENS = re.compile(
    rf"(?:[^\W\d_]\.){{2,}}(?!\w)"
    rf"|{_WORD}(?:(?:['’′+]?[-‐‑–/]|[.&_'’′+]|(?<=\d),(?=\d)){_WORD})*\+*"
    rf"|[^\s{INVISIBLE}]"
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[^\sa-z(\[])|\n[ \t\r]*\n|\u2029")
# An endless sentence is tagged in pieces, and only where a tag is asked for.
_TAGGED_AT_ONCE = 100


class Token(NamedTuple):
    """A punctuation mark, or words joined by punctuation, such as "IL-2"."""

    text: str
    start: int
    end: int


class Word(NamedTuple):
    """A run of letters and digits, with the index of the token that holds it."""

    text: str
    start: int
    end: int
    token: int


class Sentence:
    """A sentence's tokens and words. Offsets are into the whole text."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text = text
        self.tokens = [Token(each[0], *each.span()) for each in _TOKENS.finditer(text, start, end)]
        self.words: list[Word] = []
        # The words of token i are words[first_word[i] : first_word[i + 1]].
        self.first_word = [0]
        for index, token in enumerate(self.tokens):
            for each in _WORDS.finditer(text, token.start, token.end):
                self.words.append(Word(each[0], each.start(), each.end(), index))
            self.first_word.append(len(self.words))
        self._tags: dict[int, list[PartOfSpeech]] = {}

    def token_text(self, index: int) -> str:
        """The token's text, or nothing beyond the sentence's ends."""
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def part_of_speech(self, index: int) -> PartOfSpeech:
        piece, place = divmod(index, _TAGGED_AT_ONCE)
        if piece not in self._tags:
            tokens = self.tokens[index - place : index - place + _TAGGED_AT_ONCE]
            self._tags[piece] = tag([token.text for token in tokens])
        return self._tags[piece][place]


def sentences(text: str) -> Iterator[Sentence]:
    start = 0
    for boundary in _SENTENCE_END.finditer(text):
        yield Sentence(text, start, boundary.start())
        start = boundary.end()
    yield Sentence(text, start, len(text))
