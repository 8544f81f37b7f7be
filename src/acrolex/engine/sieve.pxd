from acrolex.engine.structs cimport Scan, ShortForm, Span, Text

cdef bint may_begin(Scan* scan, Py_ssize_t start, Py_ssize_t initial) noexcept nogil
cdef bint narrow_to_phrase(Scan* scan, ShortForm* form, Span* region) noexcept nogil
cdef bint is_prose(ShortForm* form) noexcept nogil
cdef bint spells_out(Text* text, ShortForm* form, Py_ssize_t end) noexcept nogil
