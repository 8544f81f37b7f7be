"""Lists a site's rival long forms. The rules here only bound the search: none accepts a pair."""

import cython
from cython.cimports.acrolex.engine.align import Table, align, trace
from cython.cimports.acrolex.engine.candidates import long_comes_first
from cython.cimports.acrolex.engine.characters import class_at
from cython.cimports.acrolex.engine.shortform import fold_roman_numeral, read_short_form
from cython.cimports.acrolex.engine.structs import (
    MAX_CANDIDATES,
    Candidate,
    Char,
    Contest,
    Gap,
    Site,
    Text,
    Vocabulary,
    Window,
)
from cython.cimports.acrolex.engine.window import is_function_word, reach_back, read_window

# How far behind the best alignment a rival may be.
FIT_MARGIN = cython.declare(cython.int, 17)
# Words that may stand before the first matched one, inside the long form or before it.
LEADING_WORDS = cython.declare(cython.int, 2)
LEAD_IN_TOKENS = cython.declare(cython.int, 4)
MOST_ENDS = cython.declare(cython.int, 5)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _set_span(
    text: cython.pointer[Text], window: cython.pointer[Window], candidate: cython.pointer[Candidate]
) -> cython.void:
    """Take in the brackets and signs that belong to the outer tokens, as in "[3H]Ca(2+)"."""
    first = cython.address(window.tokens[candidate.first])
    last = cython.address(window.tokens[candidate.last])
    floor: cython.int = first.depth
    for index in range(candidate.first + 1, candidate.last + 1):
        floor = min(floor, window.tokens[index].depth)
    start, unopened = first.span.start, first.depth - floor
    while unopened and class_at(text, start - 1) == Char.OPENER:
        start -= 1
        unopened -= 1
    end, unclosed = last.span.end, last.depth - floor
    while end < last.span.end + 4:
        kind = class_at(text, end)
        if unclosed and kind == Char.CLOSER:
            unclosed -= 1
        elif kind == Char.OPENER and class_at(text, end + 1) == Char.PLUS:
            unclosed += 1
        elif kind != Char.PLUS:
            break
        end += 1
    candidate.span.start, candidate.span.end = start, end
    candidate.unbalanced = unopened != 0 or unclosed != 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _starts_plausibly(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate]
) -> cython.bint:
    window = cython.address(contest.window)
    first_matched = candidate.last
    for unit in range(contest.short_form.count):
        if candidate.cells[unit] >= 0:
            first_matched = min(first_matched, window.owners[candidate.cells[unit]])
    if first_matched == candidate.first:
        return True
    first = cython.address(window.tokens[candidate.first])
    if is_function_word(first) and window.tokens[candidate.first + 1].spaced:
        return False
    if not first.spaced and first.gap < Gap.GAP_SLASH:
        return False
    words: cython.int = 0
    for index in range(candidate.first + 1, first_matched + 1):
        token = cython.address(window.tokens[index])
        if token.gap >= Gap.GAP_COLON:
            return False
        words += token.spaced and not is_function_word(token)
    return words <= LEADING_WORDS


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_clitic(window: cython.pointer[Window], index: cython.int) -> cython.bint:
    """As the s of "Crohn's"."""
    token = cython.address(window.tokens[index])
    return index > 0 and token.gap == Gap.GAP_APOSTROPHE and token.end_cell - token.first_cell == 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep(contest: cython.pointer[Contest], candidate: cython.pointer[Candidate]) -> cython.void:
    """Insert by fit, dropping the worst when the contest is full."""
    place = contest.count
    if place < MAX_CANDIDATES:
        contest.count += 1
    elif candidate.fit > contest.candidates[place - 1].fit:
        place -= 1
    else:
        return
    while place > 0 and contest.candidates[place - 1].fit < candidate.fit:
        contest.candidates[place] = contest.candidates[place - 1]
        place -= 1
    contest.candidates[place] = candidate[0]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gather_ending_at(
    text: cython.pointer[Text],
    contest: cython.pointer[Contest],
    last: cython.int,
    starts: cython.int,
) -> cython.void:
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    table = cython.declare(Table)
    align(form, window, last, cython.address(table))
    best = table.starts[0].fit
    for first in range(starts):
        best = max(best, table.starts[first].fit)
    candidate = cython.declare(Candidate)
    candidate.last = last
    for first in range(starts - 1, -1, -1):
        if table.starts[first].fit < best - FIT_MARGIN or _is_clitic(window, first):
            continue
        candidate.first = first
        matched = trace(form, window, cython.address(table), cython.address(candidate))
        if 2 * matched < form.count - form.digits or matched == 0:
            continue
        if window.tokens[last].end_cell - window.tokens[first].first_cell < form.count:
            continue
        if _starts_plausibly(contest, cython.address(candidate)):
            _set_span(text, window, cython.address(candidate))
            _keep(contest, cython.address(candidate))


def gather_candidates(
    text: cython.pointer[Text],
    site: cython.pointer[Site],
    vocabulary: cython.pointer[Vocabulary],
    contest: cython.pointer[Contest],
) -> cython.bint:
    """Fill the contest for the site. False if it has no candidate."""
    contest.site = site
    contest.count = 0
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    if not read_short_form(text, site.short_form, vocabulary, form):
        return False
    region = site.region
    if long_comes_first(site):
        region.start = reach_back(text, region, min(2 * form.count + 3, form.count + 9))
    read_window(text, region, vocabulary, window)
    if window.token_count == 0:
        return False
    fold_roman_numeral(form, window, vocabulary)
    if long_comes_first(site):
        _gather_ending_at(text, contest, window.token_count - 1, window.token_count)
    else:
        ends: cython.int = 0
        for last in range(window.token_count):
            if last + 1 == window.token_count or (
                window.tokens[last + 1].gap >= Gap.GAP_QUOTE and window.tokens[last + 1].spaced
            ):
                _gather_ending_at(text, contest, last, min(last + 1, LEAD_IN_TOKENS))
                ends += 1
                if ends == MOST_ENDS:
                    break
    while (
        contest.count
        and contest.candidates[contest.count - 1].fit < contest.candidates[0].fit - FIT_MARGIN
    ):
        contest.count -= 1
    return contest.count > 0
