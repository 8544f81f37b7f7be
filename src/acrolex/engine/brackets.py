"""Proposes the short forms in and before a bracket, and where their long forms may lie."""

import cython
from cython.cimports.acrolex.engine.brackets import (
    LONGEST_BRACKET,
    MAX_ITEMS,
    MAX_PIECES,
    Bracket,
    Item,
    Piece,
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
from cython.cimports.acrolex.engine.structs import MAX_SHORT, MAX_SITES, Char, Layout, Span, Text

DEEPEST_NESTING = cython.declare(cython.int, 4)
LONGEST_CITATION = cython.declare(cython.int, 60)
LONGEST_SPACING = cython.declare(cython.int, 40)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _count(piece: cython.pointer[Piece], kind: cython.int) -> cython.void:
    piece.capitals += kind == Char.UPPER
    piece.letters += kind > Char.DIGIT
    piece.digits += kind == Char.DIGIT


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _looks_short(piece: cython.pointer[Piece]) -> cython.bint:
    return piece.capitals > 1 or (piece.capitals == 1 and (piece.digits > 0 or piece.letters <= 4))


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
            elif kind in (Char.COMMA, Char.SEMICOLON, Char.COLON):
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
            _count(piece, kind)
            bracket.letters += kind > Char.DIGIT
        at += 1
    bracket.content = Span(opener + 1, at)
    bracket.span = Span(opener, at + (class_at(text, at) == Char.CLOSER))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _separates(text: cython.pointer[Text], at: cython.Py_ssize_t, kind: cython.int) -> cython.bint:
    if kind in (Char.COMMA, Char.COLON):
        # Not those of "2,4-D" or "C18:1". Full-width ones are never followed by a space.
        return is_blank(class_at(text, at + 1)) or code_at(text, at) > 0xFF
    return is_blank(kind) or kind in (Char.SEMICOLON, Char.RELATION)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _unquoted(text: cython.pointer[Text], span: Span) -> Span:
    """The span without quotes and spaces around it. A lone final apostrophe is a prime."""
    opened: cython.bint = False
    while span.start < span.end and (
        is_quote(class_at(text, span.start)) or is_blank(class_at(text, span.start))
    ):
        opened = True
        span.start += 1
    while span.start < span.end:
        kind = class_at(text, span.end - 1)
        if not (
            kind in (Char.QUOTE, Char.COMMA)
            or is_blank(kind)
            or (opened and kind == Char.APOSTROPHE)
        ):
            break
        span.end -= 1
    return span


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose(
    found: cython.pointer[Sites],
    bracket: cython.pointer[Bracket],
    layout: cython.int,
    short_form: Span,
    region: Span,
    item: cython.int,
    portion: cython.int,
) -> cython.void:
    if found.count == MAX_SITES or not 0 < short_form.end - short_form.start <= MAX_SHORT:
        return
    site = cython.address(found.sites[found.count])
    site.short_form, site.region, site.trigger = short_form, region, bracket.span
    site.layout, site.item, site.items, site.portion = layout, item, bracket.item_count, portion
    found.count += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _skip_spaces_back(text: cython.pointer[Text], end: cython.Py_ssize_t) -> cython.Py_ssize_t:
    limit = max(0, end - LONGEST_SPACING)
    while end > limit and is_blank(class_at(text, end - 1)):
        end -= 1
    return end


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _before_citation(text: cython.pointer[Text], opener: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """Where the words before the bracket end, passing over another, as in "... [7] (LSA)"."""
    end = _skip_spaces_back(text, opener)
    if class_at(text, end - 1) != Char.CLOSER:
        return opener
    digits: cython.int = 0
    for at in range(end - 2, max(0, end - LONGEST_CITATION), -1):
        kind = class_at(text, at)
        digits += kind == Char.DIGIT
        if kind == Char.CLOSER:
            break
        if kind == Char.OPENER:
            apart: cython.bint = is_blank(class_at(text, at - 1)) or code_at(text, at) == ord("[")
            return at if digits and apart else opener
    return opener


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
    for piece in range(item.first, item.end):
        quoted = bracket.pieces[piece].span
        if is_quote(class_at(text, quoted.start)):
            for closing in range(piece, min(piece + 3, item.end)):
                quoted.end = bracket.pieces[closing].span.end
                if is_quote(class_at(text, quoted.end - 1)):
                    break
            _propose(
                found,
                bracket,
                Layout.SHORT_IN_BRACKET,
                _unquoted(text, quoted),
                before,
                index,
                Portion.QUOTED,
            )
            return
    short_like: cython.bint = _looks_short(first) or _looks_short(last)
    if size <= 3 and not item.has_relation and (short_like or (index == 0 and size <= 2)):
        _propose(found, bracket, Layout.SHORT_IN_BRACKET, span, before, index, Portion.WHOLE)
        if short_like and index > 0:
            region = Span(bracket.content.start, _item_span(bracket, index - 1).end)
            _propose(found, bracket, Layout.INSIDE_LONG_FIRST, span, region, index, Portion.WHOLE)
    if (
        size <= 3
        and _looks_short(last)
        and not item.has_relation
        and index + 1 < bracket.item_count
    ):
        region = Span(_item_span(bracket, index + 1).start, bracket.content.end)
        portion: cython.int = Portion.WHOLE if size == 1 else Portion.LAST_WORD
        _propose(found, bracket, Layout.INSIDE_SHORT_FIRST, last.span, region, index, portion)
    if (size > 1 or item.has_relation) and index < 3:
        if first.capitals > 1:
            _propose(
                found,
                bracket,
                Layout.SHORT_IN_BRACKET,
                first.span,
                before,
                index,
                Portion.FIRST_WORD,
            )
        if size > 1 and _looks_short(last) and last.letters + last.digits > 1:
            _propose(
                found, bracket, Layout.SHORT_IN_BRACKET, last.span, before, index, Portion.LAST_WORD
            )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _piece_before(text: cython.pointer[Text], end: cython.Py_ssize_t) -> Piece:
    end = _skip_spaces_back(text, end)
    piece = Piece(Span(end, end), 0, 0, 0)
    depth: cython.int = 0
    while end - piece.span.start <= MAX_SHORT:
        kind = class_at(text, piece.span.start - 1)
        depth += (kind == Char.CLOSER) - (kind == Char.OPENER)
        if depth < 0 or is_blank(kind) or kind in (Char.SEMICOLON, Char.RELATION, Char.OTHER):
            break
        if kind == Char.IDEOGRAPH and piece.capitals:
            break
        # A full stop after a word, or a long dash, parts two words without a space.
        if (
            kind == Char.PERIOD
            and class_at(text, piece.span.start - 2) == Char.LOWER
            and piece.capitals > 1
        ):
            break
        if kind == Char.HYPHEN and code_at(text, piece.span.start - 1) == ord("—"):
            break
        _count(cython.address(piece), kind)
        piece.span.start -= 1
    return piece


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _propose_word_before(
    text: cython.pointer[Text], bracket: cython.pointer[Bracket], found: cython.pointer[Sites]
) -> cython.void:
    word = _piece_before(text, bracket.span.start)
    size = word.letters + word.digits
    if size == 0 or bracket.letters <= size + 1:
        return
    if word.letters and (word.capitals or word.digits or size <= 5):
        _propose(
            found,
            bracket,
            Layout.LONG_IN_BRACKET,
            _unquoted(text, word.span),
            bracket.content,
            0,
            Portion.WHOLE,
        )
    if not is_blank(class_at(text, word.span.start - 1)):
        return
    earlier = _piece_before(text, word.span.start)
    if (
        not _looks_short(cython.address(earlier))
        or class_at(text, earlier.span.end - 1) < Char.DIGIT
    ):
        return
    if size <= 5:
        both = _unquoted(text, Span(earlier.span.start, word.span.end))
        _propose(
            found, bracket, Layout.LONG_IN_BRACKET, both, bracket.content, 0, Portion.TWO_WORDS
        )
    # As in "EMLA cream (eutectic mixture of local anaesthetics)".
    if earlier.capitals > 1 and word.capitals + word.digits == 0:
        _propose(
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
    _propose_word_before(text, cython.address(bracket), found)
    before = Span(0, _before_citation(text, opener))
    for index in range(bracket.item_count):
        _propose_item(text, cython.address(bracket), index, before, found)
