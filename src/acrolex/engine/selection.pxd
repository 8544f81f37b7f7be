from acrolex.engine.structs cimport Contest, Span

cdef struct Finding:
    Span short_form
    Span long_form
    Span hole
    float score

# In the order of their short forms. The owner frees `items`.
cdef struct Findings:
    Finding* items
    Py_ssize_t count
    Py_ssize_t capacity

cdef bint select_winner(Contest* contest, double threshold, Findings* findings) noexcept nogil
