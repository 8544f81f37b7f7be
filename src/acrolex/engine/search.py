"""Finds repeated words in a stretch of text."""

import cython
from cython.cimports.acrolex.engine.search import BLOCK
from cython.cimports.acrolex.engine.structs import Text

Unit = cython.fused_type(cython.uchar, cython.ushort, cython.uint)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _next_in(
    data: cython.pointer[Unit],
    start: cython.Py_ssize_t,
    stop: cython.Py_ssize_t,
    model: cython.Py_ssize_t,
    distance: cython.Py_ssize_t,
) -> cython.Py_ssize_t:
    first: Unit = data[model]
    second: Unit = data[model + distance]
    # A block at a time, in a loop without branches that compilers vectorise.
    while start + BLOCK <= stop:
        near, far = data + start, data + start + distance
        found: Unit = 0
        for lane in range(BLOCK):
            found |= (near[lane] == first) & (far[lane] == second)
        if found:
            break
        start += BLOCK
    while start < stop and not (data[start] == first and data[start + distance] == second):
        start += 1
    return start


def next_couple(
    text: cython.pointer[Text],
    start: cython.Py_ssize_t,
    end: cython.Py_ssize_t,
    model: cython.Py_ssize_t,
    distance: cython.Py_ssize_t,
) -> cython.Py_ssize_t:
    """The next place that has the same two characters as `model` and `model + distance`.

    Returns `end` if there is none. Two characters rule out nearly every place.
    """
    stop = end - distance
    if text.kind == 1:
        start = _next_in(cython.cast(cython.p_uchar, text.data), start, stop, model, distance)
    elif text.kind == 2:
        start = _next_in(cython.cast(cython.p_ushort, text.data), start, stop, model, distance)
    else:
        start = _next_in(cython.cast(cython.p_uint, text.data), start, stop, model, distance)
    return start if start < stop else end
