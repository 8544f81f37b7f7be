from libc.stdint cimport int16_t, uint8_t

from acrolex.engine.structs cimport MAX_CELLS, MAX_TOKENS, MAX_UNITS, Candidate, ShortForm, Window

# What an alignment earns. These only choose the letters: the model judges the result.
cdef enum:
    GAIN_WORD_START = 10
    GAIN_FUNCTION_START = 6
    GAIN_SEAM = 7
    GAIN_RUN = 5
    GAIN_INNER = 3
    GAIN_LOOSE = -1
    COST_MISSED = 5
    COST_SKIPPED = 3
    COST_SKIPPED_FUNCTION = 1
    FIRST_TOKEN_FAVOUR = 4
    MAX_LINKS = 512
    NO_LINK = -1

# One unit matched to one cell, with the best way to go on from there.
cdef struct Link:
    int16_t next
    uint8_t unit
    uint8_t cell

cdef struct Path:
    int fit
    int link

ctypedef Path[MAX_UNITS + 1] Paths

ctypedef uint8_t[MAX_CELLS + 1] Cells

# The best alignment for every left boundary that shares one right boundary.
cdef struct Table:
    Link links[MAX_LINKS]
    Path starts[MAX_TOKENS]

cdef void align(ShortForm* form, Window* window, int last, Table* table) noexcept nogil
cdef int trace(
    ShortForm* form, Window* window, Table* table, Candidate* candidate
) noexcept nogil
