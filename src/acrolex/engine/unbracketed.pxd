from acrolex.engine.structs cimport Scan, Span

cdef void propose_acronym(Scan* scan, Span word) noexcept nogil
cdef void propose_plain(Scan* scan, Py_ssize_t at, int most_letters) noexcept nogil
cdef void propose_around_cue(Scan* scan, Span cue) noexcept nogil
