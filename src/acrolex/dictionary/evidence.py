"""The signs that a sense fits a text."""

from difflib import SequenceMatcher
from functools import lru_cache
from math import hypot, log, sqrt
from typing import NamedTuple

from acrolex.dictionary.context import count_terms
from acrolex.dictionary.profiles import Profile, Vector
from acrolex.usage.folding import long_key

# The weights were fitted on abstracts, which seldom have more terms than this.
_LONGEST_FITTED = 150


class Evidence(NamedTuple):
    """One number for each sign, or the weight of each. `a_by_b` is the product of two signs."""

    constant: float
    similarity: float
    lift: float
    best_term: float
    centroid_covered: float
    whole_long_form: float
    typical: float
    log_typical: float
    share: float
    documents: float
    length: float
    dictionary_size: float
    similarity_by_documents: float
    similarity_by_length: float
    lift_by_documents: float
    typical_by_documents: float
    typical_by_length: float
    share_by_documents: float
    size_by_length: float


def gather(
    text: Vector, long: str, profile: Profile, share: float, dictionary_size: int
) -> Evidence:
    """`share` is the sense's part of the acronym's definitions."""
    centroid = profile.centroid
    shared = [term for term in text if term in centroid]
    products = [text[term] * centroid[term] for term in shared]
    similarity = sum(products)
    lift = sum([profile.lifts[term] for term in shared]) / (len(text) + 5)
    words = count_terms(long)
    documents, size = log(profile.documents + 1), log(dictionary_size + 1)
    length = log(min(len(text), _LONGEST_FITTED) + 1)
    return Evidence(
        constant=1.0,
        similarity=sqrt(similarity),
        lift=lift,
        best_term=sqrt(max(products, default=0)),
        centroid_covered=hypot(*[centroid[term] for term in shared]),
        whole_long_form=float(bool(words) and words.keys() <= text.keys()),
        typical=profile.typical,
        log_typical=log(profile.typical),
        share=log(share),
        documents=documents,
        length=length,
        dictionary_size=size,
        similarity_by_documents=sqrt(similarity) * documents,
        similarity_by_length=sqrt(similarity) * length,
        lift_by_documents=lift * documents,
        typical_by_documents=profile.typical * documents,
        typical_by_length=profile.typical * length,
        share_by_documents=log(share) * documents,
        size_by_length=size * length,
    )


@lru_cache(maxsize=1 << 14)
def are_variants(first: str, second: str) -> bool:
    """Whether two long forms nearly agree, as "computed tomography" and "computer tomography"."""
    one, other = sorted((long_key(first), long_key(second)))
    matcher = SequenceMatcher(None, one, other, autojunk=False)
    return matcher.quick_ratio() >= 0.8 and matcher.ratio() >= 0.8
