"""Section 3.2: pairs each acronym with a definition, with parentheses or without."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from acrolex.classic.dannells import reduction
from acrolex.classic.dannells.conditions import (
    FORBIDDEN_IN_DEFINITION,
    is_acronym,
    is_definition,
    most_words,
)
from acrolex.classic.dannells.words import Word, sentences
from acrolex.engine.cleaning import clean
from acrolex.records import Pair

WINDOW_WORDS_PER_LETTER = 4
# A word this short may be a preposition or an article, which acronyms leave out.
LONGEST_MINOR_WORD = 3
# Two initials in a row are too often an accident.
FEWEST_UNMARKED_INITIALS = 3

_SETS_OFF = frozenset(",-–—=:")
_QUOTES = "\"'“”‘’«»"
_ENDS_ITEM = (")", "]", ",", ";")
_CONTENT_WORD = re.compile(rf"(?<!\S)\w{{{LONGEST_MINOR_WORD + 1},}}")


@dataclass(frozen=True, slots=True)
class Match:
    """An acronym and a definition that meet the conditions of 3.1, and the rules' decision.

    `distance` is 1 for neighbours, and `letters` is as in `Candidate.matches`.
    """

    pair: Pair
    in_parentheses: bool
    distance: int
    letters: tuple[tuple[int, int], ...]
    accepted: bool


def find_matches(text: str, reject: Collection[str], *, forward: bool) -> Iterator[Match]:
    """For each acronym in order, its accepted match, or else the first that the rules refused."""
    for words in sentences(text):
        for index, word in enumerate(words):
            enclosed = word.before.rstrip(_QUOTES).endswith(("(", "[")) and _ends_item(word)
            string = text[word.start : word.end]
            if is_acronym(string, reject, in_parentheses=enclosed):
                match = _Search(text, words, index).decide(enclosed=enclosed, forward=forward)
                if match:
                    yield match


class _Search:
    """The search round one acronym. Candidate strings are ranges of the sentence's words."""

    def __init__(self, text: str, words: Sequence[Word], index: int) -> None:
        self.text, self.words, self.index = text, words, index
        self.word = words[index]
        self.acronym = text[self.word.start : self.word.end]
        self.places = [at for at in range(self.word.start, self.word.end) if text[at].isalnum()]
        self.characters = _lower("".join(text[at] for at in self.places))
        self.limit = most_words(self.acronym)
        window = WINDOW_WORDS_PER_LETTER * sum(map(str.isalpha, self.acronym))
        self.before = range(max(index - window, 0), index)
        self.after = range(index + 1, min(index + 1 + window, len(words)))

    def decide(self, *, enclosed: bool, forward: bool) -> Match | None:
        refused = None
        for match in self._attempts(enclosed, forward):
            if match and match.accepted:
                return match
            refused = refused or match
        return refused

    def _attempts(self, enclosed: bool, forward: bool) -> Iterator[Match | None]:
        preceding = self._ending_at(self.index - 1, 0, across_punctuation=enclosed)
        following = self._starting_at(self.index + 1, len(self.words))
        opens = self.word.after.strip(_QUOTES) in ("(", "[")
        if enclosed:
            yield self._backward(preceding, True)
            yield self._backward(preceding, True, may_skip=len(self.characters) // 3)
        elif opens:
            if following and _ends_item(self.words[following[-1]]):
                yield self._backward(following, True)
            if forward:
                yield self._forward(following, True)
        if not enclosed:
            for last in (*reversed(self.before), *self.after):
                floor = self.before.start if last < self.index else self.after.start
                yield self._backward(self._ending_at(last, floor), False)
        if forward:
            for first in (*reversed(self.before), *(() if enclosed else self.after)):
                ceiling = self.index if first < self.index else self.after.stop
                yield self._forward(self._starting_at(first, ceiling), enclosed)
        yield self._unreduced(following if opens and not enclosed else preceding, enclosed or opens)

    def _ending_at(self, last: int, floor: int, *, across_punctuation: bool = False) -> range:
        first = last
        while first > max(floor, last + 1 - self.limit):
            gap = self.words[first].before
            if gap and not (across_punctuation and FORBIDDEN_IN_DEFINITION.isdisjoint(gap)):
                break
            first -= 1
        return range(max(first, floor), last + 1)

    def _starting_at(self, first: int, ceiling: int) -> range:
        stop = first + 1
        while stop < min(ceiling, first + self.limit) and not self.words[stop].before:
            stop += 1
        return range(first, min(stop, ceiling))

    def _string(self, string: range) -> str:
        return _lower(self.text[self.words[string[0]].start : self.words[string[-1]].end])

    def _backward(self, string: range, in_parentheses: bool, *, may_skip: int = 0) -> Match | None:
        if not string:
            return None
        offsets = reduction.backward(self.characters, self._string(string), may_skip=may_skip)
        return self._judge(string, offsets, in_parentheses, trim=False) if offsets else None

    def _forward(self, string: range, in_parentheses: bool) -> Match | None:
        if not string:
            return None
        offsets = reduction.forward(self.characters, self._string(string))
        return self._judge(string, offsets, in_parentheses, trim=True) if offsets else None

    def _unreduced(self, string: range, in_parentheses: bool) -> Match | None:
        """What a failed reduction leaves: the nearest words, one for each character."""
        count = len(self.characters)
        string = string[:count] if string.start > self.index else string[-count:]
        if not string:
            return None
        return self._match(string, self.words[string[0]].start, in_parentheses, ())

    def _judge(
        self, string: range, offsets: reduction.Offsets, in_parentheses: bool, *, trim: bool
    ) -> Match | None:
        origin = self.words[string[0]].start
        letters = tuple(
            (place, origin + offset)
            for place, offset in zip(self.places, offsets, strict=True)
            if offset is not None
        )
        start, last_matched = letters[0][1], letters[-1][1]
        kept = [
            index
            for index in string
            if self.words[index].end > start
            and not (trim and self.words[index].start > last_matched)
        ]
        string = range(kept[0], kept[-1] + 1)
        match = self._match(string, start, in_parentheses, letters)
        if match is None or not _stands_alone(match.pair):
            return match
        if in_parentheses and match.distance == 1 and len(letters) == len(offsets):
            return replace(match, accepted=True)
        return replace(match, accepted=self._convinces(match, string))

    def _convinces(self, match: Match, string: range) -> bool:
        """Whether a match holds that lacks the parentheses, a neighbour's place or a character."""
        start, end = match.pair.long_span
        definition = _lower(self.text[start:end])
        initials = "".join(self.text[self.words[index].start] for index in string)
        content = iter(self.characters)
        if not all(word[0] in content for word in _CONTENT_WORD.findall(definition)):
            return False
        last = self.words[string[-1]]
        if match.letters[-1][1] < last.start:
            return False
        if match.in_parentheses:
            return match.distance == 1 or bool(last.after)
        if start != self.words[string[0]].start:
            return False
        if string.start > self.index:
            set_off = match.distance == 1 and self.word.after in _SETS_OFF and bool(last.after)
        else:
            set_off = match.distance <= 2 and last.after in _SETS_OFF
        spelled = iter(_lower(initials))
        return set_off or (
            len(self.characters) >= FEWEST_UNMARKED_INITIALS
            and len(string) <= len(self.characters) + 1
            and all(character in spelled for character in self.characters)
        )

    def _match(
        self, string: range, start: int, in_parentheses: bool, letters: tuple[tuple[int, int], ...]
    ) -> Match | None:
        end = self.words[string[-1]].end
        short = clean(self.acronym)
        long = clean(self.text[start:end], short)
        if not is_definition(long, short):
            return None
        pair = Pair(short, long, (self.word.start, self.word.end), (start, end), 1.0)
        distance = max(string[0] - self.index, self.index - string[-1])
        return Match(pair, in_parentheses, distance, letters, accepted=False)


def _ends_item(word: Word) -> bool:
    return word.after.lstrip(_QUOTES).startswith(_ENDS_ITEM)


def _stands_alone(pair: Pair) -> bool:
    """A definition says more than its acronym, does not use it, and closes its brackets."""
    return (
        len(pair.long) > len(pair.short)
        and not re.search(rf"(?<!\w){re.escape(pair.short)}(?!\w)", pair.long)
        and all(pair.long.count(left) == pair.long.count(right) for left, right in ("()", "[]"))
    )


def _lower(string: str) -> str:
    # The dotted capital I alone grows in lower case, which would shift the offsets.
    return string.replace("İ", "I").lower().replace("ς", "σ")
