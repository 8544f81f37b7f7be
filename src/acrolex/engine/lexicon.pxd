from libc.stdint cimport uint32_t, uint64_t

from acrolex.engine.structs cimport Knowledge, ShortForm, Window

cdef object learn_lexicon(Knowledge* knowledge, object entries)
cdef bint knows_short_form(Knowledge* knowledge, ShortForm* form) noexcept nogil
cdef bint knows_pair(
    Knowledge* knowledge, ShortForm* form, Window* window, int first, int last
) noexcept nogil
