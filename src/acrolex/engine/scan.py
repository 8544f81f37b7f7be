"""Passes once over a text, and stops only at triggers: brackets, capitals, list marks and cues."""

import cython
from cython.cimports.acrolex.engine.brackets import Bracket, propose_bracketed, read_bracket
from cython.cimports.acrolex.engine.characters import class_at, class_of, code_at
from cython.cimports.acrolex.engine.coordination import propose_coordinated
from cython.cimports.acrolex.engine.lists import LONGEST_PLAIN, entry_start
from cython.cimports.acrolex.engine.pieces import looks_like_acronym, word_around
from cython.cimports.acrolex.engine.scan import TRIGGERS
from cython.cimports.acrolex.engine.structs import MAX_SHORT, Char, Cue, Knowledge, Scan, Text
from cython.cimports.acrolex.engine.unbracketed import (
    propose_acronym,
    propose_around_cue,
    propose_plain,
)
from cython.cimports.acrolex.engine.vocabulary import choose_language, cue_start_slot, word_at


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_trigger(code: cython.uint) -> cython.bint:
    kind = class_of(code)
    return kind in (
        Char.OPENER,
        Char.UPPER,
        Char.NEWLINE,
        Char.COMMA,
        Char.SEMICOLON,
        Char.COLON,
    ) or code in (ord("="), ord("\t"))


def _fill_triggers() -> None:
    for code in range(256):
        TRIGGERS[code] = _is_trigger(code)


_fill_triggers()


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _next_trigger(
    text: cython.pointer[Text], at: cython.Py_ssize_t, cue_starts: cython.p_uchar
) -> cython.Py_ssize_t:
    """The next trigger character, or the fourth letter of what may be a cue word."""
    recent: cython.uint = 0
    length = text.length
    if text.kind == 1:
        data = cython.cast(cython.p_uchar, text.data)
        while at < length:
            recent = (recent << 8) | data[at]
            if TRIGGERS[data[at]] | cue_starts[cue_start_slot(recent)]:
                break
            at += 1
        return at
    while at < length:
        code = code_at(text, at)
        recent = (recent << 8) | (code & 0xFF)
        marked: cython.bint = TRIGGERS[code] != 0 if code < 256 else _is_trigger(code)
        if marked or cue_starts[cue_start_slot(recent)]:
            break
        at += 1
    return at


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_ordinary_word(text: cython.pointer[Text], at: cython.Py_ssize_t) -> cython.bint:
    """Whether the capital at `at` starts a word such as "The"."""
    end = at + 1
    while end - at < MAX_SHORT and class_at(text, end) == Char.LOWER:
        end += 1
    return class_at(text, at - 1) <= Char.NEWLINE and class_at(text, end) <= Char.NEWLINE


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_beside_mark(scan: cython.pointer[Scan], at: cython.Py_ssize_t) -> cython.void:
    """The plain words on both sides of a list mark, looking past "or"."""
    text = scan.text
    propose_plain(
        scan, at - 1 - (class_at(text, at - 1) in (Char.SPACE, Char.PERIOD)), LONGEST_PLAIN
    )
    if class_at(text, at) != Char.RELATION:
        propose_plain(scan, entry_start(scan, at), LONGEST_PLAIN)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_at(scan: cython.pointer[Scan], at: cython.Py_ssize_t) -> cython.void:
    text = scan.text
    kind = class_at(text, at)
    if kind == Char.OPENER:
        bracket = cython.declare(Bracket)
        read_bracket(text, at, cython.address(bracket))
        if bracket.letters:
            propose_bracketed(scan, cython.address(bracket))
            propose_coordinated(scan, cython.address(bracket))
    elif kind == Char.UPPER:
        if _is_ordinary_word(text, at):
            return
        word = word_around(text, at)
        scan.at = max(scan.at, word.span.end)
        if (
            looks_like_acronym(cython.address(word))
            and word.span.end - word.span.start <= MAX_SHORT
        ):
            propose_acronym(scan, word.span)
    elif kind in (Char.SPACE, Char.NEWLINE, Char.COMMA, Char.SEMICOLON, Char.COLON, Char.RELATION):
        _propose_beside_mark(scan, at)
    elif kind == Char.LOWER and class_at(text, at - 4) < Char.DIGIT:
        cue = word_around(text, at).span
        if word_at(text, cue, scan.vocabulary).cue >= Cue.CUE_NAMING:
            propose_around_cue(scan, cue)


def start_scan(
    scan: cython.pointer[Scan], text: cython.pointer[Text], knowledge: cython.pointer[Knowledge]
) -> cython.void:
    """The place before the text counts as a line end, which may open a list."""
    scan.text, scan.knowledge = text, knowledge
    scan.at = scan.language_end = scan.last_plain = -1


def next_sites(scan: cython.pointer[Scan]) -> cython.bint:
    """Move to the next trigger that has sites. False at the end of the text."""
    scan.count = 0
    while scan.count == 0:
        at = (
            scan.at if scan.at < 0 else _next_trigger(scan.text, scan.at, scan.knowledge.cue_starts)
        )
        if at >= scan.text.length:
            return False
        if at >= scan.language_end:
            choose_language(scan, at)
        scan.at = at + 1
        _propose_at(scan, at)
    return True
