"""Looks around an entry for the signs of a list of abbreviations: a heading, and others like it."""

import cython
from cython.cimports.acrolex.engine.characters import class_at, class_of, code_at, key_of
from cython.cimports.acrolex.engine.lists import LONGEST_PLAIN
from cython.cimports.acrolex.engine.pieces import looks_like_acronym, word_around
from cython.cimports.acrolex.engine.structs import (
    Char,
    Cue,
    Listing,
    Role,
    Scan,
    Span,
    Text,
    Tie,
    TieMark,
)
from cython.cimports.acrolex.engine.ties import read_tie
from cython.cimports.acrolex.engine.vocabulary import look_up, word_at
from cython.cimports.acrolex.engine.window import word_beside

REACH = cython.declare(cython.int, 300)
LONGEST_LEAD = cython.declare(cython.int, 24)
LONGEST_ENTRY = cython.declare(cython.int, 80)
MOST_PROBES = cython.declare(cython.int, 24)


def entry_opener(scan: cython.pointer[Scan], start: cython.Py_ssize_t) -> cython.int:
    """The line end or separator before `start`, past bullets, bars, numbers and a final "and".

    Char.OTHER if ordinary words come first.
    """
    text = scan.text
    found: cython.int = Char.OTHER
    at = start - 1
    if class_at(text, at) == Char.SPACE and class_at(text, at - 1) == Char.LOWER:
        for back in range(2, 6):
            if (
                class_at(text, at - back) == Char.SPACE
                and class_at(text, at - back - 1) == Char.SEMICOLON
            ):
                last: cython.bint = (
                    word_at(text, Span(at - back, at), scan.vocabulary).role == Role.CONJUNCTION
                )
                return Char.SEMICOLON if last else Char.OTHER
    while start - at < LONGEST_LEAD:
        kind = class_at(text, at)
        if kind == Char.NEWLINE:
            return kind
        if (
            kind > Char.DIGIT
            or kind == Char.OPENER
            or (
                kind == Char.DIGIT and found != Char.PERIOD and class_at(text, at + 1) < Char.CLOSER
            )
        ):
            break
        if kind in (Char.SEMICOLON, Char.COLON, Char.COMMA, Char.PERIOD) and found == Char.OTHER:
            found = kind
        at -= 1
    return found


def entry_start(scan: cython.pointer[Scan], at: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """Where the first word after the separator at `at` starts, past bullets, numbers and "and"."""
    text = scan.text
    limit = min(text.length, at + LONGEST_LEAD)
    at += 1
    while (
        at < limit
        and class_at(text, at) <= Char.DIGIT
        and class_at(text, at) not in (Char.NEWLINE, Char.OPENER)
    ):
        at += 1
    if class_at(text, at) == Char.LOWER:
        end = at
        while end - at < 6 and class_at(text, end) == Char.LOWER:
            end += 1
        if (
            class_at(text, end) == Char.SPACE
            and word_at(text, Span(at, end), scan.vocabulary).role == Role.CONJUNCTION
        ):
            return end + 1
    return at


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _letters_fit(text: cython.pointer[Text], form: Span, start: cython.Py_ssize_t) -> cython.bint:
    """A quick test for a neighbour: its first letter leads, and the others follow in order."""
    while (
        start < text.length
        and class_at(text, start) < Char.DIGIT
        and start - form.end < LONGEST_ENTRY
    ):
        start += 1
    wanted = form.start
    for at in range(start, min(text.length, start + LONGEST_ENTRY)):
        if key_of(code_at(text, at)) == key_of(code_at(text, wanted)):
            wanted += 1
            while wanted < form.end and class_at(text, wanted) <= Char.DIGIT:
                wanted += 1
            if wanted == form.end:
                return at - start >= form.end - form.start
        elif at == start or class_at(text, at) in (Char.NEWLINE, Char.SEMICOLON, Char.COMMA):
            break
    return False


def read_listing(scan: cython.pointer[Scan], form: Span, tie: Tie) -> Listing:
    """The evidence around the entry for `form`."""
    text = scan.text
    listing = Listing(True, False, 0, 0)
    counted: cython.Py_ssize_t = -1
    probes: cython.int = 0
    for at in range(max(0, form.start - REACH) - 1, min(text.length, form.end + REACH)):
        kind = class_of(code_at(text, at)) if at >= 0 else Char.NEWLINE
        parts: cython.bint = kind in (Char.NEWLINE, Char.SEMICOLON, Char.COLON)
        if not parts and not (kind == Char.COMMA and tie.mark > TieMark.TIE_COMMA):
            continue
        if at < form.start and kind in (Char.NEWLINE, Char.COLON) and not listing.headed:
            listing.headed = _is_heading(scan, at)
        start = entry_start(scan, at)
        if start <= counted or form.start <= start < form.end or class_at(text, start) < Char.DIGIT:
            continue
        word = word_around(text, start)
        counted = start
        if looks_like_acronym(cython.address(word)) or word.letters <= LONGEST_PLAIN:
            other = read_tie(scan, word.span, 1, False)
            # The first entry of "AF indicates ...; LV, ..." has a cue in place of the mark.
            if (other.mark == tie.mark and other.cue == tie.cue) or (
                other.cue == Cue.CUE_DEFINING or (tie.cue and other.mark == TieMark.TIE_COMMA)
            ):
                fits = _letters_fit(text, word.span, other.edge)
                listing.entries += fits or tie.mark > TieMark.TIE_SPACE
                listing.fitting += fits and word.letters > 1
            probes += 1
            if probes == MOST_PROBES:
                break
    return listing


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_heading(scan: cython.pointer[Scan], end: cython.Py_ssize_t) -> cython.bint:
    """Whether one of the last words before `end` names a glossary."""
    for _ in range(4):
        if look_up(scan.vocabulary, word_beside(scan.text, end - 1, -1)).cue == Cue.CUE_GLOSSARY:
            return True
        limit = end - LONGEST_LEAD
        end -= 1
        while end > limit and class_at(scan.text, end) >= Char.DIGIT:
            end -= 1
        if class_at(scan.text, end) == Char.NEWLINE:
            break
    return False
