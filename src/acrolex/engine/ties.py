"""Reads what stands beside a short form in place of a bracket: punctuation, a cue phrase or both.

A cue phrase is any run of function words around a cue word, so the language files list words and
not phrases: "is short for", "hereinafter referred to as", "som förkortas".
"""

import cython
from cython.cimports.acrolex.engine.characters import class_at, class_of, code_at, key_of
from cython.cimports.acrolex.engine.pieces import after_ending
from cython.cimports.acrolex.engine.structs import Char, Cue, Role, Scan, Span, Tie, TieMark
from cython.cimports.acrolex.engine.vocabulary import word_at

LONGEST_MARK = cython.declare(cython.int, 80)
LONGEST_CUE_WORD = cython.declare(cython.int, 16)
MOST_FILLERS = cython.declare(cython.int, 3)
MOST_LOOSE_FILLERS = cython.declare(cython.int, 5)
MOST_CUE_WORDS = cython.declare(cython.int, 8)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _read_mark(
    scan: cython.pointer[Scan], at: cython.pointer[cython.Py_ssize_t], step: cython.int
) -> cython.int:
    """Move `at` over the punctuation in that direction, and say what kind of tie it makes."""
    text = scan.text
    mark: cython.int = TieMark.NO_TIE
    spaces: cython.int = 0
    stops: cython.int = 0
    lines: cython.int = 0
    for _ in range(LONGEST_MARK):
        if not 0 <= at[0] < text.length:
            return TieMark.NO_TIE
        code = code_at(text, at[0])
        kind = class_of(code)
        if kind >= Char.DIGIT or kind == (Char.OPENER if step > 0 else Char.CLOSER):
            break
        if kind in (Char.SEMICOLON, Char.OPENER, Char.CLOSER):
            return TieMark.NO_TIE
        if kind == Char.COMMA:
            mark = max(mark, TieMark.TIE_COMMA)
        elif kind == Char.HYPHEN or code == ord("→"):
            mark = max(mark, TieMark.TIE_DASH)
        elif kind == Char.COLON:
            mark = max(mark, TieMark.TIE_COLON)
        elif code in (ord("="), ord("＝")):
            mark = max(mark, TieMark.TIE_EQUALS)
        elif code in (ord("\t"), ord("|"), ord("…")):
            mark = TieMark.TIE_COLUMN
        elif kind in (Char.RELATION, Char.SLASH, Char.AMPERSAND, Char.PLUS):
            return TieMark.NO_TIE
        spaces += kind == Char.SPACE
        stops += kind == Char.PERIOD
        lines += kind == Char.NEWLINE and code != 13
        at[0] += step
    if stops > 2:
        return TieMark.TIE_COLUMN
    if stops or lines > 2:
        return TieMark.NO_TIE
    if lines and (mark == TieMark.NO_TIE or (mark != TieMark.TIE_COMMA and step < 0)):
        return TieMark.TIE_LINE
    if mark == TieMark.NO_TIE and class_at(text, at[0]) >= Char.DIGIT:
        return TieMark.TIE_COLUMN if spaces > 1 else TieMark.TIE_SPACE
    return mark


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _small_word(scan: cython.pointer[Scan], at: cython.Py_ssize_t, step: cython.int) -> Span:
    """The word in small letters from `at`; empty if the word there is any other kind."""
    end = at
    while class_at(scan.text, end) == Char.LOWER and (end - at) * step < LONGEST_CUE_WORD:
        end += step
    if class_at(scan.text, end) >= Char.DIGIT or (
        step > 0 and class_at(scan.text, end) == Char.HYPHEN
    ):
        end = at
    return Span(at, end) if step > 0 else Span(end + 1, at + 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _pass_word(
    scan: cython.pointer[Scan], word: Span, at: cython.pointer[cython.Py_ssize_t], step: cython.int
) -> cython.int:
    """Move `at` to the next word, and give the mark between. "s.k." and "so-called" hold none."""
    at[0] = word.end if step > 0 else word.start - 1
    kind = class_at(scan.text, at[0])
    if (kind == Char.PERIOD and word.end - word.start == 1) or (
        kind == Char.HYPHEN and class_at(scan.text, at[0] + step) == Char.LOWER
    ):
        at[0] += step
    mark = _read_mark(scan, at, step)
    return TieMark.TIE_SPACE if mark == TieMark.TIE_LINE else mark


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _first_mark(
    scan: cython.pointer[Scan], form: Span, at: cython.pointer[cython.Py_ssize_t], step: cython.int
) -> cython.int:
    """A semicolon ties only what shares a bracket, as in "(TAU; treatment as usual)"."""
    far_side = class_at(scan.text, form.start - 1 if step > 0 else form.end)
    semicolon = at[0] if step > 0 else at[0] - 1
    if (
        far_side == (Char.OPENER if step > 0 else Char.CLOSER)
        and class_at(scan.text, semicolon) == Char.SEMICOLON
    ):
        at[0] = semicolon + step
        return TieMark.TIE_COMMA
    return _read_mark(scan, at, step)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _read_forward(scan: cython.pointer[Scan], form: Span, loose: cython.bint) -> Tie:
    text = scan.text
    at: cython.Py_ssize_t = after_ending(text, form.end, scan.vocabulary)
    mark = _first_mark(scan, form, cython.address(at), 1)
    tie = Tie(mark, Cue.NO_CUE, 0, 0, at)
    if mark == TieMark.NO_TIE or mark > TieMark.TIE_DASH:
        return tie
    for fillers in range(1 + (MOST_LOOSE_FILLERS if loose else MOST_FILLERS)):
        span = _small_word(scan, at, 1)
        word = word_at(text, span, scan.vocabulary)
        if span.start == span.end or not (
            loose or word.cue or Role.CONTENT < word.role < Role.ASIDE
        ):
            break
        if word.cue >= Cue.CUE_ALTERNATIVE or (word.cue == Cue.CUE_LINKING and fillers == 0):
            # The cue may itself begin the long form: "MAP, mean arterial pressure".
            begins: cython.bint = key_of(code_at(text, span.start)) == key_of(
                code_at(text, form.start)
            )
            edge = span.start if begins else span.end
            tie = Tie(mark, min(word.cue, Cue.CUE_DEFINING), word.hash, fillers + 4 * loose, edge)
            if word.cue > Cue.CUE_LINKING:
                break
        if _pass_word(scan, span, cython.address(at), 1) != TieMark.TIE_SPACE:
            break
    return tie


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _read_backward(scan: cython.pointer[Scan], form: Span, loose: cython.bint) -> Tie:
    text = scan.text
    at: cython.Py_ssize_t = form.start - 1
    # The full stop of an abbreviated cue, as in "s.k. DT".
    dotted: cython.bint = (
        at > 1 and class_at(text, at) == Char.SPACE and code_at(text, at - 1) == ord(".")
    )
    at -= 2 * dotted
    mark = _first_mark(scan, form, cython.address(at), -1)
    tie = Tie(TieMark.NO_TIE if dotted else mark, Cue.NO_CUE, 0, 0, at + 1)
    if mark == TieMark.NO_TIE or mark > TieMark.TIE_COLON:
        return tie
    for fillers in range(MOST_CUE_WORDS):
        span = _small_word(scan, at, -1)
        word = word_at(text, span, scan.vocabulary)
        minor: cython.bint = word.cue != Cue.NO_CUE or Role.CONTENT < word.role < Role.ASIDE
        if span.start == span.end or not (minor or (loose and not tie.cue)):
            break
        if word.cue > max(tie.cue, Cue.CUE_LINKING):
            if not tie.cue:
                tie.fillers = fillers + 4 * loose
            tie.cue, tie.word = min(word.cue, Cue.CUE_DEFINING), word.hash
        elif not tie.cue and (dotted or fillers == (MOST_LOOSE_FILLERS if loose else MOST_FILLERS)):
            break
        between = _pass_word(scan, span, cython.address(at), -1)
        # An article may follow the mark: "the arithmetic logic unit, the ALU".
        if tie.cue or (fillers == 0 and word.role == Role.ARTICLE and mark == TieMark.TIE_SPACE):
            tie.mark, tie.edge = between, at + 1
            tie.fillers += not tie.cue
        if between != TieMark.TIE_SPACE:
            break
    return tie


def read_tie(scan: cython.pointer[Scan], form: Span, step: cython.int, loose: cython.bint) -> Tie:
    """What ties the form to the text after it (step 1) or before it (-1).

    A `loose` reading lets a few words of any kind stand between the form and a cue.
    """
    return _read_forward(scan, form, loose) if step > 0 else _read_backward(scan, form, loose)
