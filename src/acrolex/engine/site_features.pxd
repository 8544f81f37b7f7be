from acrolex.engine.structs cimport Contest, Scan

cdef void describe_site(Scan* scan, Contest* contest) noexcept nogil
