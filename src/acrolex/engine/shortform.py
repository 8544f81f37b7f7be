"""Reads a short form into the units that a long form has to account for."""

import cython
from cython.cimports.acrolex.engine.characters import (
    HASH_SEED,
    bit,
    class_at,
    class_of,
    code_at,
    is_blank,
    key_of,
    mix,
)
from cython.cimports.acrolex.engine.pieces import after_ending
from cython.cimports.acrolex.engine.structs import (
    MAX_SHORT,
    MAX_UNITS,
    Char,
    Role,
    Shape,
    ShortForm,
    Span,
    Text,
    Vocabulary,
    Window,
)
from cython.cimports.acrolex.engine.vocabulary import look_up


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _greek_name_length(
    text: cython.pointer[Text],
    start: cython.Py_ssize_t,
    end: cython.Py_ssize_t,
    vocabulary: cython.pointer[Vocabulary],
) -> cython.Py_ssize_t:
    """The length of the run of small letters at `start` if it names a Greek letter, else 0."""
    hashed: cython.uint = HASH_SEED
    at = start
    while at < end and class_at(text, at) == Char.LOWER:
        hashed = mix(hashed, key_of(code_at(text, at)))
        at += 1
    return at - start if look_up(vocabulary, hashed).role == Role.GREEK else 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _ending_length(
    text: cython.pointer[Text], span: Span, vocabulary: cython.pointer[Vocabulary]
) -> cython.int:
    """Of a plural s, or of an ending after an apostrophe as in Danish "SMV'er"."""
    for at in range(max(span.start + 1, span.end - 6), span.end - 1):
        if class_at(text, at) == Char.APOSTROPHE and after_ending(text, at, vocabulary) == span.end:
            return span.end - at
    plural: cython.bint = span.end - span.start > 2 and code_at(text, span.end - 1) == ord("s")
    return plural and class_at(text, span.end - 2) in (Char.UPPER, Char.DIGIT)


def read_short_form(
    text: cython.pointer[Text],
    span: Span,
    vocabulary: cython.pointer[Vocabulary],
    form: cython.pointer[ShortForm],
) -> cython.bint:
    """False if the span has no letter, or is too long for a short form."""
    if span.end - span.start > MAX_SHORT:
        return False
    form.span = span
    form.count = form.capitals = form.smalls = form.digits = form.longest_small_run = 0
    form.classes = 0
    form.words = 1
    form.hash = form.spelling = form.pattern = HASH_SEED
    form.ending = _ending_length(text, span, vocabulary)
    previous: cython.int = Char.SPACE
    small_run: cython.int = 0
    next_unit = span.start
    for at in range(span.start, span.end - form.ending):
        code = code_at(text, at)
        kind = class_of(code)
        form.spelling = mix(form.spelling, code)
        form.classes |= bit(kind)
        form.words += is_blank(kind) and not is_blank(previous)
        if kind != previous:
            form.pattern = mix(form.pattern, kind)
        if kind >= Char.DIGIT:
            form.hash = mix(form.hash, key_of(code))
        if kind >= Char.DIGIT and at >= next_unit:
            if form.count == MAX_UNITS:
                return False
            if kind == Char.LOWER and previous != Char.LOWER:
                next_unit = at + _greek_name_length(text, at, span.end, vocabulary)
            form.keys[form.count] = key_of(code)
            form.kinds[form.count] = kind
            form.offsets[form.count] = at - span.start
            form.count += 1
            form.smalls += kind == Char.LOWER
            form.digits += kind == Char.DIGIT
            small_run = small_run * (previous == Char.LOWER) + 1 if kind == Char.LOWER else 0
            form.longest_small_run = max(form.longest_small_run, small_run)
        previous = kind
    # Letters without case count as capitals: they are all that such a script has.
    form.capitals = form.count - form.smalls - form.digits
    form.role = look_up(vocabulary, form.hash).role
    if form.capitals > 1 and form.role != Role.NUMERAL:
        form.role = Role.CONTENT
    return form.count > form.digits


def fold_roman_numeral(
    form: cython.pointer[ShortForm],
    window: cython.pointer[Window],
    vocabulary: cython.pointer[Vocabulary],
) -> cython.void:
    """Turn a final Roman numeral into a digit, if the window has that number in another form."""
    start = form.count
    while (
        start > 1
        and form.kinds[start - 1] == Char.UPPER
        and form.keys[start - 1] in (ord("i"), ord("v"), ord("x"))
    ):
        start -= 1
    if start == form.count:
        return
    hashed: cython.uint = HASH_SEED
    for unit in range(start, form.count):
        hashed = mix(hashed, form.keys[unit])
    digit = look_up(vocabulary, hashed).symbol
    if digit == 0:
        return
    for index in range(max(0, window.token_count - 3), window.token_count):
        token = cython.address(window.tokens[index])
        in_digits: cython.bint = (
            token.shape == Shape.SHAPE_NUMBER and window.keys[token.first_cell] == digit
        )
        if in_digits or (
            token.role == Role.NUMERAL and token.symbol == digit and token.hash != hashed
        ):
            form.keys[start] = digit
            form.kinds[start] = Char.DIGIT
            form.count = start + 1
            return
