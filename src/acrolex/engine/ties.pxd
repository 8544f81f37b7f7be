from acrolex.engine.structs cimport Scan, Span, Tie

cdef Tie read_tie(Scan* scan, Span form, int step, bint loose) noexcept nogil
