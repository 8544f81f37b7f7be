"""Chooses among an acronym's senses by how well each fits a text."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import exp
from operator import mul

from acrolex.dictionary.context import context_of, count_terms
from acrolex.dictionary.evidence import Evidence, are_variants, gather
from acrolex.dictionary.profile_cache import cache_for
from acrolex.dictionary.sense import Sense
from acrolex.dictionary.store import Dictionary

# Both come from `python -m benchmarks.fit_senses`.
_WEIGHTS = Evidence(
    constant=-2.93,
    similarity=-2.85,
    lift=1.16,
    best_term=2.83,
    centroid_covered=2.07,
    whole_long_form=1.34,
    typical=14.54,
    log_typical=-1.86,
    share=1.69,
    documents=-1.05,
    length=-0.98,
    dictionary_size=0.19,
    similarity_by_documents=-0.09,
    similarity_by_length=2.96,
    lift_by_documents=1.9,
    typical_by_documents=-0.86,
    typical_by_length=-3.49,
    share_by_documents=-0.59,
    size_by_length=0.02,
)
_MIN_SCORE = 0.4
# A glossary's sense needs no evidence, except to beat another in the glossary.
_LEAST_CURATED_ODDS = 1e-3
# The rarest senses of a much-used acronym would each cost a profile, and seldom win.
_MAX_SENSES = 100
_MAX_POOLED = 10


def rank(dictionary: Dictionary, senses: Sequence[Sense], text: str) -> list[Sense]:
    """The senses with their scores: curated ones first, then the best fit first."""
    return _rank(dictionary, senses, context_of(text))


def choose(dictionary: Dictionary, shorts: Collection[str], text: str) -> dict[str, Sense]:
    """The sense of each short form that has one that fits the text."""
    candidates = {short: senses for short in shorts if (senses := dictionary.senses(short))}
    context = context_of(text) if candidates else b""
    chosen = {}
    for short, senses in candidates.items():
        curated = [sense for sense in senses if sense.curated]
        best, *others = _rank(dictionary, curated or senses[:_MAX_SENSES], context)
        is_tied = any(
            other.score == best.score and not are_variants(other.long, best.long)
            for other in others
        )
        if (best.score or 0) >= _MIN_SCORE and not is_tied:
            chosen[short] = best
    return chosen


def _rank(dictionary: Dictionary, senses: Sequence[Sense], context: bytes) -> list[Sense]:
    curated = [sense for sense in senses if sense.curated]
    mined = [sense for sense in senses if not sense.curated]
    uses = sum(max(sense.count, 1) for sense in senses)
    ranked = []
    if len(curated) == 1:
        ranked.append(replace(curated[0], score=1.0))
    elif curated:
        odds = [each + _LEAST_CURATED_ODDS for each in _odds(dictionary, curated, context, uses)]
        ranked += _scored(curated, odds, odds_of_none=0)
    if mined:
        ranked += _scored(mined, _odds(dictionary, mined, context, uses), odds_of_none=1)
    return ranked


def _odds(
    dictionary: Dictionary, senses: Sequence[Sense], context: bytes, uses: int
) -> list[float]:
    """For each sense, its odds against a sense that the dictionary lacks."""
    cache = cache_for(dictionary)
    background = cache.background(dictionary)
    # The acronym itself is in the documents of every sense, so it tells nothing.
    shorts = {sense.short for sense in senses}
    vectors = {short: background.vector(context, count_terms(short)) for short in shorts}
    odds = []
    for sense in senses:
        if sense.count:
            profile = cache.profile(dictionary, sense)
        else:  # only a glossary knows it, so its own words are all that there is to go by
            profile = background.profile([context_of(sense.long)], count_terms(sense.short))
        share = max(sense.count, 1) / uses
        evidence = gather(vectors[sense.short], sense.long, profile, share, background.documents)
        odds.append(exp(sum(map(mul, _WEIGHTS, evidence))) if evidence.similarity else 0.0)
    return odds


def _scored(senses: Sequence[Sense], odds: Sequence[float], odds_of_none: float) -> list[Sense]:
    """Best first. The likeliest of several near-identical spellings gets the odds of them all."""
    order = sorted(range(len(senses)), key=lambda index: -odds[index])
    pooled = dict.fromkeys(order, 0.0)
    best = order[0]
    for place, index in enumerate(order):
        pooled[index] += odds[index]
        if 0 < place < _MAX_POOLED and are_variants(senses[index].long, senses[best].long):
            pooled[best] += odds[index]
    total = sum(odds) + odds_of_none
    return [replace(senses[index], score=min(pooled[index] / total, 1.0)) for index in order]
