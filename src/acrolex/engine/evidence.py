"""Counts how the text around a site uses its short form and its rival long forms.

Only a fixed stretch is searched. That keeps the cost linear, and makes a count mean the same in a
book as in the abstracts that the model learned from.
"""

import cython
from cython.cimports.acrolex.engine.characters import class_at, class_of, code_at, key_of
from cython.cimports.acrolex.engine.search import next_couple
from cython.cimports.acrolex.engine.structs import MAX_NEIGHBOURS, Char, Contest, Span, Text, Window
from cython.cimports.acrolex.engine.window import word_beside

REACH_BEFORE = cython.declare(cython.int, 1000)
REACH_AFTER = cython.declare(cython.int, 2000)
MOST_PROBES = cython.declare(cython.int, 48)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _repeats_at(text: cython.pointer[Text], form: Span, at: cython.Py_ssize_t) -> cython.bint:
    size = form.end - form.start
    for offset in range(size):
        if code_at(text, at + offset) != code_at(text, form.start + offset):
            return False
    end = at + size
    if end < text.length and code_at(text, end) == ord("s"):
        end += 1
    before, after = class_at(text, at - 1), class_at(text, end)
    # A change of kind ends a word too: hPXR and PXR1 use PXR.
    return (
        before != class_at(text, at)
        and after != class_at(text, form.end - 1)
        and (size > 2 or (before < Char.DIGIT and after <= Char.DIGIT))
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _count_short_form(
    text: cython.pointer[Text], near: Span, contest: cython.pointer[Contest]
) -> cython.void:
    form = contest.short_form.span
    form.end -= contest.short_form.ending
    size = form.end - form.start
    usage = cython.address(contest.usage)
    usage.before = usage.after = usage.bracketed = usage.neighbours = 0
    at = near.start - 1
    for _ in range(MOST_PROBES):
        at = next_couple(text, at + 1, near.end, form.start, size - 1)
        if at == near.end:
            break
        if at == form.start or not _repeats_at(text, form, at):
            continue
        if class_at(text, at - 1) == Char.OPENER and class_at(text, at + size) == Char.CLOSER:
            usage.bracketed += 1
            continue
        usage.before += at < form.start
        usage.after += at > form.start
        if usage.neighbours < MAX_NEIGHBOURS:
            usage.words_before[usage.neighbours] = word_beside(text, at - 1, -1)
            usage.words_after[usage.neighbours] = word_beside(text, at + size, 1)
            usage.neighbours += 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _earliest_shared_token(
    text: cython.pointer[Text],
    window: cython.pointer[Window],
    cell: cython.int,
    at: cython.Py_ssize_t,
) -> cython.int:
    """Read backwards from `cell` and from `at` together: the last whole token that both have."""
    earliest = window.token_count
    while cell >= 0 and at >= 0 and key_of(code_at(text, at)) == window.keys[cell]:
        at -= 1
        owner = window.owners[cell]
        if cell == window.tokens[owner].first_cell:
            if class_at(text, at) >= Char.DIGIT:
                break
            earliest = owner
            limit = max(0, at - 3)
            while at > limit and class_of(code_at(text, at)) < Char.DIGIT:
                at -= 1
        cell -= 1
    return earliest


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _count_long_forms(
    text: cython.pointer[Text], near: Span, contest: cython.pointer[Contest], last: cython.int
) -> cython.void:
    """One search serves all the candidates that end with the token `last`."""
    window = cython.address(contest.window)
    token = cython.address(window.tokens[last])
    cell = token.end_cell - 1
    if cell - token.first_cell > 2 and window.keys[cell] == ord("s"):
        cell -= 1
    anchor = window.origin + window.offsets[cell]
    # Endings such as "tion" are common, so the other character is from near the word's start.
    distance: cython.Py_ssize_t = min(max(anchor - token.span.start - 1, 2), anchor)
    at = near.start - 1
    for _ in range(MOST_PROBES):
        at = next_couple(text, at + 1, near.end, anchor - distance, distance)
        if at == near.end:
            break
        if at + distance == anchor:
            continue
        earliest = _earliest_shared_token(text, window, cell, at + distance)
        for index in range(contest.count):
            candidate = cython.address(contest.candidates[index])
            if candidate.last == last and candidate.first >= earliest:
                candidate.recurrences += 1
                candidate.fresh_starts += candidate.first == earliest


def gather_evidence(text: cython.pointer[Text], contest: cython.pointer[Contest]) -> cython.void:
    """Fill the contest's usage, and each candidate's recurrences."""
    form = contest.short_form.span
    near = Span(max(0, form.start - REACH_BEFORE), min(text.length, form.end + REACH_AFTER))
    _count_short_form(text, near, contest)
    for index in range(contest.count):
        contest.candidates[index].recurrences = contest.candidates[index].fresh_starts = 0
    searched: cython.ulonglong = 0
    one: cython.ulonglong = 1
    for index in range(contest.count):
        last = contest.candidates[index].last
        if not (searched >> last) & 1:
            searched |= one << last
            _count_long_forms(text, near, contest, last)
