"""Cuts a bounded stretch of text into tokens and cells, each of which keeps its offset."""

import cython
from cython.cimports.acrolex.engine.characters import (
    HASH_SEED,
    bit,
    class_at,
    class_of,
    code_at,
    is_blank,
    key_bit,
    key_of,
    mix,
)
from cython.cimports.acrolex.engine.structs import (
    MAX_CELLS,
    MAX_TOKENS,
    Char,
    Gap,
    Role,
    Shape,
    Span,
    Text,
    Token,
    Vocabulary,
    Window,
)
from cython.cimports.acrolex.engine.vocabulary import look_up
from cython.cimports.acrolex.engine.window import is_function_word

LONGEST_GAP = cython.declare(cython.int, 40)
LONGEST_WORD = cython.declare(cython.int, 30)
LONGEST_REACH = cython.declare(cython.int, 400)
# What follows the first letter in the ligatures U+FB00 to U+FB06, two places for each.
LIGATURE_TAILS = cython.declare(cython.p_char, b"f i l fiflt t ")


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gap_of(classes: cython.uint) -> cython.int:
    if classes == bit(Char.SPACE):
        return Gap.GAP_SPACE
    spaced: cython.bint = classes & (bit(Char.SPACE) | bit(Char.NEWLINE)) != 0
    if classes & bit(Char.PERIOD) and spaced:
        return Gap.GAP_STOP
    if classes & bit(Char.SEMICOLON):
        return Gap.GAP_SEMICOLON
    if classes & bit(Char.COLON) and spaced:
        return Gap.GAP_COLON
    if classes & bit(Char.COMMA) and spaced:
        return Gap.GAP_COMMA
    if classes & bit(Char.OPENER):
        return Gap.GAP_OPEN
    if classes & bit(Char.CLOSER):
        return Gap.GAP_CLOSE
    if classes & bit(Char.HYPHEN):
        return Gap.GAP_DASH if spaced else Gap.GAP_HYPHEN
    if classes & bit(Char.QUOTE) or (classes & bit(Char.APOSTROPHE) and spaced):
        return Gap.GAP_QUOTE
    if classes & (bit(Char.RELATION) | bit(Char.OTHER)):
        return Gap.GAP_SYMBOL
    if classes & (bit(Char.SLASH) | bit(Char.AMPERSAND) | bit(Char.PLUS)):
        return Gap.GAP_SLASH
    if classes & bit(Char.APOSTROPHE):
        return Gap.GAP_APOSTROPHE
    if classes & bit(Char.NEWLINE):
        return Gap.GAP_NEWLINE
    return Gap.GAP_SPACE if spaced else Gap.GAP_TIGHT


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _ends_line(text: cython.pointer[Text], at: cython.Py_ssize_t) -> cython.bint:
    """Whether the line-end character at `at` counts, as CR LF and LF FF count once."""
    if code_at(text, at) == 12:
        return class_at(text, at - 1) != Char.NEWLINE
    return code_at(text, at) != 13 or at + 1 == text.length or code_at(text, at + 1) != 10


def gap_beside(text: cython.pointer[Text], at: cython.Py_ssize_t, step: cython.int) -> cython.int:
    """The gap that runs from the character at `at`, forwards (step 1) or backwards (-1)."""
    classes: cython.uint = 0
    lines: cython.int = 0
    for _ in range(LONGEST_GAP):
        if not 0 <= at < text.length:
            return Gap.GAP_EDGE
        kind = class_of(code_at(text, at))
        if kind >= Char.DIGIT:
            break
        lines += kind == Char.NEWLINE and _ends_line(text, at)
        classes |= bit(kind)
        at += step
    return Gap.GAP_EDGE if lines > 1 else _gap_of(classes)


def word_beside(text: cython.pointer[Text], at: cython.Py_ssize_t, step: cython.int) -> cython.uint:
    """The hash of the nearest word from `at` in that direction, or 0 if it is not close."""
    skipped: cython.int = 0
    while class_at(text, at) < Char.DIGIT:
        at += step
        skipped += 1
        if skipped > 3:
            return 0
    if step < 0:
        limit = at - LONGEST_WORD
        while at > limit and class_at(text, at - 1) >= Char.DIGIT:
            at -= 1
    hashed: cython.uint = HASH_SEED
    limit = at + LONGEST_WORD
    while at < limit and class_at(text, at) >= Char.DIGIT:
        hashed = mix(hashed, key_of(code_at(text, at)))
        at += 1
    return hashed


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _ends_clause(text: cython.pointer[Text], space: cython.Py_ssize_t) -> cython.bint:
    """A semicolon does, and a full stop unless it may be that of "St." or "E. coli"."""
    kind = class_at(text, space - 1)
    if kind != Char.PERIOD or not is_blank(class_at(text, space)):
        return kind == Char.SEMICOLON
    for back in range(2, 6):
        if is_blank(class_at(text, space - back)):
            return False
    return class_at(text, space + 1) != Char.LOWER


def reach_back(text: cython.pointer[Text], region: Span, words: cython.int) -> cython.Py_ssize_t:
    """Where the region's last `words` words start, within one clause and one window."""
    start = region.end
    cells: cython.int = 0
    tokens: cython.int = 0
    lines: cython.int = 0
    following: cython.int = Char.SPACE
    limit = max(region.start, region.end - LONGEST_REACH)
    for at in range(region.end - 1, limit - 1, -1):
        code = code_at(text, at)
        kind = class_of(code)
        if kind == Char.MARK:
            continue
        if kind >= Char.DIGIT:
            cells += 3 if 0xFB00 <= code <= 0xFB06 else 1
            lines = 0
            if cells > MAX_CELLS:
                return start
        if following >= Char.DIGIT and (kind < Char.MARK or Char.IDEOGRAPH in (kind, following)):
            start = at + 1
            tokens += 1
            words -= is_blank(kind)
            if words == 0 or tokens == MAX_TOKENS - 1 or _ends_clause(text, at):
                return start
        if kind == Char.NEWLINE:
            lines += _ends_line(text, at)
            if lines > 1:
                return start
        following = kind
    return limit if limit == region.start else start


def reach_ahead(
    text: cython.pointer[Text], region: Span, words: cython.int, one_line: cython.bint
) -> cython.Py_ssize_t:
    """Where the region's first `words` words end, within one clause, cell and paragraph."""
    depth: cython.int = 0
    lines: cython.int = 0
    previous: cython.int = Char.SPACE
    begun: cython.bint = False
    for at in range(region.start, region.end):
        code = code_at(text, at)
        kind = class_of(code)
        depth += (kind == Char.OPENER) - (kind == Char.CLOSER)
        if kind >= Char.DIGIT:
            begun, lines = True, 0
        elif begun:
            words -= is_blank(kind) and not is_blank(previous)
            lines += kind == Char.NEWLINE and _ends_line(text, at)
            if (
                words == 0
                or depth < 0
                or lines > 1 - one_line
                or kind == Char.SEMICOLON
                or code in (ord("|"), ord("\t"))
            ):
                return at
        previous = kind
    return region.end


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _after_wrap(
    text: cython.pointer[Text], at: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.Py_ssize_t:
    """Where a word goes on that is split at `at` by a hyphen and a line end; else `at`."""
    lines: cython.int = 0
    for after in range(at + 1, min(end, at + LONGEST_GAP)):
        kind = class_of(code_at(text, after))
        if not is_blank(kind):
            return after if lines == 1 and kind == Char.LOWER else at
        lines += kind == Char.NEWLINE and _ends_line(text, after)
    return at


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _shape_of(
    classes: cython.uint, capitals: cython.int, size: cython.int, first: cython.int
) -> cython.int:
    if classes & bit(Char.DIGIT):
        return Shape.SHAPE_NUMBER if classes == bit(Char.DIGIT) else Shape.SHAPE_CODE
    if capitals == 0:
        if not classes & bit(Char.LOWER):
            return Shape.SHAPE_CASELESS
        return Shape.SHAPE_LETTER if size == 1 else Shape.SHAPE_LOWER
    if capitals == size:
        return Shape.SHAPE_CAPITAL if size == 1 else Shape.SHAPE_CAPITALS
    return Shape.SHAPE_TITLE if capitals == 1 and first == Char.UPPER else Shape.SHAPE_MIXED


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_cell(
    window: cython.pointer[Window],
    cell: cython.int,
    key: cython.uint,
    at: cython.Py_ssize_t,
    seam: cython.bint,
) -> cython.void:
    window.keys[cell] = key
    window.offsets[cell] = at - window.origin
    window.seams[cell] = seam
    window.owners[cell] = window.token_count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _read_token(
    text: cython.pointer[Text],
    at: cython.Py_ssize_t,
    end: cython.Py_ssize_t,
    window: cython.pointer[Window],
) -> cython.bint:
    """Fill the window's next token from the word at `at`. False if the word does not fit."""
    token: cython.pointer[Token] = cython.address(window.tokens[window.token_count])
    token.span.start = at
    cell = window.cell_count
    hashed: cython.uint = HASH_SEED
    classes: cython.uint = 0
    keys: cython.ulonglong = 0
    capitals: cython.int = 0
    seams: cython.int = 0
    first = class_at(text, at)
    previous = first
    while at < end:
        code = code_at(text, at)
        kind = class_of(code)
        if kind == previous == Char.LOWER and classes and code < 0xFB00 and cell < MAX_CELLS:
            # Most characters only go on with a word in small letters.
            key = key_of(code)
            _add_cell(window, cell, key, at, False)
            hashed, keys = mix(hashed, key), keys | key_bit(key)
            cell += 1
            at += 1
            continue
        if kind < Char.DIGIT:
            if previous == Char.LOWER and (kind == Char.HYPHEN or code == 0xAD):
                resumed = _after_wrap(text, at, end)
                if resumed > at:
                    # The hyphen may be a true one, so what follows is a seam.
                    at, previous = resumed, Char.HYPHEN
                    continue
            if kind != Char.MARK:
                break
            at += 1
            continue
        if classes and Char.IDEOGRAPH in (kind, previous):
            break
        if cell == MAX_CELLS:
            return False
        # A Korean syllable is a seam too.
        after_title: cython.bint = previous == Char.UPPER and capitals == 1 and kind == Char.LOWER
        _add_cell(
            window,
            cell,
            key_of(code),
            at,
            kind == Char.UPPER
            or (kind != previous and not after_title)
            or 0xAC00 <= code <= 0xD7A3,
        )
        hashed, keys = mix(hashed, window.keys[cell]), keys | key_bit(window.keys[cell])
        if window.seams[cell] or not classes:
            window.start_keys |= key_bit(window.keys[cell])
            seams += classes != 0
        cell += 1
        if 0xFB00 <= code <= 0xFB06:
            for place in range(2):
                letter = LIGATURE_TAILS[2 * (code - 0xFB00) + place]
                if letter != 32 and cell < MAX_CELLS:
                    _add_cell(window, cell, letter, at, False)
                    hashed, keys = mix(hashed, letter), keys | key_bit(letter)
                    cell += 1
        classes |= bit(kind)
        capitals += kind == Char.UPPER
        previous = kind
        at += 1
    token.span.end = at
    token.first_cell = window.cell_count
    token.end_cell = cell
    token.hash = hashed
    token.keys = keys
    token.has_seam = seams > 0
    token.shape = _shape_of(classes, capitals, cell - window.cell_count, first)
    window.cell_count = cell
    window.token_count += 1
    return True


def read_window(
    text: cython.pointer[Text],
    region: Span,
    hole: Span,
    vocabulary: cython.pointer[Vocabulary],
    window: cython.pointer[Window],
) -> cython.void:
    """Read as much of the region as fits, passing over the hole as over a space."""
    window.origin = region.start
    window.start_keys = 0
    window.cell_count = window.token_count = window.after_hole = 0
    classes: cython.uint = 0
    depth: cython.int = 0
    at = region.start
    while at < region.end and window.token_count < MAX_TOKENS:
        if hole.start <= at < hole.end:
            at, classes, window.after_hole = hole.end, bit(Char.SPACE), window.token_count
            continue
        kind = class_of(code_at(text, at))
        if kind < Char.DIGIT:
            # A long dash parts words as a spaced one does.
            classes |= bit(kind) | (bit(Char.SPACE) if code_at(text, at) == ord("—") else 0)
            depth += (kind == Char.OPENER) - (kind == Char.CLOSER)
            at += 1
            continue
        if not _read_token(text, at, hole.start if at < hole.start else region.end, window):
            break
        token: cython.pointer[Token] = cython.address(window.tokens[window.token_count - 1])
        token.depth = depth
        if window.token_count == 1:
            token.gap = gap_beside(text, at - 1, -1)
            token.spaced = True
        else:
            token.gap = _gap_of(classes)
            token.spaced = classes & (bit(Char.SPACE) | bit(Char.NEWLINE)) != 0
            # Titles are often joined to their abstracts with no space.
            if (
                classes == bit(Char.PERIOD)
                and token.shape == Shape.SHAPE_TITLE
                and class_at(text, at - 2) != Char.UPPER
            ):
                token.gap, token.spaced = Gap.GAP_STOP, True
        word = look_up(vocabulary, token.hash)
        token.symbol, token.cue = word.symbol, word.cue
        token.keys |= key_bit(word.symbol)
        window.start_keys |= key_bit(word.symbol)
        # Capitals make "A" in "vitamin A" and "AS" in "AS patients" words in their own right.
        token.role = word.role
        if (
            token.shape in (Shape.SHAPE_CAPITAL, Shape.SHAPE_CAPITALS)
            and is_function_word(token)
            and token.gap < Gap.GAP_STOP
        ):
            token.role = Role.CONTENT
        classes = 0
        at = token.span.end
    if window.token_count:
        window.final_gap = gap_beside(text, window.tokens[window.token_count - 1].span.end, 1)
