"""Finds the long form of an undefined acronym elsewhere in its document.

Some phrase has any two initials, so a match counts only as far as chance would not explain it.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import prod

from acrolex.engine.cleaning import clean
from acrolex.engine.words import Words
from acrolex.records import Pair, Span
from acrolex.usage.folding import long_key

# The odds that an undefined acronym is spelled out in its document, as a name or in common words.
_ODDS_NAMED, _ODDS_COMMON = 0.12, 0.04
# Chance seldom repeats a phrase, and often runs through a function word.
_REPEAT_FACTOR, _SKIP_FACTOR = 6, 3
_LEAST_SCORE = 0.75
# Keeps a short text's letter frequencies from looking certain.
_PRIOR_WORDS, _PRIOR_SHARE = 50, 0.06


def spelled_out(text: str, words: Words, undefined: Mapping[str, Span]) -> dict[str, Pair]:
    """A pair for each of the acronyms that is spelled out, with the span that was given for it."""
    shorts = defaultdict(list)
    # A name such as macOS starts with a word of its own, and no initials spell it.
    for short in (short for short in undefined if not short[:2].islower()):
        shorts[_initials_of(short)].append(short)
    matches = words.spellings(shorts)
    if not matches:
        return {}
    phrases: dict[tuple[str, str], list[tuple[Span, bool, bool]]] = defaultdict(list)
    for initials, span, named, skips in matches:
        phrases[initials, long_key(text[slice(*span)])].append((span, named, skips))

    letters, linked, names = words.initials()
    total = sum(letters.values()) + _PRIOR_WORDS
    rivals = defaultdict(list)
    for (initials, _), places in phrases.items():
        span, named, skips = max(places, key=lambda place: place[1])
        chance = prod(
            (letters.get(letter, 0) + _PRIOR_WORDS * _PRIOR_SHARE) / total for letter in initials
        )
        expected = chance * (names if named else linked * (_SKIP_FACTOR if skips else 1))
        odds = (_ODDS_NAMED if named else _ODDS_COMMON) * _REPEAT_FACTOR ** min(len(places) - 1, 2)
        rivals[initials].append((odds / max(expected, 1e-9), span))

    found = {}
    for initials, weighed in rivals.items():
        odds, span = max(weighed)
        score = round(min(odds / (1 + sum(each for each, _ in weighed)), 0.99), 4)
        if score >= _LEAST_SCORE:
            for short in shorts[initials]:
                found[short] = Pair(short, clean(text[slice(*span)]), undefined[short], span, score)
    return found


@lru_cache(maxsize=1 << 14)
def _initials_of(short: str) -> str:
    """Small letters come from function words or from inside words, as in DoD and IgG."""
    return "".join(each for each in short if each.isupper() or each.isdigit()).lower()
