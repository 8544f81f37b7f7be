from libc.stdint cimport uint32_t

cdef enum:
    LONGEST_SPELLING = 8   # words
    FILTER_SLOTS = 4096

# What a word can be in a spelled-out long form.
cdef enum Part:
    NAMED      # a content word with a capital, or a number
    COMMON
    SKIPPED    # of, and, the
    BARRED

cdef struct Atom:
    Py_ssize_t start
    Py_ssize_t end
    uint32_t hash
    uint32_t initial
    int capitals
    int digits
    int part
    bint after_break
