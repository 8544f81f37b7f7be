from acrolex.engine.pieces cimport Piece
from acrolex.engine.structs cimport MAX_SITES, Site, Span, Text

cdef enum:
    LONGEST_BRACKET = 300
    MAX_PIECES = 40
    MAX_ITEMS = 12

# A feature value in stored models: append only.
cdef enum Portion:
    WHOLE
    QUOTED
    FIRST_WORD
    LAST_WORD
    TWO_WORDS

# A run of pieces between commas or semicolons.
cdef struct Item:
    int first
    int end
    bint has_relation

cdef struct Bracket:
    Span span
    Span content
    int letters
    int piece_count
    int item_count
    Piece pieces[MAX_PIECES]
    Item items[MAX_ITEMS]

cdef struct Sites:
    int count
    Site sites[MAX_SITES]

cdef void propose_sites(Text* text, Py_ssize_t opener, Sites* found) noexcept nogil
