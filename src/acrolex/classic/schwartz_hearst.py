"""Schwartz and Hearst (2003): a greedy match, from the right, beside round brackets."""

import re
from collections.abc import Iterator

from acrolex.engine.cleaning import clean
from acrolex.records import Candidate, Pair, Span

# One level of nesting, so that "(poly(A) polymerase)" is one bracket.
_BRACKET = re.compile(r"(?<=\s)\((?=((?:[^()]|\([^()]{0,40}\)){1,300})\))")
_CLAUSE_END = re.compile(r"[.,;:!?]\s|\n\s*\n")
_WORD = re.compile(r"\S+")
_REACH = 400


class Finder:
    """The method has no model, and no doubt: every score is 1 or 0."""

    def extract(self, text: str, threshold: float) -> list[Pair]:
        """The accepted pairs, in text order."""
        return [candidate.pair for candidate in self.explain(text, threshold) if candidate.accepted]

    def explain(self, text: str, threshold: float) -> list[Candidate]:
        """Each pattern, with its shortest long form or else all the words that were searched."""
        weighed = (_weigh(text, short, region) for short, region in candidates(text))
        return sorted(weighed, key=lambda candidate: candidate.pair.short_span)


def candidates(text: str) -> Iterator[tuple[Span, Span]]:
    """Each short form in or before a bracket, with the words that may define it."""
    for bracket in _BRACKET.finditer(text):
        start, end = bracket.span(1)
        second_item = re.search(r"[,;]\s", bracket[1])
        inside = _words(text, start, start + second_item.start() if second_item else end)
        before = _words(text, _clause_start(text, bracket.start()), bracket.start())
        if not inside or not before:
            continue
        # More than two words in the bracket mean "short form (long form)".
        if len(inside) > 2:
            short, words = before[-1], inside
        else:
            short, words = (inside[0][0], inside[-1][1]), before
        if _is_short_form(text[slice(*short)]):
            size = sum(map(str.isalnum, text[slice(*short)]))
            words = words[-min(size + 5, size * 2) :]
            yield short, (words[0][0], words[-1][1])


def _words(text: str, start: int, end: int) -> list[Span]:
    return [word.span() for word in _WORD.finditer(text, start, end)]


def _clause_start(text: str, end: int) -> int:
    start = max(0, end - _REACH)
    return max((mark.end() for mark in _CLAUSE_END.finditer(text, start, end)), default=start)


def _is_short_form(form: str) -> bool:
    return 2 <= len(form) <= 10 and form[0].isalnum() and any(map(str.isalpha, form))


def _match(text: str, short: Span, region: Span) -> list[tuple[int, int]]:
    """Each character's nearest match, of which the first must begin a word; [] if one has none."""
    matches = []
    at = region[1]
    for place in reversed(range(*short)):
        if not text[place].isalnum():
            continue
        at -= 1
        while at >= region[0] and (
            text[at].lower() != text[place].lower()
            or (place == short[0] and at > 0 and text[at - 1].isalnum())
        ):
            at -= 1
        if at < region[0]:
            return []
        matches.append((place, at))
    return matches[::-1]


def _weigh(text: str, short_span: Span, region: Span) -> Candidate:
    matches = _match(text, short_span, region)
    start = matches[0][1] if matches else region[0]
    while start > region[0] and not text[start - 1].isspace():
        start -= 1
    short = clean(text[slice(*short_span)])
    long = clean(text[start : region[1]], short)
    accepted = bool(matches) and len(long) > len(short) and short not in long.split()
    pair = Pair(short, long, short_span, (start, region[1]), float(accepted))
    return Candidate(pair, tuple(matches), accepted)
