"""Quick tests that spare the alignment most asides, and most words beside a comma."""

import cython
from cython.cimports.acrolex.engine.characters import (
    class_at,
    class_of,
    code_at,
    is_blank,
    key_bit,
    key_of,
)
from cython.cimports.acrolex.engine.structs import Char, Role, Scan, ShortForm, Span, Text
from cython.cimports.acrolex.engine.vocabulary import word_at
from cython.cimports.libc.stdint import uint64_t

MOST_LEAD_IN = cython.declare(cython.int, 3)
LONGEST_PHRASE = cython.declare(cython.int, 160)
# Beyond one for each unit.
SPARE_WORDS = cython.declare(cython.int, 4)


def is_prose(form: cython.pointer[ShortForm]) -> cython.bint:
    """Whether it is ordinary words or a measurement, like "controls", "mean age" or "12.5 mg"."""
    if form.words == 1:
        return form.longest_small_run >= 8
    return (
        form.smalls >= 8
        or (form.capitals == 0 and form.smalls + form.digits > 5)
        or (form.capitals < 2 and form.digits > 2)
    )


def spells_out(
    text: cython.pointer[Text], form: cython.pointer[ShortForm], end: cython.Py_ssize_t
) -> cython.bint:
    """Whether the last words before `end` give their initials in order, one for each unit."""
    limit = max(0, end - LONGEST_PHRASE)
    for unit in range(form.count - 1, -1, -1):
        while end > limit and class_of(code_at(text, end - 1)) < Char.DIGIT:
            end -= 1
        while end > limit and class_of(code_at(text, end - 1)) >= Char.DIGIT:
            end -= 1
        if key_of(code_at(text, end)) != form.keys[unit]:
            return False
    return True


def may_begin(
    scan: cython.pointer[Scan], start: cython.Py_ssize_t, initial: cython.Py_ssize_t
) -> cython.bint:
    """Whether the first content word from `start` could give the character at `initial`."""
    text = scan.text
    key = key_of(code_at(text, initial))
    limit = min(text.length, start + LONGEST_PHRASE)
    for _ in range(MOST_LEAD_IN + 1):
        while start < limit and class_at(text, start) < Char.DIGIT:
            start += 1
        if start == limit:
            return False
        if key_of(code_at(text, start)) == key:
            return True
        end = start
        while end < limit and class_at(text, end) >= Char.DIGIT:
            end += 1
        word = word_at(text, Span(start, end), scan.vocabulary)
        if word.symbol == key:
            return True
        if not (word.cue or Role.CONTENT < word.role < Role.ASIDE):
            return False
        start = end
    return False


def narrow_to_phrase(
    scan: cython.pointer[Scan], form: cython.pointer[ShortForm], region: cython.pointer[Span]
) -> cython.bint:
    """Cut the region down to its last phrase. False if that lacks the short form's letters."""
    text = scan.text
    keys: uint64_t = 0
    initials: uint64_t = 0
    latest: uint64_t = 0
    words: cython.int = form.count + SPARE_WORDS
    begun: cython.bint = False
    at = region.end
    limit = max(0, at - LONGEST_PHRASE)
    while at > limit:
        code = code_at(text, at - 1)
        kind = class_of(code)
        if kind >= Char.DIGIT:
            latest, begun = key_bit(key_of(code)), True
            keys |= latest
        elif begun:
            initials |= latest
            words -= is_blank(kind) and class_at(text, at) >= Char.DIGIT
            if words == 0 or (Char.COMMA <= kind <= Char.COLON and is_blank(class_at(text, at))):
                break
        at -= 1
    region.start = at
    missing: cython.int = 0
    for unit in range(form.count):
        missing += form.kinds[unit] != Char.DIGIT and not keys & key_bit(form.keys[unit])
    leads: cython.bint = (
        form.kinds[0] == Char.DIGIT or (initials | latest) & key_bit(form.keys[0]) != 0
    )
    return leads and missing <= (form.count > 2)
