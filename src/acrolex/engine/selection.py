"""Keeps each contest's winner, unless a better pair reads the same words another way."""

import cython
from cython.cimports.acrolex.engine.selection import Finding, Findings
from cython.cimports.acrolex.engine.structs import MAX_SITES, Contest, Span
from cython.cimports.libc.stdlib import realloc


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _overlap(one: Span, other: Span) -> cython.bint:
    return one.start < other.end and other.start < one.end


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _conflict(one: cython.pointer[Finding], other: cython.pointer[Finding]) -> cython.bint:
    swapped: cython.bint = _overlap(one.short_form, other.long_form) and _overlap(
        one.long_form, other.short_form
    )
    return swapped or _overlap(one.short_form, other.short_form)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _insert(findings: cython.pointer[Findings], finding: cython.pointer[Finding]) -> cython.bint:
    if findings.count == findings.capacity:
        capacity = 2 * findings.capacity + 16
        items = realloc(findings.items, capacity * cython.sizeof(Finding))
        if items == cython.NULL:
            return False
        findings.items, findings.capacity = cython.cast(cython.pointer[Finding], items), capacity
    place = findings.count
    while place > 0 and findings.items[place - 1].short_form.start > finding.short_form.start:
        findings.items[place] = findings.items[place - 1]
        place -= 1
    findings.items[place] = finding[0]
    findings.count += 1
    return True


def select_winner(
    contest: cython.pointer[Contest], threshold: cython.double, findings: cython.pointer[Findings]
) -> cython.bint:
    """False if memory ran out."""
    best = cython.address(contest.candidates[0])
    for index in range(1, contest.count):
        if contest.candidates[index].score > best.score:
            best = cython.address(contest.candidates[index])
    if best.score < threshold:
        return True
    finding = Finding(contest.short_form.span, best.span, contest.site.hole, best.score)
    # Sites come nearly in text order, so only the latest findings can be in the way.
    recent = max(0, findings.count - MAX_SITES)
    for earlier in range(recent, findings.count):
        rival = cython.address(findings.items[earlier])
        if rival.score >= finding.score and _conflict(rival, cython.address(finding)):
            return True
    kept = recent
    for earlier in range(recent, findings.count):
        if not _conflict(cython.address(findings.items[earlier]), cython.address(finding)):
            findings.items[kept] = findings.items[earlier]
            kept += 1
    findings.count = kept
    return _insert(findings, cython.address(finding))
