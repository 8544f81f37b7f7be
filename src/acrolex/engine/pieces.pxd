from acrolex.engine.structs cimport Char, Scan, Site, Span, Text, Vocabulary

# A run of text between spaces.
cdef struct Piece:
    Span span
    int capitals
    int letters
    int digits

cdef inline void count_into(Piece* piece, int kind) noexcept nogil:
    piece.capitals += kind == Char.UPPER
    piece.letters += kind > Char.DIGIT
    piece.digits += kind == Char.DIGIT

cdef inline bint looks_short(Piece* piece) noexcept nogil:
    return piece.capitals > 1 or (piece.capitals == 1 and (piece.digits > 0 or piece.letters <= 4))

# In running text, one capital marks only a name or a sentence.
cdef inline bint looks_like_acronym(Piece* piece) noexcept nogil:
    return piece.capitals > 1 or (piece.capitals == 1 and piece.digits > 0)

cdef bint parts_words(Text* text, Py_ssize_t at) noexcept nogil
cdef Piece piece_before(Text* text, Py_ssize_t end) noexcept nogil
cdef Span trimmed(Text* text, Span span) noexcept nogil
cdef Py_ssize_t before_citations(Text* text, Py_ssize_t end) noexcept nogil
cdef Piece word_around(Text* text, Py_ssize_t at) noexcept nogil
cdef Py_ssize_t after_ending(Text* text, Py_ssize_t end, Vocabulary* vocabulary) noexcept nogil
cdef Site* add_site(Scan* scan, int layout, Span short_form, Span region, int portion) noexcept nogil
