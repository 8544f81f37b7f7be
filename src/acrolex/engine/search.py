"""Finds repeated words in a stretch of text."""

import cython
from cython.cimports.acrolex.engine.characters import code_at
from cython.cimports.acrolex.engine.structs import Text
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _eight_bytes(text: cython.pointer[Text], at: cython.Py_ssize_t) -> uint64_t:
    block: uint64_t = 0
    memcpy(cython.address(block), cython.cast(cython.p_char, text.data) + at * text.kind, 8)
    return block


def next_couple(
    text: cython.pointer[Text],
    start: cython.Py_ssize_t,
    end: cython.Py_ssize_t,
    model: cython.Py_ssize_t,
    distance: cython.Py_ssize_t,
) -> cython.Py_ssize_t:
    """The next place that has the same two characters as `model` and `model + distance`.

    Returns `end` if there is none. Two characters rule out nearly every place, and eight bytes of
    places are tested at once.
    """
    first = code_at(text, model)
    second = code_at(text, model + distance)
    lanes: cython.Py_ssize_t = 8 // text.kind
    ones: uint64_t = 0x0101010101010101
    if text.kind == 2:
        ones = 0x0001000100010001
    elif text.kind == 4:
        ones = 0x0000000100000001
    signs: uint64_t = ones << (8 * text.kind - 1)
    stop: cython.Py_ssize_t = end - distance
    while start < stop:
        while start + lanes <= stop:
            differs: uint64_t = (_eight_bytes(text, start) ^ (ones * first)) | (
                _eight_bytes(text, start + distance) ^ (ones * second)
            )
            if (differs - ones) & ~differs & signs:
                break
            start += lanes
        for at in range(start, min(start + lanes, stop)):
            if code_at(text, at) == first and code_at(text, at + distance) == second:
                return at
        start += lanes
    return end
