from acrolex.engine.structs cimport Contest, Text

cdef void gather_evidence(Text* text, Contest* contest) noexcept nogil
