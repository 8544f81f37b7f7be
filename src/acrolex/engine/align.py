"""Matches a short form's units to a window's cells, by dynamic programming from the right.

A greedy match takes the nearest letters, and so cuts "public private partnership (PPP)" short.
"""

import cython
from cython.cimports.acrolex.engine.align import (
    COST_MISSED,
    COST_SKIPPED,
    COST_SKIPPED_FUNCTION,
    FIRST_TOKEN_FAVOUR,
    GAIN_FUNCTION_START,
    GAIN_INNER,
    GAIN_LOOSE,
    GAIN_RUN,
    GAIN_SEAM,
    GAIN_WORD_START,
    MAX_LINKS,
    NO_LINK,
    Cells,
    Link,
    Path,
    Paths,
    Table,
)
from cython.cimports.acrolex.engine.characters import key_bit
from cython.cimports.acrolex.engine.structs import Candidate, Match, ShortForm, Window
from cython.cimports.acrolex.engine.window import is_function_word
from cython.cimports.libc.stdint import uint64_t

IMPOSSIBLE = cython.declare(cython.int, -10_000)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _offer(
    paths: cython.pointer[Path], unit: cython.int, fit: cython.int, link: cython.int
) -> cython.void:
    """Offer a path that starts at `unit` to it, and to the earlier units, which it would miss."""
    while unit >= 0 and fit >= paths[unit].fit:
        paths[unit] = Path(fit, link)
        fit -= COST_MISSED
        unit -= 1


def align(
    form: cython.pointer[ShortForm],
    window: cython.pointer[Window],
    last: cython.int,
    table: cython.pointer[Table],
) -> cython.void:
    """Fill the table for the long forms that end with the token `last`."""
    # Indexed by unit: the best path for that unit and the rest...
    later = cython.declare(Paths)  # in the tokens after this one
    within = cython.declare(Paths)  # after a match in this token
    entering = cython.declare(Paths)  # with this token's first match
    latest = cython.declare(Paths)  # from the unit's leftmost match so far
    cells = cython.declare(Cells)
    count = form.count
    wanted: uint64_t = 0
    for unit in range(count + 1):
        later[unit] = Path(-COST_MISSED * (count - unit), NO_LINK)
        latest[unit].link = NO_LINK
    for unit in range(count):
        wanted |= key_bit(form.keys[unit])
    links: cython.int = 0
    for index in range(last, -1, -1):
        token = cython.address(window.tokens[index])
        minor = is_function_word(token)
        skip: cython.int = COST_SKIPPED_FUNCTION if minor else COST_SKIPPED
        if not token.keys & wanted:
            for unit in range(count + 1):
                later[unit].fit -= skip
            table.starts[index] = later[0]
            continue
        for unit in range(count + 1):
            within[unit] = later[unit]
            entering[unit] = Path(IMPOSSIBLE, NO_LINK)
        # Listed first, without branches, since most cells match nothing.
        listed: cython.int = 1
        cells[0] = token.first_cell
        for cell in range(token.first_cell + 1, token.end_cell):
            cells[listed] = cell
            listed += (wanted >> (window.keys[cell] & 63)) & 1
        for place in range(listed - 1, -1, -1):
            cell = cells[place]
            key = window.keys[cell]
            symbol: cython.uint = token.symbol if place == 0 else 0
            if cell == token.first_cell:
                entry: cython.int = GAIN_FUNCTION_START if minor else GAIN_WORD_START
            else:
                entry = GAIN_SEAM if window.seams[cell] else GAIN_LOOSE
            inner: cython.int = GAIN_SEAM if window.seams[cell] else GAIN_INNER
            for unit in range(count):
                if (form.keys[unit] != key and form.keys[unit] != symbol) or links == MAX_LINKS:
                    continue
                rest = within[unit + 1]
                following = latest[unit + 1]
                adjacent: cython.bint = (
                    following.link != NO_LINK
                    and table.links[following.link].cell == cell + 1 < token.end_cell
                )
                if adjacent and following.fit + GAIN_RUN > rest.fit:
                    rest = Path(following.fit + GAIN_RUN, following.link)
                table.links[links] = Link(rest.link, unit, cell)
                latest[unit] = Path(rest.fit, links)
                _offer(within, unit, rest.fit + inner, links)
                _offer(entering, unit, rest.fit + entry, links)
                links += 1
        for unit in range(count + 1):
            later[unit].fit -= skip
            if entering[unit].fit >= later[unit].fit:
                later[unit] = entering[unit]
        favoured: cython.bint = entering[0].fit + FIRST_TOKEN_FAVOUR >= later[0].fit
        table.starts[index] = entering[0] if favoured else later[0]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _match_kind(
    window: cython.pointer[Window], cell: cython.int, previous: cython.int
) -> cython.int:
    token = cython.address(window.tokens[window.owners[cell]])
    if cell == token.first_cell:
        if is_function_word(token):
            return Match.FUNCTION_START
        return Match.WORD_START if token.spaced else Match.PART_START
    if window.seams[cell]:
        return Match.SEAM
    if previous < token.first_cell:
        return Match.LOOSE
    if previous == cell - 1:
        return Match.RUN
    return Match.TAIL if cell == token.end_cell - 1 else Match.INNER


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _free_start(
    form: cython.pointer[ShortForm],
    window: cython.pointer[Window],
    candidate: cython.pointer[Candidate],
    key: cython.uint,
) -> cython.int:
    """The cell of an unmatched word start or seam with this key, or -1."""
    for index in range(candidate.first, candidate.last + 1):
        token = cython.address(window.tokens[index])
        if not token.keys & key_bit(key) or is_function_word(token):
            continue
        end = token.end_cell if token.has_seam else token.first_cell + 1
        for cell in range(token.first_cell, end):
            if cell == token.first_cell:
                free: cython.bint = key in (window.keys[cell], token.symbol)
            else:
                free = window.keys[cell] == key and window.seams[cell] != 0
            if free:
                for unit in range(form.count):
                    free &= candidate.cells[unit] != cell
                if free:
                    return cell
    return -1


def trace(
    form: cython.pointer[ShortForm],
    window: cython.pointer[Window],
    table: cython.pointer[Table],
    candidate: cython.pointer[Candidate],
) -> cython.int:
    """Read off the matches of a candidate whose tokens are set, and return their number.

    A unit that is missed, or only found inside a word, may then take a free word start out of
    order, as the C of UTC takes "Coordinated".
    """
    for unit in range(form.count):
        candidate.cells[unit] = -1
        candidate.matches[unit] = Match.MISSED
    candidate.fit = table.starts[candidate.first].fit
    link = table.starts[candidate.first].link
    previous: cython.int = -1
    matched: cython.int = 0
    while link != NO_LINK:
        step = table.links[link]
        candidate.cells[step.unit] = step.cell
        candidate.matches[step.unit] = _match_kind(window, step.cell, previous)
        previous, link = step.cell, step.next
        matched += 1
    for unit in range(form.count):
        kind = candidate.matches[unit]
        if kind in (Match.MISSED, Match.LOOSE) and window.start_keys & key_bit(form.keys[unit]):
            cell = _free_start(form, window, candidate, form.keys[unit])
            if cell >= 0:
                matched += kind == Match.MISSED
                candidate.fit += (
                    COST_MISSED + COST_SKIPPED if kind == Match.MISSED else COST_SKIPPED
                )
                candidate.cells[unit] = cell
                candidate.matches[unit] = Match.REORDERED
    return matched
