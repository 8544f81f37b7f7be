from acrolex.engine.structs cimport Listing, Scan, Span, Tie

cdef enum:
    LONGEST_PLAIN = 5   # letters in a short form that has too few capitals to stand out

# Enough to weigh an entry whose own letters do not fit.
cdef inline bint is_glossary(Listing* listing) noexcept nogil:
    return listing.headed or listing.fitting > 0

cdef int entry_opener(Scan* scan, Py_ssize_t start) noexcept nogil
cdef Py_ssize_t entry_start(Scan* scan, Py_ssize_t at) noexcept nogil
cdef Listing read_listing(Scan* scan, Span form, Tie tie) noexcept nogil
