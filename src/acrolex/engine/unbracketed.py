"""Proposes the sites of a word that is tied to the text beside it without a bracket."""

import cython
from cython.cimports.acrolex.engine.characters import class_at, code_at, is_quote
from cython.cimports.acrolex.engine.lists import LONGEST_PLAIN, entry_opener, read_listing
from cython.cimports.acrolex.engine.pieces import (
    add_site,
    before_citations,
    looks_like_acronym,
    word_around,
)
from cython.cimports.acrolex.engine.sieve import may_begin
from cython.cimports.acrolex.engine.structs import (
    Char,
    Cue,
    Layout,
    Portion,
    Role,
    Scan,
    Span,
    Text,
    Tie,
    TieMark,
)
from cython.cimports.acrolex.engine.ties import read_tie
from cython.cimports.acrolex.engine.vocabulary import word_at

LONGEST_DEFINITION = cython.declare(cython.int, 300)
LONGEST_BESIDE_CUE = cython.declare(cython.int, 8)  # letters in a plain word: "laser stands for"
WORDS_BESIDE_CUE = cython.declare(cython.int, 5)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_long_first(
    scan: cython.pointer[Scan], form: Span, tie: Tie, portion: cython.int, plain: cython.bint
) -> cython.void:
    text = scan.text
    if tie.mark == TieMark.NO_TIE:
        return
    # A space or line end alone ties only a last column.
    if (
        tie.mark <= TieMark.TIE_LINE
        and not tie.cue
        and (plain or class_at(text, form.end) != Char.NEWLINE)
    ):
        return
    # An ordinary short word has to be set off on both sides, unless a cue names it.
    if plain and tie.cue < Cue.CUE_NAMING and class_at(text, form.end) == Char.SPACE:
        return
    site = add_site(
        scan, Layout.TIED_LONG_FIRST, form, Span(0, before_citations(text, tie.edge)), portion
    )
    if site != cython.NULL:
        site.tie = tie
        if not tie.cue and (
            tie.mark == TieMark.TIE_COLUMN or class_at(text, form.end) == Char.SEMICOLON
        ):
            site.listing = read_listing(scan, form, tie)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_short_first(
    scan: cython.pointer[Scan], form: Span, tie: Tie, portion: cython.int, plain: cython.bint
) -> cython.void:
    if tie.mark == TieMark.NO_TIE:
        return
    opener = entry_opener(scan, form.start)
    opens_entry: cython.bint = opener != Char.OTHER and (
        opener != Char.COMMA or tie.mark > TieMark.TIE_COMMA
    )
    if (
        tie.mark <= TieMark.TIE_LINE
        and not tie.cue
        and opener not in (Char.NEWLINE, Char.COLON, Char.SEMICOLON)
    ):
        return
    clear: cython.bint = tie.cue >= Cue.CUE_ALTERNATIVE or tie.mark == TieMark.TIE_EQUALS
    if plain and not clear and not (opens_entry and tie.mark > TieMark.TIE_LINE):
        return
    region = Span(tie.edge, min(scan.text.length, tie.edge + LONGEST_DEFINITION))
    site = add_site(scan, Layout.TIED_SHORT_FIRST, form, region, portion)
    if site != cython.NULL:
        site.tie = tie
        # Many sentences and titles open like this, and few of them open a list.
        doubtful: cython.bint = opener == Char.PERIOD and tie.mark in (
            TieMark.TIE_COMMA,
            TieMark.TIE_COLON,
        )
        doubtful |= tie.mark == TieMark.TIE_SPACE and (opener != Char.NEWLINE or form.start == 0)
        if doubtful and not may_begin(scan, tie.edge, form.start):
            return
        if opens_entry and tie.cue in (Cue.NO_CUE, Cue.CUE_DEFINING):
            site.listing = read_listing(scan, form, tie)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose(
    scan: cython.pointer[Scan], form: Span, portion: cython.int, plain: cython.bint
) -> cython.void:
    if is_quote(class_at(scan.text, form.start - 1)) and is_quote(class_at(scan.text, form.end)):
        portion, plain = Portion.QUOTED, False
    _propose_long_first(scan, form, read_tie(scan, form, -1, False), portion, plain)
    _propose_short_first(scan, form, read_tie(scan, form, 1, False), portion, plain)


def propose_acronym(scan: cython.pointer[Scan], word: Span) -> cython.void:
    """The word alone, and with the word beside it in "HSA 2011", "EU ETS" and "Ang II"."""
    text = scan.text
    _propose(scan, word, Portion.WHOLE, False)
    if class_at(text, word.end) == Char.SPACE and class_at(text, word.end + 1) in (
        Char.DIGIT,
        Char.UPPER,
    ):
        after = word_around(text, word.end + 1)
        if (
            after.letters <= max(after.capitals, 1)
            or word_at(text, after.span, scan.vocabulary).role == Role.NUMERAL
        ):
            _propose(scan, Span(word.start, after.span.end), Portion.TWO_WORDS, False)
    if class_at(text, word.start - 1) == Char.SPACE and code_at(text, word.start) in (
        ord("I"),
        ord("V"),
        ord("X"),
    ):
        before = word_around(text, word.start - 2)
        if (
            before.capitals == 1
            and before.letters <= LONGEST_PLAIN
            and word_at(text, word, scan.vocabulary).role == Role.NUMERAL
        ):
            _propose(scan, Span(before.span.start, word.end), Portion.TWO_WORDS, False)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_long_word(
    text: cython.pointer[Text], at: cython.Py_ssize_t, most_letters: cython.int
) -> cython.bint:
    start, end = at, at + 1
    while end - start <= most_letters and class_at(text, end) > Char.DIGIT:
        end += 1
    while end - start <= most_letters and class_at(text, start - 1) > Char.DIGIT:
        start -= 1
    return end - start > most_letters


def propose_plain(
    scan: cython.pointer[Scan], at: cython.Py_ssize_t, most_letters: cython.int
) -> cython.void:
    """The short word at `at` that has too few capitals to stand out: "rpm", "Hb", "n.s."."""
    if class_at(scan.text, at) < Char.DIGIT or _is_long_word(scan.text, at, most_letters):
        return
    word = word_around(scan.text, at)
    if not 0 < word.letters <= most_letters or looks_like_acronym(cython.address(word)):
        return
    entry = word_at(scan.text, word.span, scan.vocabulary)
    common: cython.bint = entry.cue != Cue.NO_CUE or Role.CONTENT < entry.role < Role.ASIDE
    lone: cython.bint = word.letters == 1 or class_at(scan.text, word.span.end - 1) == Char.PERIOD
    if word.span.start > scan.last_plain and (lone or not common):
        scan.last_plain = word.span.start
        _propose(scan, word.span, Portion.WHOLE, True)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_beside_cue(
    scan: cython.pointer[Scan], at: cython.Py_ssize_t, step: cython.int
) -> cython.void:
    """The nearest plain word, and the nearest acronym if other words hide the cue from it."""
    text = scan.text
    passed_content: cython.bint = False
    for _ in range(WORDS_BESIDE_CUE + 1):
        limit = at + 4 * step
        while at != limit and class_at(text, at) < Char.DIGIT:
            at += step
        word = word_around(text, at)
        if looks_like_acronym(cython.address(word)):
            if passed_content:
                tie = read_tie(scan, word.span, -step, True)
                if tie.cue >= Cue.CUE_NAMING and step > 0:
                    _propose_long_first(scan, word.span, tie, Portion.WHOLE, False)
                elif tie.cue == Cue.CUE_DEFINING:
                    _propose_short_first(scan, word.span, tie, Portion.WHOLE, False)
            return
        entry = word_at(text, word.span, scan.vocabulary)
        if not passed_content and (
            word.capitals or not (entry.cue or Role.CONTENT < entry.role < Role.ASIDE)
        ):
            propose_plain(scan, at, LONGEST_BESIDE_CUE if step < 0 else LONGEST_PLAIN)
            passed_content = True
        at = word.span.end if step > 0 else word.span.start - 1


def propose_around_cue(scan: cython.pointer[Scan], cue: Span) -> cython.void:
    """The short forms that only this cue word points to."""
    _propose_beside_cue(scan, cue.start - 1, -1)
    _propose_beside_cue(scan, cue.end, 1)
