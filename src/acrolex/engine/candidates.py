"""Lists a site's rival long forms. The rules here only bound the search: none accepts a pair."""

import cython
from cython.cimports.acrolex.engine.align import COST_MISSED, COST_SKIPPED, Table, align, trace
from cython.cimports.acrolex.engine.candidates import is_loose, is_tied, long_comes_first
from cython.cimports.acrolex.engine.characters import class_at
from cython.cimports.acrolex.engine.lexicon import knows_pair, knows_short_form
from cython.cimports.acrolex.engine.lists import is_glossary
from cython.cimports.acrolex.engine.shortform import fold_roman_numeral, read_short_form
from cython.cimports.acrolex.engine.sieve import is_prose, may_begin, narrow_to_phrase, spells_out
from cython.cimports.acrolex.engine.structs import (
    MAX_CANDIDATES,
    Candidate,
    Char,
    Contest,
    Gap,
    Match,
    Role,
    Scan,
    Shape,
    Site,
    Span,
    Text,
    TieMark,
    Window,
)
from cython.cimports.acrolex.engine.window import (
    is_function_word,
    is_lead_in,
    reach_ahead,
    reach_back,
    read_window,
)

# How far behind the best alignment a rival may be.
FIT_MARGIN = cython.declare(cython.int, 13)
# The least fit for each unit, before any reordering.
LEAST_FIT = cython.declare(cython.int, -2)
# Words of a name that may stand before its first matched one. Other long forms may have one.
LEADING_WORDS = cython.declare(cython.int, 2)
LEAD_IN_TOKENS = cython.declare(cython.int, 5)
MOST_ENDS = cython.declare(cython.int, 10)
# The least fit for each unit where only a comma or the like ties the forms, as it does most words.
LEAST_LOOSE_FIT = cython.declare(cython.int, 4)
# Puts a long form from the lexicon among the best, whatever its letters.
LEXICON_FIT = cython.declare(cython.int, 8)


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
    return words <= (LEADING_WORDS if first.shape == Shape.SHAPE_TITLE else 1)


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
def _letters_suffice(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate], matched: cython.int
) -> cython.bint:
    form, site = cython.address(contest.short_form), contest.site
    window = cython.address(contest.window)
    if 2 * matched < form.count - form.digits or matched == 0:
        return False
    if (
        window.tokens[candidate.last].end_cell - window.tokens[candidate.first].first_cell
        < form.count
    ):
        return False
    if window.after_hole:
        # Both parts must give letters.
        seam = window.tokens[window.after_hole].first_cell
        return 0 <= candidate.cells[0] < seam <= candidate.cells[form.count - 1]
    if is_loose(site):
        first = cython.address(window.tokens[candidate.first])
        leads: cython.bint = (
            candidate.matches[0] == Match.REORDERED
            or first.first_cell <= candidate.cells[0] < first.end_cell
        )
        return (
            leads or first.shape == Shape.SHAPE_NUMBER
        ) and candidate.fit >= LEAST_LOOSE_FIT * form.count
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gather_ending_at(
    scan: cython.pointer[Scan],
    contest: cython.pointer[Contest],
    last: cython.int,
    starts: cython.int,
    entry_start: cython.int,
) -> cython.void:
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    table = cython.declare(Table)
    align(form, window, last, cython.address(table))
    best = table.starts[0].fit
    for first in range(starts):
        best = max(best, table.starts[first].fit)
    least = max(best - FIT_MARGIN, LEAST_FIT * form.count)
    if is_loose(contest.site):
        least = max(least, LEAST_LOOSE_FIT * form.count - COST_MISSED - COST_SKIPPED)
    candidate = cython.declare(Candidate)
    candidate.last = last
    for first in range(starts - 1, -1, -1):
        candidate.first = first
        candidate.in_lexicon = contest.in_lexicon and knows_pair(
            scan.knowledge, form, window, first, last
        )
        candidate.whole_entry = first == entry_start
        vouched: cython.bint = candidate.in_lexicon or candidate.whole_entry
        if not vouched and (table.starts[first].fit < least or _is_clitic(window, first)):
            continue
        matched = trace(form, window, cython.address(table), cython.address(candidate))
        if candidate.in_lexicon:
            candidate.fit = max(candidate.fit, LEXICON_FIT * form.count)
        if vouched or (
            _letters_suffice(contest, cython.address(candidate), matched)
            and _starts_plausibly(contest, cython.address(candidate))
        ):
            _set_span(scan.text, window, cython.address(candidate))
            _keep(contest, cython.address(candidate))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _gather_forward(scan: cython.pointer[Scan], contest: cython.pointer[Contest]) -> cython.void:
    """A long form in a bracket ends at punctuation; one in running text may end after any word."""
    window, site = cython.address(contest.window), contest.site
    starts = min(window.token_count, LEAD_IN_TOKENS)
    if is_tied(site):
        starts = 1
        while starts < min(window.token_count, LEAD_IN_TOKENS + 1) and is_lead_in(
            cython.address(window.tokens[starts - 1])
        ):
            starts += 1
    ends: cython.int = 0
    for last in range(window.token_count):
        token = cython.address(window.tokens[last])
        final: cython.bint = last + 1 == window.token_count
        if not final and not (token + 1).spaced:
            continue
        marked: cython.bint = final or (token + 1).gap >= Gap.GAP_SYMBOL
        if marked or (is_tied(site) and not is_function_word(token)):
            ends_entry: cython.bint = marked and is_glossary(cython.address(site.listing))
            _gather_ending_at(scan, contest, last, min(last + 1, starts), 0 if ends_entry else -1)
            ends += 1
            if ends == MOST_ENDS:
                break


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _entry_start(contest: cython.pointer[Contest]) -> cython.int:
    """The first token of a glossary entry whose long form comes first; -1 outside a glossary."""
    if not contest.site.listing.headed:
        return -1
    first = contest.window.token_count - 1
    while first > 0 and contest.window.tokens[first].gap < Gap.GAP_NEWLINE:
        first -= 1
    return first


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _drop_stragglers(contest: cython.pointer[Contest]) -> cython.void:
    kept: cython.int = 0
    for index in range(contest.count):
        candidate = cython.address(contest.candidates[index])
        if candidate.whole_entry or candidate.fit >= contest.candidates[0].fit - FIT_MARGIN:
            if kept < index:
                contest.candidates[kept] = candidate[0]
            kept += 1
    contest.count = kept


def gather_candidates(
    scan: cython.pointer[Scan], site: cython.pointer[Site], contest: cython.pointer[Contest]
) -> cython.bint:
    """Fill the contest for the site. False if it has no candidate."""
    text = scan.text
    contest.site = site
    contest.count = 0
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    if not read_short_form(text, site.short_form, scan.vocabulary, form):
        return False
    contest.in_lexicon = knows_short_form(scan.knowledge, form)
    if not contest.in_lexicon and is_prose(form):
        return False
    # "i.e." or "cf." opens an aside, unless it is all that the bracket holds.
    if (
        form.role == Role.ASIDE
        and not is_tied(site)
        and class_at(text, form.span.end) != Char.CLOSER
    ):
        return False
    region = site.region
    words = min(2 * form.count + 3, form.count + 9)
    sieved: cython.bint = is_loose(site) and not contest.in_lexicon
    if long_comes_first(site):
        if sieved and not narrow_to_phrase(scan, form, cython.address(region)):
            return False
        if not site.hole.end and not contest.in_lexicon and spells_out(text, form, region.end):
            words = form.count + LEADING_WORDS
        region.start = reach_back(text, Span(region.start, site.hole.start or region.end), words)
    elif sieved and not may_begin(scan, region.start, form.span.start):
        return False
    elif is_tied(site):
        listed = is_glossary(cython.address(site.listing))
        one_line: cython.bint = site.listing.entries > 0 and site.tie.mark != TieMark.TIE_COMMA
        region.end = reach_ahead(
            text, region, words + (LEAD_IN_TOKENS if listed or site.tie.cue else 0), one_line
        )
    read_window(text, region, site.hole, scan.vocabulary, window)
    if window.token_count == 0 or (
        site.hole.end and not 0 < window.after_hole < window.token_count
    ):
        return False
    fold_roman_numeral(form, window, scan.vocabulary)
    if long_comes_first(site):
        _gather_ending_at(
            scan,
            contest,
            window.token_count - 1,
            window.after_hole or window.token_count,
            _entry_start(contest),
        )
    else:
        _gather_forward(scan, contest)
    _drop_stragglers(contest)
    site.best_fit = contest.candidates[0].fit if contest.count else 0
    return contest.count > 0
