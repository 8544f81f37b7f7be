"""TF-IDF vectors for texts, and the centroid of each sense's documents."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from math import exp, hypot, log
from operator import itemgetter

from acrolex.dictionary.context import terms_in

Vector = dict[int, float]

_MAX_CENTROID_TERMS = 1500
_MAX_LIFT = 300
# A sense's typical similarity starts from this, as if this many documents had shown it.
_USUAL_SIMILARITY, _USUAL_WEIGHT = 0.15, 2


@dataclass(frozen=True, slots=True)
class Profile:
    """A sense's unit centroid, and how similar one of its documents typically is to the others."""

    centroid: Vector
    # The log of how much likelier a term is in the sense's documents than in any document.
    lifts: Vector
    typical: float
    documents: int


class Background:
    """How common each term is in a sample of the dictionary's documents."""

    def __init__(self, contexts: Sequence[bytes]) -> None:
        self.documents = len(contexts)
        counts: Counter[int] = Counter()
        for context in contexts:
            counts.update(terms_in(context).keys())
        # The added documents keep a small collection's shared subject from counting for nothing.
        total = self.documents + 20
        self._rarity = {term: log(total / (count + 1)) for term, count in counts.items()}
        self._unseen = log(total)

    def vector(self, context: bytes, without: Collection[int] = ()) -> Vector:
        rarity, unseen = self._rarity.get, self._unseen
        return _unit(
            {
                term: level * rarity(term, unseen)
                for term, level in terms_in(context).items()
                if term not in without
            }
        )

    def profile(self, contexts: Sequence[bytes], without: Collection[int]) -> Profile:
        # Copies of one document would make the sense look narrower than it is.
        vectors = [self.vector(context, without) for context in dict.fromkeys(contexts)]
        total = _total(vectors)
        square = hypot(*total.values()) ** 2
        left_out = []
        for vector in vectors:
            product = _dot(vector, total)
            if vector and (rest := square - 2 * product + 1) > 1e-6:
                left_out.append((product - 1) / rest**0.5)
        typical = (sum(left_out) + _USUAL_SIMILARITY * _USUAL_WEIGHT) / (
            len(left_out) + _USUAL_WEIGHT
        )
        heaviest = sorted(total.items(), key=itemgetter(1), reverse=True)[:_MAX_CENTROID_TERMS]
        centroid = _unit(dict(heaviest))
        rarity, unseen = self._rarity.get, self._unseen
        counts = Counter(chain.from_iterable(vectors))
        # As if five more documents had lacked the term, since a few prove little.
        seen = len(vectors) + 5
        lifts = {
            term: log(1 + counts[term] / seen * min(exp(rarity(term, unseen)), _MAX_LIFT))
            for term in centroid
        }
        return Profile(centroid, lifts, typical, len(vectors))


def _total(vectors: Sequence[Vector]) -> Vector:
    total: Vector = {}
    for vector in vectors:
        for term, weight in vector.items():
            total[term] = total.get(term, 0.0) + weight
    return total


def _dot(first: Vector, second: Vector) -> float:
    return sum([weight * second[term] for term, weight in first.items() if term in second])


def _unit(vector: Vector) -> Vector:
    length = hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}
