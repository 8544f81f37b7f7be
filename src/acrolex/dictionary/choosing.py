"""Chooses among an acronym's senses by how well each fits a text."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from acrolex.dictionary.context import context_of, terms_in
from acrolex.dictionary.sense import Sense

if TYPE_CHECKING:
    from acrolex.dictionary import Dictionary


def rank(dictionary: "Dictionary", senses: Sequence[Sense], text: str) -> list[Sense]:
    terms = terms_in(context_of(text)).keys()
    scored = []
    for sense in senses:
        shared = [len(terms & terms_in(c)) for c in dictionary.contexts(sense, 20)]
        score = 1.0 if sense.curated else max(shared, default=0) / (len(terms) or 1)
        scored.append(replace(sense, score=score))
    return sorted(scored, key=lambda sense: -(sense.score or 0))


def choose(dictionary: "Dictionary", shorts: Collection[str], text: str) -> dict[str, Sense]:
    best = {short: rank(dictionary, dictionary.senses(short), text) for short in shorts}
    return {short: s[0] for short, s in best.items() if s and (s[0].score or 0) > 0.15}
