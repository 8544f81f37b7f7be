"""Proposes long forms that share words, as sites whose region has a hole where the others stand."""

import cython
from cython.cimports.acrolex.engine.brackets import Bracket, add_bracket_site, read_bracket
from cython.cimports.acrolex.engine.characters import class_at, code_at, is_blank, key_of
from cython.cimports.acrolex.engine.coordination import (
    LONGEST_CONJUNCT,
    MOST_CONJUNCTS,
    MOST_OWN_WORDS,
    Conjuncts,
)
from cython.cimports.acrolex.engine.pieces import looks_short
from cython.cimports.acrolex.engine.structs import Char, Layout, Portion, Role, Scan, Span, Text
from cython.cimports.acrolex.engine.vocabulary import word_at

LONGEST_WORD = cython.declare(cython.int, 50)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _word_after(text: cython.pointer[Text], start: cython.Py_ssize_t) -> Span:
    limit = min(text.length, start + LONGEST_WORD)
    while start < limit and is_blank(class_at(text, start)):
        start += 1
    end = start
    while end < limit and not is_blank(class_at(text, end)):
        end += 1
    return Span(start, end)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _word_before(text: cython.pointer[Text], end: cython.Py_ssize_t) -> Span:
    limit = max(0, end - LONGEST_WORD)
    while end > limit and is_blank(class_at(text, end - 1)):
        end -= 1
    start = end
    while start > limit and not is_blank(class_at(text, start - 1)):
        start -= 1
    return Span(start, end)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_conjunction(scan: cython.pointer[Scan], word: Span) -> cython.bint:
    return (
        word.end - word.start <= 5
        and word_at(scan.text, word, scan.vocabulary).role == Role.CONJUNCTION
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose(
    scan: cython.pointer[Scan],
    bracket: cython.pointer[Bracket],
    form: Span,
    hole: Span,
    end: cython.Py_ssize_t,
    portion: cython.int,
) -> cython.void:
    if 0 < hole.start <= hole.end <= end:
        site = add_bracket_site(
            scan, bracket, Layout.SHORT_IN_BRACKET, form, Span(0, end), portion, 0
        )
        if site != cython.NULL and hole.start < hole.end:
            site.hole = hole


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_shared_head(
    scan: cython.pointer[Scan],
    bracket: cython.pointer[Bracket],
    form: Span,
    own_end: cython.Py_ssize_t,
    last: Span,
) -> cython.void:
    """The words up to `own_end`, and then the end of the `last` conjunct."""
    word = _word_after(scan.text, last.start)
    # A hanging hyphen shares the rest of a hyphenated word: "high- and low-density".
    if class_at(scan.text, own_end - 1) == Char.HYPHEN:
        for at in range(word.start + 1, word.end - 1):
            if class_at(scan.text, at) == Char.HYPHEN:
                _propose(scan, bracket, form, Span(own_end - 1, at), last.end, Portion.SHARED_HEAD)
                return
    for _ in range(MOST_OWN_WORDS):
        word = _word_after(scan.text, word.end)
        if word.start < last.end:
            _propose(scan, bracket, form, Span(own_end, word.start), last.end, Portion.SHARED_HEAD)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_shared_start(
    scan: cython.pointer[Scan],
    bracket: cython.pointer[Bracket],
    form: Span,
    first_end: cython.Py_ssize_t,
    own: Span,
) -> cython.void:
    """The start of the first conjunct, and then the words `own`."""
    word = _word_before(scan.text, first_end)
    for _ in range(MOST_OWN_WORDS):
        word = _word_before(scan.text, word.start)
        _propose(scan, bracket, form, Span(word.end, own.start), own.end, Portion.SHARED_START)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_trailing_head(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket], head: cython.Py_ssize_t
) -> cython.void:
    """The words before the bracket, and then those from `head` on."""
    word = _word_after(scan.text, head)
    hole = Span(_word_before(scan.text, bracket.before.end).end, word.start)
    for _ in range(3):
        if class_at(scan.text, word.start) < Char.DIGIT:
            break
        _propose(scan, bracket, bracket.pieces[0].span, hole, word.end, Portion.TRAILING_HEAD)
        if class_at(scan.text, word.end - 1) < Char.DIGIT:
            break
        word = _word_after(scan.text, word.end)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _find_conjuncts(
    scan: cython.pointer[Scan],
    end: cython.Py_ssize_t,
    conjuncts: cython.pointer[Span],
    count: cython.int,
) -> cython.bint:
    """Read "a, b and c" backwards from `end`. The first conjunct's start is not known."""
    text = scan.text
    word = _word_before(text, end)
    for index in range(count - 1, 0, -1):
        conjuncts[index] = Span(word.start, word.end - (class_at(text, word.end - 1) == Char.COMMA))
        for _ in range(LONGEST_CONJUNCT):
            word = _word_before(text, word.start)
            if index == count - 1 and _is_conjunction(scan, word):
                word = _word_before(text, word.start)
                break
            if index < count - 1 and class_at(text, word.end - 1) == Char.COMMA:
                break
            conjuncts[index].start = word.start
        else:
            return False
    conjuncts[0] = Span(word.start, word.end - (class_at(text, word.end - 1) == Char.COMMA))
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_one_bracket(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket]
) -> cython.void:
    """As in "positive and negative predictive value (PPV and NPV)"."""
    forms = cython.declare(Conjuncts)
    count: cython.int = 0
    for index in range(bracket.piece_count):
        piece = cython.address(bracket.pieces[index])
        if looks_short(piece) and count < MOST_CONJUNCTS:
            forms[count] = piece.span
            count += 1
        elif index != count or not _is_conjunction(scan, piece.span):
            break
    if count == 1:
        for at in range(forms[0].start + 2, forms[0].end - 2):
            if class_at(scan.text, at) == Char.SLASH:
                forms[0], forms[1], count = Span(forms[0].start, at), Span(at + 1, forms[0].end), 2
                break
    conjuncts = cython.declare(Conjuncts)
    if count < 2 or not _find_conjuncts(scan, bracket.before.end, conjuncts, count):
        return
    for index in range(count):
        own = conjuncts[index]
        _propose(scan, bracket, forms[index], Span(own.end, own.end), own.end, Portion.CONJUNCT)
        if index < count - 1:
            _propose_shared_head(scan, bracket, forms[index], own.end, conjuncts[count - 1])
        if index > 0:
            _propose_shared_start(scan, bracket, forms[index], conjuncts[0].end, own)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _next_conjunct(
    scan: cython.pointer[Scan],
    start: cython.Py_ssize_t,
    words: cython.pointer[Span],
    bracket: cython.pointer[Bracket],
) -> cython.int:
    """Read ", b (B)" or "and b (B)". Gives 0 for neither, 1 for a comma and 2 for a conjunction."""
    text = scan.text
    joined: cython.int = class_at(text, start) == Char.COMMA
    word = _word_after(text, start + joined)
    if _is_conjunction(scan, word):
        joined, word = 2, _word_after(text, word.end)
    if not joined:
        return 0
    words[0] = word
    for _ in range(LONGEST_CONJUNCT):
        word = _word_after(text, word.end)
        if class_at(text, word.start) == Char.OPENER:
            read_bracket(text, word.start, bracket)
            return joined if bracket.piece_count == 1 else 0
        words.end = word.end
    return 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _same_letter(
    text: cython.pointer[Text], one: cython.Py_ssize_t, other: cython.Py_ssize_t
) -> cython.bint:
    return key_of(code_at(text, one)) == key_of(code_at(text, other))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_chain(scan: cython.pointer[Scan], bracket: cython.pointer[Bracket]) -> cython.void:
    """As in "left (LV) and right ventricle (RV)". Shared words show as shared letters."""
    text, form = scan.text, bracket.pieces[0].span
    own_end = _word_before(text, bracket.before.end).end
    following = cython.declare(Bracket)
    other = cython.address(following)
    words = Span(0, 0)
    start = bracket.span.end
    for step in range(MOST_CONJUNCTS - 1):
        joined = _next_conjunct(scan, start, cython.address(words), other)
        if joined == 0:
            return
        other_form, start = other.pieces[0].span, other.span.end
        if _same_letter(text, form.start, other_form.start) and own_end > 0:
            _propose_shared_start(scan, other, other_form, own_end, words)
        if joined == 2:
            if _same_letter(text, form.end - 1, other_form.end - 1):
                _propose_shared_head(scan, bracket, form, own_end, words)
                _propose_trailing_head(scan, bracket, start)
                if step == 0:
                    _propose_trailing_head(scan, other, start)
            return


def propose_coordinated(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket]
) -> cython.void:
    """Add the sites in which this bracket's short forms, or the next ones', share words."""
    if bracket.piece_count == 1:
        _propose_chain(scan, bracket)
    _propose_one_bracket(scan, bracket)
