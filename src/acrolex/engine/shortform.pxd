from acrolex.engine.structs cimport ShortForm, Span, Text, Vocabulary, Window

cdef bint read_short_form(
    Text* text, Span span, Vocabulary* vocabulary, ShortForm* form
) noexcept nogil
cdef void fold_roman_numeral(
    ShortForm* form, Window* window, Vocabulary* vocabulary
) noexcept nogil
