"""Proposes the short forms in and before a bracket, and where their long forms may lie."""

import cython
from cython.cimports.acrolex.engine.brackets import (
    LONGEST_BRACKET,
    MAX_ITEMS,
    MAX_PIECES,
    Bracket,
    Item,
    Portion,
    Sites,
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
    trimmed,
)
from cython.cimports.acrolex.engine.structs import MAX_SHORT, MAX_SITES, Char, Layout, Span, Text

DEEPEST_NESTING = cython.declare(cython.int, 4)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _read_bracket(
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
def _propose(
    text: cython.pointer[Text],
    found: cython.pointer[Sites],
    bracket: cython.pointer[Bracket],
    layout: cython.int,
    short_form: Span,
    region: Span,
    item: cython.int,
    portion: cython.int,
) -> cython.void:
    short_form = trimmed(text, short_form)
    if found.count == MAX_SITES or not 0 < short_form.end - short_form.start <= MAX_SHORT:
        return
    site = cython.address(found.sites[found.count])
    site.short_form, site.region, site.trigger = short_form, region, bracket.span
    site.layout, site.item, site.items, site.portion = layout, item, bracket.item_count, portion
    found.count += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _item_span(bracket: cython.pointer[Bracket], index: cython.int) -> Span:
    item = cython.address(bracket.items[index])
    return Span(bracket.pieces[item.first].span.start, bracket.pieces[item.end - 1].span.end)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_item(
    text: cython.pointer[Text],
    bracket: cython.pointer[Bracket],
    index: cython.int,
    before: Span,
    found: cython.pointer[Sites],
) -> cython.void:
    item = cython.address(bracket.items[index])
    size = item.end - item.first
    span = _item_span(bracket, index)
    first = cython.address(bracket.pieces[item.first])
    last = cython.address(bracket.pieces[item.end - 1])
    proposed = found.count
    for piece in range(item.first, item.end):
        quoted = bracket.pieces[piece].span
        # Scripts without spaces put a word such as 简称 straight before the quote.
        while class_at(text, quoted.start) == Char.IDEOGRAPH and quoted.start + 1 < quoted.end:
            quoted.start += 1
        if is_quote(class_at(text, quoted.start)):
            for closing in range(piece, min(piece + 3, item.end)):
                quoted.end = bracket.pieces[closing].span.end
                if is_quote(class_at(text, quoted.end - 1)):
                    break
            _propose(
                text,
                found,
                bracket,
                Layout.SHORT_IN_BRACKET,
                quoted,
                before,
                index,
                Portion.QUOTED,
            )
    if found.count > proposed:
        return
    short_like: cython.bint = looks_short(first) or looks_short(last)
    if size <= 3 and not item.has_relation and (short_like or (index == 0 and size <= 2)):
        _propose(text, found, bracket, Layout.SHORT_IN_BRACKET, span, before, index, Portion.WHOLE)
        if short_like and index > 0:
            region = Span(bracket.content.start, _item_span(bracket, index - 1).end)
            _propose(
                text, found, bracket, Layout.INSIDE_LONG_FIRST, span, region, index, Portion.WHOLE
            )
    if size <= 3 and looks_short(last) and not item.has_relation and index + 1 < bracket.item_count:
        region = Span(_item_span(bracket, index + 1).start, bracket.content.end)
        portion: cython.int = Portion.WHOLE if size == 1 else Portion.LAST_WORD
        _propose(text, found, bracket, Layout.INSIDE_SHORT_FIRST, last.span, region, index, portion)
    if (size > 1 or item.has_relation) and index < 3:
        if first.capitals > 1:
            _propose(
                text,
                found,
                bracket,
                Layout.SHORT_IN_BRACKET,
                first.span,
                before,
                index,
                Portion.FIRST_WORD,
            )
        if size > 1 and looks_short(last) and last.letters + last.digits > 1:
            _propose(
                text,
                found,
                bracket,
                Layout.SHORT_IN_BRACKET,
                last.span,
                before,
                index,
                Portion.LAST_WORD,
            )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_word_before(
    text: cython.pointer[Text],
    bracket: cython.pointer[Bracket],
    end: cython.Py_ssize_t,
    found: cython.pointer[Sites],
) -> cython.void:
    word = piece_before(text, end)
    size = word.letters + word.digits
    if size == 0 or bracket.letters <= size + 1:
        return
    if word.letters and (word.capitals or word.digits or size <= 5):
        _propose(
            text,
            found,
            bracket,
            Layout.LONG_IN_BRACKET,
            word.span,
            bracket.content,
            0,
            Portion.WHOLE,
        )
    for at in range(word.span.end - 3, word.span.start, -1):
        if class_at(text, at) == Char.SLASH:
            _propose(
                text,
                found,
                bracket,
                Layout.LONG_IN_BRACKET,
                Span(at + 1, word.span.end),
                bracket.content,
                0,
                Portion.LAST_WORD,
            )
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
        both = Span(earlier.span.start, word.span.end)
        _propose(
            text,
            found,
            bracket,
            Layout.LONG_IN_BRACKET,
            both,
            bracket.content,
            0,
            Portion.TWO_WORDS,
        )
    # As in "EMLA cream (eutectic mixture of local anaesthetics)".
    if earlier.capitals > 1 and word.capitals + word.digits == 0:
        _propose(
            text,
            found,
            bracket,
            Layout.LONG_IN_BRACKET,
            earlier.span,
            bracket.content,
            0,
            Portion.FIRST_WORD,
        )


def propose_sites(
    text: cython.pointer[Text], opener: cython.Py_ssize_t, found: cython.pointer[Sites]
) -> cython.void:
    """Replace `found` with the sites of the bracket that opens at `opener`."""
    found.count = 0
    bracket = cython.declare(Bracket)
    _read_bracket(text, opener, cython.address(bracket))
    if bracket.letters == 0:
        return
    before = Span(0, before_citations(text, opener))
    _propose_word_before(text, cython.address(bracket), before.end, found)
    for index in range(bracket.item_count):
        _propose_item(text, cython.address(bracket), index, before, found)
