from libc.stdint cimport uint8_t

from acrolex.engine.structs cimport Knowledge, Scan, Text

cdef uint8_t TRIGGERS[256]

cdef void start_scan(Scan* scan, Text* text, Knowledge* knowledge) noexcept nogil
cdef bint next_sites(Scan* scan) noexcept nogil
