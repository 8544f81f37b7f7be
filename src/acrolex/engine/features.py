"""A candidate's own features: how its letters match, what it skips, and where it ends."""

import cython
from cython.cimports.acrolex.engine.candidates import is_tied, long_comes_first
from cython.cimports.acrolex.engine.catalogue import Feature, WordFeature, put, put_count, put_word
from cython.cimports.acrolex.engine.characters import HASH_SEED, mix
from cython.cimports.acrolex.engine.features import PerMatch, PerRole, PerToken
from cython.cimports.acrolex.engine.structs import (
    MAX_TOKENS,
    Candidate,
    Char,
    Contest,
    Gap,
    Match,
    Role,
    Shape,
    Token,
    Window,
)
from cython.cimports.acrolex.engine.window import is_function_word, is_lead_in
from cython.cimports.libc.string import memset


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _of(counts: cython.p_int, kind: cython.int) -> cython.int:
    """Cython does not index by a named enum."""
    return counts[kind]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _hash_cells(window: cython.pointer[Window], start: cython.int, end: cython.int) -> cython.uint:
    hashed: cython.uint = HASH_SEED
    for cell in range(start, end):
        hashed = mix(hashed, window.keys[cell])
    return hashed


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _ending(window: cython.pointer[Window], token: cython.pointer[Token]) -> cython.uint:
    """The last letters of a word, which stand in for its part of speech."""
    return _hash_cells(window, max(token.first_cell, token.end_cell - 3), token.end_cell)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _is_capitalised(token: cython.pointer[Token]) -> cython.bint:
    return token.shape in (Shape.SHAPE_TITLE, Shape.SHAPE_CAPITALS, Shape.SHAPE_CAPITAL)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_matches(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate], hits: cython.p_uchar
) -> cython.void:
    """Also counts into `hits` the matches in each token."""
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    features = cython.address(candidate.features)
    kinds = cython.declare(PerMatch)
    memset(kinds, 0, cython.sizeof(kinds))
    missed_smalls: cython.int = 0
    missed_digits: cython.int = 0
    inner_smalls: cython.int = 0
    most: cython.int = 0
    letters: cython.uint = HASH_SEED
    for unit in range(form.count):
        kind, cell = candidate.matches[unit], candidate.cells[unit]
        kinds[kind] += 1
        if kind == Match.MISSED:
            missed_smalls += form.kinds[unit] == Char.LOWER
            missed_digits += form.kinds[unit] == Char.DIGIT
            continue
        owner = window.owners[cell]
        token = cython.address(window.tokens[owner])
        hits[owner] += 1
        most = max(most, hits[owner])
        if kind in (Match.INNER, Match.TAIL, Match.LOOSE):
            inner_smalls += kind != Match.LOOSE and form.kinds[unit] == Char.LOWER
            # Learns where words divide: "ro|en" in electroencephalogram.
            start, end = max(token.first_cell, cell - 1), min(token.end_cell, cell + 3)
            put_word(features, WordFeature.INNER_CONTEXT, _hash_cells(window, start, end))
        letters = mix(token.hash if hits[owner] == 1 else letters, form.keys[unit])
        if cell != token.first_cell:
            put_word(features, WordFeature.WORD_LETTERS, letters)
    starts = _of(kinds, Match.WORD_START) + _of(kinds, Match.PART_START) + _of(kinds, Match.SEAM)
    put(features, Feature.FIRST_MATCH, candidate.matches[0])
    put(features, Feature.LAST_MATCH, candidate.matches[form.count - 1])
    put(
        features,
        Feature.N_START_SHARE,
        6 * (starts + _of(kinds, Match.FUNCTION_START)) // form.count,
    )
    put_count(
        features,
        Feature.N_MISSED_CAPITALS,
        _of(kinds, Match.MISSED) - missed_smalls - missed_digits,
        3,
    )
    put_count(features, Feature.N_MISSED_SMALLS, missed_smalls, 3)
    put_count(features, Feature.N_MISSED_DIGITS, missed_digits, 2)
    put_count(features, Feature.N_FUNCTION_STARTS, _of(kinds, Match.FUNCTION_START), 2)
    put_count(features, Feature.N_SEAMS, _of(kinds, Match.SEAM), 3)
    put_count(features, Feature.N_RUNS, _of(kinds, Match.RUN), 4)
    put_count(
        features,
        Feature.N_INNER_CAPITALS,
        _of(kinds, Match.INNER) + _of(kinds, Match.TAIL) - inner_smalls,
        4,
    )
    put_count(features, Feature.N_INNER_SMALLS, inner_smalls, 3)
    put_count(features, Feature.N_LOOSE, _of(kinds, Match.LOOSE), 2)
    put_count(features, Feature.N_REORDERED, _of(kinds, Match.REORDERED), 2)
    put_count(features, Feature.N_MOST_IN_TOKEN, most - 1, 5)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _starts_with_a_unit(
    contest: cython.pointer[Contest], token: cython.pointer[Token]
) -> cython.bint:
    found: cython.bint = False
    for unit in range(contest.short_form.count):
        found |= contest.short_form.keys[unit] == contest.window.keys[token.first_cell]
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_skips(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate], hits: cython.p_uchar
) -> cython.void:
    """The tokens that give no letter. A part is one that is joined to the token before it."""
    features = cython.address(candidate.features)
    roles = cython.declare(PerRole)
    memset(roles, 0, cython.sizeof(roles))
    # Since the last match, and between matches.
    words: cython.int = 0
    parts: cython.int = 0
    inner_words: cython.int = 0
    inner_parts: cython.int = 0
    numbers: cython.int = 0
    initials: cython.int = 0
    longest: cython.int = 0
    begun: cython.bint = False
    for index in range(candidate.first, candidate.last + 1):
        token = cython.address(contest.window.tokens[index])
        if hits[index]:
            if begun:
                inner_words += words
                inner_parts += parts
                longest = max(longest, words)
            else:
                put_count(features, Feature.N_LEADING_WORDS, words, 3)
                put_count(features, Feature.N_LEADING_PARTS, parts, 3)
            begun, words, parts = True, 0, 0
            continue
        roles[token.role] += 1
        if is_function_word(token) or token.gap == Gap.GAP_APOSTROPHE:
            continue
        joined: cython.bint = index > candidate.first and not token.spaced
        joined |= index < candidate.last and not contest.window.tokens[index + 1].spaced
        parts += joined
        words += not joined
        numbers += token.shape == Shape.SHAPE_NUMBER or token.role == Role.NUMERAL
        initials += _starts_with_a_unit(contest, token)
        put_word(features, WordFeature.SKIPPED_WORD, token.hash)
    put_count(features, Feature.N_TRAILING_WORDS, words, 3)
    put_count(features, Feature.N_TRAILING_PARTS, parts, 2)
    put_count(features, Feature.N_SKIPPED_WORDS, inner_words, 4)
    put_count(features, Feature.N_SKIPPED_PARTS, inner_parts, 4)
    put_count(features, Feature.N_LONGEST_SKIP, longest - 1, 3)
    put_count(features, Feature.N_SKIPPED_NUMBERS, numbers, 2)
    put_count(features, Feature.N_SKIPPED_INITIALS, initials, 2)
    put_count(features, Feature.N_SKIPPED_LINKS, _of(roles, Role.LINK), 3)
    put_count(
        features,
        Feature.N_SKIPPED_PREPOSITIONS,
        _of(roles, Role.PREPOSITION) + _of(roles, Role.ARTICLE),
        3,
    )
    put_count(features, Feature.N_SKIPPED_CONJUNCTIONS, _of(roles, Role.CONJUNCTION), 2)
    clause = (
        _of(roles, Role.PRONOUN)
        + _of(roles, Role.VERB)
        + _of(roles, Role.ADVERB)
        + _of(roles, Role.NAMING)
    )
    put_count(features, Feature.N_SKIPPED_CLAUSE_WORDS, clause, 2)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_body(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate]
) -> cython.void:
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    features = cython.address(candidate.features)
    words: cython.int = 0
    content: cython.int = 0
    capitalised: cython.int = 0
    strongest: cython.int = 0
    commas: cython.int = 0
    asides: cython.int = 0
    contains: cython.bint = False
    for index in range(candidate.first, candidate.last + 1):
        token = cython.address(window.tokens[index])
        contains |= token.hash == form.hash
        if index > candidate.first:
            strongest = max(strongest, token.gap)
            commas += token.gap == Gap.GAP_COMMA
            asides += token.spaced and token.depth > (token - 1).depth
        if index == candidate.first or token.spaced:
            words += 1
            if not is_function_word(token) and token.shape != Shape.SHAPE_NUMBER:
                content += 1
                capitalised += _is_capitalised(token)
    first = cython.address(window.tokens[candidate.first])
    last = cython.address(window.tokens[candidate.last])
    put(features, Feature.N_WORDS, min(words, 10))
    put(features, Feature.N_WORDS_OVER_UNITS, 5 + min(content - form.count, 5))
    put(
        features,
        Feature.N_LENGTH_RATIO,
        min(2 * (last.end_cell - first.first_cell) // form.count, 14) // 2,
    )
    put(features, Feature.STRONGEST_GAP, strongest)
    put_count(features, Feature.N_COMMAS, commas, 2)
    put_count(features, Feature.N_ASIDES, asides, 2)
    put_count(features, Feature.UNBALANCED, candidate.unbalanced, 1)
    put_count(features, Feature.CONTAINS_SHORT, contains, 1)
    # A name in capitals begins where the capitals begin.
    share: cython.int = (
        0 if capitalised == 0 else 1 if capitalised < content else 2 if content == 1 else 3
    )
    continues: cython.bint = (
        candidate.first > 0
        and first.gap < Gap.GAP_SYMBOL
        and _is_capitalised(first - 1)
        and not is_function_word(first - 1)
    )
    put(features, Feature.CAPITALISATION, 4 * share + 2 * _is_capitalised(first) + continues)
    put_count(
        features,
        Feature.PLURAL_AGREEMENT,
        2 * (form.ending > 0) + (window.keys[last.end_cell - 1] == ord("s")),
        3,
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_leftovers(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate]
) -> cython.void:
    """What a long form that follows its short form leaves out on each side."""
    window = cython.address(contest.window)
    features = cython.address(candidate.features)
    content: cython.int = 0
    article: cython.bint = False
    for index in range(candidate.first):
        content += not is_lead_in(cython.address(window.tokens[index]))
        article |= window.tokens[index].role == Role.ARTICLE
    put_count(features, Feature.N_LEFT_OUT_BEFORE, content, 3)
    put_count(features, Feature.LEAD_IN, min(candidate.first - content, 2) + 3 * article, 5)
    following = window.token_count - 1 - candidate.last
    if not is_tied(contest.site):
        put_count(features, Feature.N_LEFT_OUT_AFTER, following, 3)
    elif following and window.tokens[candidate.last + 1].gap < Gap.GAP_SYMBOL:
        token = cython.address(window.tokens[candidate.last + 1])
        put(features, Feature.NEXT_ROLE, token.role)
        put(features, Feature.NEXT_SHAPE, token.shape)
        put_count(features, Feature.NEXT_INITIAL, _starts_with_a_unit(contest, token), 1)
        put_word(features, WordFeature.NEXT_WORD, _ending(window, token))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _describe_edges(
    contest: cython.pointer[Contest], candidate: cython.pointer[Candidate], hits: cython.p_uchar
) -> cython.void:
    form = cython.address(contest.short_form)
    window = cython.address(contest.window)
    features = cython.address(candidate.features)
    first = cython.address(window.tokens[candidate.first])
    last = cython.address(window.tokens[candidate.last])
    put(features, Feature.FIRST_SHAPE, first.shape)
    put(features, Feature.FIRST_GAP, first.gap)
    put_count(features, Feature.FIRST_ROLE, first.role, 15)
    put(features, Feature.N_FIRST_LENGTH, min(first.end_cell - first.first_cell, 15) // 3)
    joined: cython.bint = candidate.first < candidate.last and not (first + 1).spaced
    begins: cython.bint = window.keys[first.first_cell] == form.keys[0]
    put(features, Feature.FIRST_WORD_USE, 4 * min(hits[candidate.first], 3) + 2 * begins + joined)
    put(features, Feature.LAST_SHAPE, last.shape)
    put_count(features, Feature.LAST_ROLE, last.role, 15)
    following = window.token_count - 1 - candidate.last
    put(features, Feature.GAP_AFTER, (last + 1).gap if following else window.final_gap)
    put_word(features, WordFeature.FIRST_WORD, mix(first.hash, hits[candidate.first] > 0))
    put_word(features, WordFeature.FIRST_ENDING, _ending(window, first))
    put_word(features, WordFeature.LAST_WORD, mix(last.hash, hits[candidate.last] > 0))
    put_word(features, WordFeature.SHORT_AND_FIRST_WORD, mix(mix(first.hash, 0), form.hash))
    if not long_comes_first(contest.site):
        _describe_leftovers(contest, candidate)
    previous: cython.pointer[Token] = (
        first - 1 if candidate.first and first.gap < Gap.GAP_COLON else cython.NULL
    )
    if previous == cython.NULL:
        put(features, Feature.PREVIOUS_ROLE, Role.ROLE_NONE)
    else:
        put(features, Feature.PREVIOUS_ROLE, previous.role)
        put(features, Feature.PREVIOUS_SHAPE, previous.shape)
        put(features, Feature.PREVIOUS_GAP, previous.gap)
        same: cython.bint = window.keys[previous.first_cell] == form.keys[0]
        if not is_function_word(previous):
            put_count(
                features, Feature.PREVIOUS_INITIAL, _starts_with_a_unit(contest, previous) + same, 2
            )
        put_word(features, WordFeature.PREVIOUS_WORD, previous.hash)
        put_word(features, WordFeature.PREVIOUS_ENDING, _ending(window, previous))
    # A word that also stands beside the short form elsewhere is no part of what it stands for.
    shared: cython.int = 0
    for use in range(contest.usage.neighbours):
        shared |= contest.usage.words_before[use] == first.hash
        shared |= 2 * (contest.usage.words_after[use] == last.hash)
        shared |= 4 * (previous != cython.NULL and contest.usage.words_before[use] == previous.hash)
    put_count(features, Feature.SHARED_NEIGHBOURS, shared, 7)


def describe_candidate(contest: cython.pointer[Contest], rank: cython.int) -> cython.void:
    """Fill the features of the contest's candidate at that rank."""
    candidate = cython.address(contest.candidates[rank])
    features = cython.address(candidate.features)
    features.count = features.word_count = 0
    hits = cython.declare(PerToken)
    memset(hits, 0, MAX_TOKENS)
    _describe_matches(contest, candidate, hits)
    _describe_skips(contest, candidate, hits)
    _describe_body(contest, candidate)
    _describe_edges(contest, candidate, hits)

    best = cython.address(contest.candidates[0])
    put(features, Feature.N_FIT, 3 + candidate.fit // contest.short_form.count)
    put_count(features, Feature.N_RANK, rank, 3)
    put_count(features, Feature.N_BEHIND_BEST, (best.fit - candidate.fit + 1) // 2, 9)
    if rank == 0:
        lead = best.fit - contest.candidates[1].fit if contest.count > 1 else 18
        put(features, Feature.N_AHEAD_OF_NEXT, (lead + 2) // 3)
    else:
        longer: cython.bint = candidate.last - candidate.first > best.last - best.first
        put(features, Feature.LENGTH_AGAINST_BEST, longer)
    put_count(features, Feature.IN_LEXICON, candidate.in_lexicon, 1)
    put_count(features, Feature.WHOLE_ENTRY, candidate.whole_entry, 1)
    put_count(features, Feature.N_RECURRENCES, candidate.recurrences, 2)
    put_count(features, Feature.N_FRESH_STARTS, candidate.fresh_starts, 2)
