from libc.stdint cimport uint8_t

from acrolex.engine.structs cimport MATCH_KINDS, MAX_TOKENS, ROLE_NONE, Contest

ctypedef uint8_t[MAX_TOKENS] PerToken
ctypedef int[<int>MATCH_KINDS] PerMatch
ctypedef int[<int>ROLE_NONE] PerRole

cdef void describe_candidate(Contest* contest, int rank) noexcept nogil
