from acrolex.engine.catalogue cimport WIDTH
from acrolex.engine.structs cimport Contest

ctypedef short[WIDTH] Layer

cdef struct Network:
    const short* rows
    const short* words
    const short* output
    float unit   # the value of a weight of 1

cdef void score_contest(Network* network, Contest* contest) noexcept nogil
