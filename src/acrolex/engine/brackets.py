"""Proposes the short forms in and before a bracket, and where their long forms may lie."""

import cython
from cython.cimports.acrolex.engine.brackets import (
    LONGEST_BRACKET,
    MAX_ITEMS,
    MAX_PIECES,
    Bracket,
    Item,
    add_bracket_site,
)
from cython.cimports.acrolex.engine.characters import (
    class_at,
    class_of,
    code_at,
    is_blank,
    is_quote,
)
from cython.cimports.acrolex.engine.pieces import (
    Piece,
    before_citations,
    count_into,
    looks_short,
    parts_words,
    piece_before,
)
from cython.cimports.acrolex.engine.structs import Char, Layout, Portion, Scan, Span, Text

DEEPEST_NESTING = cython.declare(cython.int, 4)


def read_bracket(
    text: cython.pointer[Text], opener: cython.Py_ssize_t, bracket: cython.pointer[Bracket]
) -> cython.void:
    """Split the bracket into items and pieces. One that is never closed ends at the limits."""
    bracket.letters = bracket.piece_count = bracket.item_count = 0
    piece: cython.pointer[Piece] = cython.NULL
    item: cython.pointer[Item] = cython.NULL
    depth: cython.int = 0
    at = opener + 1
    limit = min(text.length, opener + LONGEST_BRACKET)
    while at < limit:
        kind = class_of(code_at(text, at))
        depth += (kind == Char.OPENER) - (kind == Char.CLOSER)
        if not 0 <= depth <= DEEPEST_NESTING:
            break
        if depth == 0 and kind < Char.MARK and _separates(text, at, kind):
            piece = cython.NULL
            if kind == Char.RELATION and item != cython.NULL:
                item.has_relation = True
            elif kind in (Char.COMMA, Char.SEMICOLON, Char.COLON, Char.HYPHEN):
                item = cython.NULL
        else:
            if piece == cython.NULL:
                if bracket.piece_count == MAX_PIECES or (
                    item == cython.NULL and bracket.item_count == MAX_ITEMS
                ):
                    break
                if item == cython.NULL:
                    item = cython.address(bracket.items[bracket.item_count])
                    item[0] = Item(bracket.piece_count, bracket.piece_count, False)
                    bracket.item_count += 1
                piece = cython.address(bracket.pieces[bracket.piece_count])
                piece[0] = Piece(Span(at, at), 0, 0, 0)
                bracket.piece_count += 1
                item.end += 1
            piece.span.end = at + 1
            count_into(piece, kind)
            bracket.letters += kind > Char.DIGIT
        at += 1
    bracket.before = Span(0, before_citations(text, opener))
    bracket.content = Span(opener + 1, at)
    bracket.span = Span(opener, at + (class_at(text, at) == Char.CLOSER))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _separates(text: cython.pointer[Text], at: cython.Py_ssize_t, kind: cython.int) -> cython.bint:
    if kind in (Char.COMMA, Char.COLON):
        return parts_words(text, at)
    if kind == Char.HYPHEN:
        return code_at(text, at) == ord("—")
    return is_blank(kind) or kind in (Char.SEMICOLON, Char.RELATION)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_inside(
    scan: cython.pointer[Scan],
    bracket: cython.pointer[Bracket],
    form: Span,
    portion: cython.int,
    item: cython.int,
) -> cython.void:
    add_bracket_site(scan, bracket, Layout.SHORT_IN_BRACKET, form, bracket.before, portion, item)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_outside(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket], form: Span, portion: cython.int
) -> cython.void:
    add_bracket_site(scan, bracket, Layout.LONG_IN_BRACKET, form, bracket.content, portion, 0)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_quoted(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket], index: cython.int
) -> cython.bint:
    text, item, proposed = scan.text, bracket.items[index], scan.count
    for piece in range(item.first, item.end):
        quoted = bracket.pieces[piece].span
        # Scripts without spaces put a word such as 简称 straight before the quote.
        while class_at(text, quoted.start) == Char.IDEOGRAPH and quoted.start + 1 < quoted.end:
            quoted.start += 1
        if is_quote(class_at(text, quoted.start)):
            for closing in range(piece, min(piece + 3, item.end)):
                quoted.end = bracket.pieces[closing].span.end
                if quoted.end - quoted.start > 1 and is_quote(class_at(text, quoted.end - 1)):
                    if closing > piece and not bracket.pieces[piece].capitals:
                        quoted.start = bracket.pieces[piece + 1].span.start  # "the EIB"
                    _propose_inside(scan, bracket, quoted, Portion.QUOTED, index)
                    break
    return scan.count > proposed


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_item(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket], index: cython.int
) -> cython.void:
    item = bracket.items[index]
    size = item.end - item.first
    first = cython.address(bracket.pieces[item.first])
    last = cython.address(bracket.pieces[item.end - 1])
    short_like: cython.bint = looks_short(first) or looks_short(last)
    if size <= 3 and not item.has_relation and (short_like or (index == 0 and size <= 2)):
        _propose_inside(scan, bracket, Span(first.span.start, last.span.end), Portion.WHOLE, index)
    if (size > 1 or item.has_relation) and index < 3:
        if first.capitals > 1:
            _propose_inside(scan, bracket, first.span, Portion.FIRST_WORD, index)
        if size > 1 and looks_short(last) and last.letters + last.digits > 1:
            _propose_inside(scan, bracket, last.span, Portion.LAST_WORD, index)
    # As in "(or MMU for short)".
    if index == 0 and 2 < size <= 5 and bracket.pieces[1].capitals > 1 and not first.capitals:
        _propose_inside(scan, bracket, bracket.pieces[1].span, Portion.MIDDLE_WORD, index)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_word_before(
    scan: cython.pointer[Scan], bracket: cython.pointer[Bracket]
) -> cython.void:
    text = scan.text
    word = piece_before(text, bracket.before.end)
    size = word.letters + word.digits
    if size == 0 or bracket.letters <= size + 1:
        return
    if word.letters and (word.capitals or word.digits or size <= 5):
        _propose_outside(scan, bracket, word.span, Portion.WHOLE)
    for at in range(word.span.end - 3, word.span.start, -1):
        if class_at(text, at) == Char.SLASH:
            _propose_outside(scan, bracket, Span(at + 1, word.span.end), Portion.LAST_WORD)
            break
    if not is_blank(class_at(text, word.span.start - 1)):
        return
    earlier = piece_before(text, word.span.start)
    if (
        not looks_short(cython.address(earlier))
        or class_at(text, earlier.span.end - 1) < Char.DIGIT
    ):
        return
    if size <= 5:
        _propose_outside(scan, bracket, Span(earlier.span.start, word.span.end), Portion.TWO_WORDS)
    # As in "EMLA cream (eutectic mixture of local anaesthetics)".
    if earlier.capitals > 1 and word.capitals + word.digits == 0:
        _propose_outside(scan, bracket, earlier.span, Portion.FIRST_WORD)


def propose_bracketed(scan: cython.pointer[Scan], bracket: cython.pointer[Bracket]) -> cython.void:
    """Add the bracket's sites to the scan."""
    _propose_word_before(scan, bracket)
    for index in range(bracket.item_count):
        if not _propose_quoted(scan, bracket, index):
            _propose_item(scan, bracket, index)
