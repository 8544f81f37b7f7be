from acrolex.engine.structs cimport Contest, Text, Vocabulary

cdef void describe_site(
    Text* text, Vocabulary* vocabulary, Contest* contest
) noexcept nogil
