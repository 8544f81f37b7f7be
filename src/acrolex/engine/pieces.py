"""Finds where a possible short form begins and ends, among punctuation and citations."""

import cython
from cython.cimports.acrolex.engine.characters import class_at, code_at, is_blank, is_quote
from cython.cimports.acrolex.engine.pieces import Piece, count_into
from cython.cimports.acrolex.engine.structs import (
    MAX_SHORT,
    MAX_SITES,
    Char,
    Scan,
    Site,
    Span,
    Text,
    Vocabulary,
)
from cython.cimports.acrolex.engine.vocabulary import word_at
from cython.cimports.libc.string import memset

LONGEST_CITATION = cython.declare(cython.int, 60)
LONGEST_SPACING = cython.declare(cython.int, 40)
MOST_CITATIONS = cython.declare(cython.int, 6)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_superscript(text: cython.pointer[Text], at: cython.Py_ssize_t) -> cython.bint:
    return class_at(text, at) == Char.DIGIT and (
        code_at(text, at) in (0xB2, 0xB3, 0xB9) or 0x2070 <= code_at(text, at) <= 0x2079
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _before_spaces(text: cython.pointer[Text], end: cython.Py_ssize_t) -> cython.Py_ssize_t:
    limit = max(0, end - LONGEST_SPACING)
    while end > limit and is_blank(class_at(text, end - 1)):
        end -= 1
    return end


def parts_words(text: cython.pointer[Text], at: cython.Py_ssize_t) -> cython.bint:
    """Whether the comma or colon at `at` is a break, unlike those of "2,4-D" and "L,L-EC"."""
    if code_at(text, at) > 0xFF or is_blank(class_at(text, at + 1)):
        return True
    if class_at(text, at - 1) <= Char.DIGIT or class_at(text, at - 2) <= Char.DIGIT:
        return False
    return class_at(text, at + 1) != Char.LOWER


def piece_before(text: cython.pointer[Text], end: cython.Py_ssize_t) -> Piece:
    """The word that ends at `end`, or before the spaces there."""
    end = _before_spaces(text, end)
    if class_at(text, end - 1) == Char.COLON:
        end -= 1
    piece = Piece(Span(end, end), 0, 0, 0)
    depth: cython.int = 0
    while end - piece.span.start <= MAX_SHORT:
        at = piece.span.start - 1
        kind = class_at(text, at)
        depth += (kind == Char.CLOSER) - (kind == Char.OPENER)
        if depth < 0 or is_blank(kind) or kind in (Char.SEMICOLON, Char.RELATION, Char.OTHER):
            break
        if kind == Char.IDEOGRAPH and piece.capitals:
            break
        if kind in (Char.COMMA, Char.COLON) and parts_words(text, at):
            break
        # A full stop after a word, or a long dash, parts two words without a space.
        if (
            kind == Char.PERIOD
            and class_at(text, at - 1) in (Char.LOWER, Char.IDEOGRAPH)
            and piece.capitals > 1
        ):
            break
        if kind == Char.HYPHEN and code_at(text, at) == ord("—"):
            break
        count_into(cython.address(piece), kind)
        piece.span.start = at
    return piece


def trimmed(text: cython.pointer[Text], span: Span) -> Span:
    """The span without the quotes, punctuation and footnote marks around it."""
    quoted: cython.bint = False
    while span.start < span.end:
        kind = class_at(text, span.start)
        if kind >= Char.DIGIT or kind in (Char.OPENER, Char.PLUS):
            break
        quoted |= is_quote(kind)
        span.start += 1
    while span.start < span.end:
        kind = class_at(text, span.end - 1)
        if kind == Char.PERIOD:
            # "Dept." and "U.N." own their full stops, and "MRI." does not.
            stray: cython.bint = (
                class_at(text, span.end - 2) == class_at(text, span.end - 3) == Char.UPPER
            )
        elif kind == Char.APOSTROPHE:
            stray = quoted  # or else it is a prime
        elif kind == Char.MARK:
            stray = code_at(text, span.end - 1) >= 0x2000
        elif kind == Char.DIGIT:
            stray = span.end - span.start > 2 and _is_superscript(text, span.end - 1)
        else:
            stray = is_blank(kind) or kind in (Char.QUOTE, Char.COMMA, Char.COLON, Char.OTHER)
        if not stray:
            break
        span.end -= 1
    return span


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _citation_start(text: cython.pointer[Text], end: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """Where a footnote mark or a bracket with a number that ends at `end` starts; else `end`."""
    if _is_superscript(text, end - 1):
        return end - 1
    if class_at(text, end - 1) != Char.CLOSER:
        return end
    digits: cython.int = 0
    for at in range(end - 2, max(0, end - LONGEST_CITATION), -1):
        kind = class_at(text, at)
        digits += kind == Char.DIGIT
        if kind == Char.CLOSER:
            break
        if kind == Char.OPENER:
            apart: cython.bint = is_blank(class_at(text, at - 1)) or code_at(text, at) == ord("[")
            return at if digits and apart else end
    return end


def before_citations(text: cython.pointer[Text], end: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """Where the words before `end` stop, as in "analysis [7], [8] (LSA)"."""
    for number in range(MOST_CITATIONS):
        close = _before_spaces(text, end)
        if number and class_at(text, close - 1) in (Char.COMMA, Char.HYPHEN):
            close -= 1
        start = _citation_start(text, close)
        if start == close:
            break
        end = start
    return end


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _joins(text: cython.pointer[Text], at: cython.Py_ssize_t) -> cython.bint:
    """Whether the character at `at` is inside a word, as in "IL-6", "R&D" and "U.N."."""
    kind = class_at(text, at)
    if kind >= Char.MARK:
        return kind != Char.IDEOGRAPH
    if kind not in (Char.HYPHEN, Char.SLASH, Char.AMPERSAND, Char.PERIOD):
        return False
    if class_at(text, at - 1) < Char.DIGIT or class_at(text, at + 1) < Char.DIGIT:
        return False
    if kind == Char.PERIOD:
        return class_at(text, at - 2) < Char.DIGIT or class_at(text, at - 3) < Char.DIGIT
    return code_at(text, at) != ord("—")


def word_around(text: cython.pointer[Text], at: cython.Py_ssize_t) -> Piece:
    """The word that holds `at`, or its part within a short form's length of it."""
    word = Piece(Span(at, at), 0, 0, 0)
    while at - word.span.start <= MAX_SHORT and _joins(text, word.span.start - 1):
        word.span.start -= 1
    word.span.end = word.span.start
    dotted: cython.bint = False
    while word.span.end - at <= MAX_SHORT and _joins(text, word.span.end):
        kind = class_at(text, word.span.end)
        count_into(cython.address(word), kind)
        dotted |= kind == Char.PERIOD
        word.span.end += 1
    kind = class_at(text, word.span.end)
    word.span.end += kind == Char.PLUS or (dotted and kind == Char.PERIOD and word.digits == 0)
    return word


def after_ending(
    text: cython.pointer[Text], end: cython.Py_ssize_t, vocabulary: cython.pointer[Vocabulary]
) -> cython.Py_ssize_t:
    """Where an ending such as that of "EKG:t" or "NASA's" stops, if one starts at `end`."""
    if class_at(text, end) not in (Char.COLON, Char.APOSTROPHE):
        return end
    stop = end + 1
    while stop - end < 7 and class_at(text, stop) == Char.LOWER:
        stop += 1
    return stop if word_at(text, Span(end + 1, stop), vocabulary).is_ending else end


def add_site(
    scan: cython.pointer[Scan],
    layout: cython.int,
    short_form: Span,
    region: Span,
    portion: cython.int,
) -> cython.pointer[Site]:
    """Add a site with its other fields empty, and return it; or NULL if it cannot be one."""
    short_form = trimmed(scan.text, short_form)
    for at in range(max(short_form.start + 1, short_form.end - 7), short_form.end - 1):
        if (
            class_at(scan.text, at) == Char.COLON
            and after_ending(scan.text, at, scan.vocabulary) == short_form.end
        ):
            short_form.end = at
    if scan.count == MAX_SITES or not 0 < short_form.end - short_form.start <= MAX_SHORT:
        return cython.NULL
    site: cython.pointer[Site] = cython.address(scan.sites[scan.count])
    scan.count += 1
    memset(site, 0, cython.sizeof(Site))
    site.layout, site.short_form, site.region, site.portion = layout, short_form, region, portion
    return site
