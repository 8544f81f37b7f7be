from libc.stdint cimport uint32_t

from acrolex.engine.structs cimport Role, Span, Text, Token, Vocabulary, Window

cdef inline bint is_function_word(Token* token) noexcept nogil:
    return Role.CONTENT < token.role < Role.ASIDE

# A word that may stand between a cue and its long form.
cdef inline bint is_lead_in(Token* token) noexcept nogil:
    return token.cue != 0 or is_function_word(token)

cdef Py_ssize_t reach_back(Text* text, Span region, int words) noexcept nogil
cdef Py_ssize_t reach_ahead(Text* text, Span region, int words, bint one_line) noexcept nogil
cdef void read_window(
    Text* text, Span region, Span hole, Vocabulary* vocabulary, Window* window
) noexcept nogil
cdef int gap_beside(Text* text, Py_ssize_t at, int step) noexcept nogil
cdef uint32_t word_beside(Text* text, Py_ssize_t at, int step) noexcept nogil
