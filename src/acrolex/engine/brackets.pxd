from acrolex.engine.pieces cimport Piece, add_site
from acrolex.engine.structs cimport Scan, Site, Span, Text

cdef enum:
    LONGEST_BRACKET = 300
    MAX_PIECES = 40
    MAX_ITEMS = 12

# A run of pieces between commas or semicolons.
cdef struct Item:
    int first
    int end
    bint has_relation

cdef struct Bracket:
    Span span
    Span content
    Span before    # the text before it, less any citations
    int letters
    int piece_count
    int item_count
    Piece pieces[MAX_PIECES]
    Item items[MAX_ITEMS]

cdef inline Site* add_bracket_site(
    Scan* scan, Bracket* bracket, int layout, Span short_form, Span region, int portion, int item
) noexcept nogil:
    cdef Site* site = add_site(scan, layout, short_form, region, portion)
    if site != NULL:
        site.bracket, site.item, site.items = bracket.span, item, bracket.item_count
    return site

cdef void read_bracket(Text* text, Py_ssize_t opener, Bracket* bracket) noexcept nogil
cdef void propose_bracketed(Scan* scan, Bracket* bracket) noexcept nogil
