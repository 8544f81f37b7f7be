"""Matches an acronym's characters to a definition's, in order (section 3.2, rules 1 to 3)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from acrolex.classic.nadeau_turney.sentences import Word


class Match(NamedTuple):
    """A participating character: its index in the acronym, its word, and its offset in that."""

    position: int
    word: Word
    offset: int


Alignment = tuple[Match, ...]

# Of a definition's many alignments, the one with the most points stands for it.
_POINTS_FOR_MATCH, _POINTS_FOR_INITIAL, _POINTS_FOR_NEW_WORD = 4, 5, 1


class Aligner:
    """Aligns one acronym."""

    def __init__(self, acronym: str) -> None:
        self._positions: dict[str, list[int]] = {}
        self._letters_before = [0]
        for position, character in enumerate(acronym):
            self._letters_before.append(self._letters_before[-1] + character.isalpha())
            if character.isalnum():
                # Latest first, so that one character of a definition is never used twice.
                self._positions.setdefault(character.lower(), []).insert(0, position)
        self._letters = self._letters_before[-1]
        self._skips = 1 if self._letters > 2 else 0
        self._first_letter = self._letters_before.index(1) - 1

    def alignments(self, words: Sequence[Word]) -> Iterator[Alignment | None]:
        """The best alignment with the first word, with the first two, and so on, if any."""
        before = self._letters_before
        # By how much of the acronym is behind, and how many of those letters were skipped.
        best: dict[tuple[int, int], tuple[int, Alignment]] = {(0, 0): (0, ())}
        for word in words:
            for index, character in enumerate(word.text):
                for position in self._positions.get(character.lower(), ()):
                    if position == self._first_letter and word.token != words[0].token:
                        continue
                    for (behind, skipped), (points, matches) in list(best.items()):
                        skipped += before[position] - before[behind]
                        if behind > position or skipped > self._skips:
                            continue
                        if behind <= self._first_letter < position:
                            continue
                        points += _POINTS_FOR_MATCH + _POINTS_FOR_INITIAL * (index == 0)
                        if not matches or matches[-1].word is not word:
                            points += _POINTS_FOR_NEW_WORD
                        state = position + 1, skipped
                        if state not in best or points > best[state][0]:
                            best[state] = points, (*matches, Match(position, word, index))
            complete = [
                scored
                for (behind, skipped), scored in best.items()
                if skipped + self._letters - before[behind] <= self._skips
            ]
            yield max(complete)[1] if complete else None
