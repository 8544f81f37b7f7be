"""Gives each candidate its chance of being right, against its rivals and "no definition"."""

import cython
from cython.cimports.acrolex.engine.catalogue import WIDTH
from cython.cimports.acrolex.engine.score import Layer, Network
from cython.cimports.acrolex.engine.structs import Contest, Features
from cython.cimports.libc.math import expf
from cython.cimports.libc.string import memcpy, memset


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add_features(
    network: cython.pointer[Network], features: cython.pointer[Features], hidden: cython.p_short
) -> cython.int:
    """Add the features' rows to `hidden`, and return the sum of their word weights."""
    # Local copies cannot alias, so the compiler keeps the sums in vector registers.
    sums = cython.declare(Layer)
    row = cython.declare(Layer)
    memcpy(sums, hidden, cython.sizeof(sums))
    for index in range(features.count):
        memcpy(row, network.rows + WIDTH * features.rows[index], cython.sizeof(row))
        for unit in range(WIDTH):
            sums[unit] += row[unit]
    memcpy(hidden, sums, cython.sizeof(sums))
    total: cython.int = 0
    for index in range(features.word_count):
        total += network.words[features.words[index]]
    return total


def score_contest(
    network: cython.pointer[Network], contest: cython.pointer[Contest]
) -> cython.void:
    """A softmax over one hidden layer, in which "no definition" has a logit of 0."""
    shared = cython.declare(Layer)
    hidden = cython.declare(Layer)
    memset(shared, 0, cython.sizeof(shared))
    shared_words = _add_features(network, cython.address(contest.features), shared)
    highest: cython.float = 0
    for index in range(contest.count):
        candidate = cython.address(contest.candidates[index])
        memcpy(hidden, shared, cython.sizeof(shared))
        words = shared_words + _add_features(network, cython.address(candidate.features), hidden)
        output: cython.longlong = 0
        for unit in range(WIDTH):
            output += max(hidden[unit], 0) * network.output[unit]
        candidate.score = (output * network.unit + words) * network.unit
        highest = max(highest, candidate.score)
    total = expf(-highest)
    for index in range(contest.count):
        contest.candidates[index].score = expf(contest.candidates[index].score - highest)
        total += contest.candidates[index].score
    for index in range(contest.count):
        contest.candidates[index].score /= total
