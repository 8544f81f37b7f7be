"""The features that a site's candidates share: its short form, bracket or tie, and usage."""

import cython
from cython.cimports.acrolex.engine.candidates import is_tied, long_comes_first
from cython.cimports.acrolex.engine.catalogue import Feature, WordFeature, put, put_count, put_word
from cython.cimports.acrolex.engine.characters import bit, class_at, code_at, is_blank, mix
from cython.cimports.acrolex.engine.structs import (
    Char,
    Contest,
    Features,
    Gap,
    Scan,
    ShortForm,
    Site,
    Text,
)
from cython.cimports.acrolex.engine.vocabulary import look_up
from cython.cimports.acrolex.engine.window import gap_beside, word_beside


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _case_pattern(form: cython.pointer[ShortForm]) -> cython.int:
    if form.smalls == 0:
        return 0
    if form.capitals == 0:
        return 1
    if form.kinds[0] == Char.LOWER:
        return 2
    return 3 if form.capitals == 1 else 4


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_short_form(
    form: cython.pointer[ShortForm], features: cython.pointer[Features]
) -> cython.void:
    put(features, Feature.SHORT_CASE, _case_pattern(form))
    first: cython.int = min(form.kinds[0], Char.UPPER) - Char.DIGIT
    last: cython.int = min(form.kinds[form.count - 1], Char.UPPER) - Char.DIGIT
    put(features, Feature.SHORT_EDGES, 3 * first + last)
    rare: cython.uint = (
        bit(Char.OTHER) | bit(Char.COMMA) | bit(Char.COLON) | bit(Char.PLUS) | bit(Char.OPENER)
    )
    signs: cython.int = (
        (form.classes & bit(Char.HYPHEN) != 0)
        + 2 * (form.classes & bit(Char.PERIOD) != 0)
        + 4 * (form.classes & (bit(Char.SLASH) | bit(Char.AMPERSAND)) != 0)
        + 8 * (form.classes & rare != 0)
    )
    put_count(features, Feature.SHORT_SIGNS, signs, 15)
    put_count(features, Feature.SHORT_ROLE, form.role, 15)
    put_count(features, Feature.SHORT_PLURAL, form.ending, 1)
    put_count(features, Feature.N_UNITS, form.count, 12)
    put_count(features, Feature.N_CAPITALS, form.capitals, 5)
    put_count(features, Feature.N_SMALLS, form.smalls, 8)
    put_count(features, Feature.N_DIGITS, form.digits, 4)
    put_count(features, Feature.N_SHORT_WORDS, form.words - 1, 2)
    put_count(features, Feature.N_SMALL_RUN, form.longest_small_run, 8)
    put_word(features, WordFeature.SHORT_SPELLING, form.spelling)
    put_word(features, WordFeature.SHORT_PATTERN, form.pattern)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_bracket(
    text: cython.pointer[Text], site: cython.pointer[Site], features: cython.pointer[Features]
) -> cython.void:
    opener = code_at(text, site.bracket.start)
    closed: cython.bint = class_at(text, site.bracket.end - 1) == Char.CLOSER
    put_count(features, Feature.BRACKET, (opener in (ord("["), ord("{"))) + 2 * (not closed), 3)
    # Only a narrow bracket has a space before it, so only there does its lack say anything.
    glued: cython.bint = opener < 0x100 and not is_blank(class_at(text, site.bracket.start - 1))
    put_count(features, Feature.BEFORE_BRACKET, glued, 1)
    put(features, Feature.AFTER_BRACKET, gap_beside(text, site.bracket.end, 1))
    put_count(features, Feature.ITEM, 3 * min(site.items - 1, 3) + min(site.item, 2), 15)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_tie(
    text: cython.pointer[Text], site: cython.pointer[Site], features: cython.pointer[Features]
) -> cython.void:
    backward = long_comes_first(site)
    put(features, Feature.TIE_MARK, 8 * backward + site.tie.mark)
    put(features, Feature.TIE_CUE, 8 * backward + site.tie.cue)
    put_count(features, Feature.N_TIE_FILLERS, site.tie.fillers, 8)
    if site.tie.cue:
        put_word(features, WordFeature.CUE_WORD, mix(site.tie.word, backward))
    put_count(features, Feature.LIST_SIGNS, site.listing.opens_entry + site.listing.headed, 2)
    put_count(features, Feature.N_LIST_ENTRIES, site.listing.entries, 3)
    put_count(features, Feature.N_LIST_FITTING, site.listing.fitting, 3)
    # The far side of the short form tells an apposition from a list of acronyms or a new clause.
    step: cython.int = 1 if backward else -1
    at: cython.Py_ssize_t = site.short_form.end if backward else site.short_form.start - 1
    gap = gap_beside(text, at, step)
    for _ in range(3):
        if class_at(text, at) < Char.DIGIT:
            at += step
    acronym: cython.bint = class_at(text, at) == class_at(text, at + step) == Char.UPPER
    strength: cython.int = (gap >= Gap.GAP_QUOTE) + (gap >= Gap.GAP_COMMA) + (gap > Gap.GAP_COMMA)
    put(features, Feature.AROUND_TIED, 8 * backward + 4 * acronym + strength)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_rival_readings(
    scan: cython.pointer[Scan], site: cython.pointer[Site], features: cython.pointer[Features]
) -> cython.void:
    """How an earlier site with the same letters fits, as "MV CBCT" does beside "CBCT"."""
    rival: cython.int = 0
    for index in range(site - scan.sites):
        other = cython.address(scan.sites[index])
        if (
            other.short_form.start < site.short_form.end
            and site.short_form.start < other.short_form.end
        ):
            rival = max(rival, other.best_fit)
    if rival:
        put(features, Feature.N_RIVAL_READING, min(max(rival - site.best_fit + 18, 0) // 4, 9))


def describe_site(scan: cython.pointer[Scan], contest: cython.pointer[Contest]) -> cython.void:
    """Fill the contest's own features."""
    text, vocabulary, site = scan.text, scan.vocabulary, contest.site
    features = cython.address(contest.features)
    features.count = features.word_count = 0
    _describe_short_form(cython.address(contest.short_form), features)
    if is_tied(site):
        _describe_tie(text, site, features)
    else:
        _describe_bracket(text, site, features)
    _describe_rival_readings(scan, site, features)
    put(features, Feature.LAYOUT, site.layout)
    put_count(features, Feature.PORTION, site.portion, 15)
    put_count(features, Feature.LANGUAGE, scan.language_kind, 15)
    put(features, Feature.BEFORE_SHORT, gap_beside(text, site.short_form.start - 1, -1))
    put(features, Feature.AFTER_SHORT, min(class_at(text, site.short_form.end), Char.AMPERSAND))
    if class_at(text, site.short_form.start - 1) != Char.OPENER:
        before = word_beside(text, site.short_form.start - 1, -1)
        put(features, Feature.ROLE_BEFORE_SHORT, look_up(vocabulary, before).role)
        put_word(features, WordFeature.WORD_BEFORE_SHORT, mix(before, site.layout))
    after = word_beside(text, site.short_form.end, 1)
    put(features, Feature.ROLE_AFTER_SHORT, look_up(vocabulary, after).role)
    put_word(features, WordFeature.WORD_AFTER_SHORT, mix(after, site.layout))

    # That a short form is never used again says little if the text ends there.
    put(features, Feature.N_TEXT_AFTER, min((text.length - site.short_form.end) // 100, 4))
    put(features, Feature.N_TEXT_AROUND, min(text.length // 200, 3))
    put_count(features, Feature.N_USES_BEFORE, contest.usage.before, 3)
    put_count(features, Feature.N_USES_AFTER, contest.usage.after, 4)
    put_count(features, Feature.N_USES_BRACKETED, contest.usage.bracketed, 2)
    put(features, Feature.N_BEST_FIT, 3 + contest.candidates[0].fit // contest.short_form.count)
