from libc.stdint cimport uint32_t

from acrolex.engine.structs cimport MAX_LANGUAGES, VOCABULARY_SLOTS, Knowledge, Scan, Span, Text, Vocabulary, Word

ctypedef int[MAX_LANGUAGES] Votes

# The word's slot, or the empty one where it would go. An empty slot reads as a content word.
cdef inline Word* look_up(Vocabulary* vocabulary, uint32_t hashed) noexcept nogil:
    cdef uint32_t slot = (hashed ^ (hashed >> 16)) % VOCABULARY_SLOTS
    while vocabulary.slots[slot].hash != hashed and vocabulary.slots[slot].hash != 0:
        slot = (slot + 1) % VOCABULARY_SLOTS
    return &vocabulary.slots[slot]

# Where four characters, a byte of each, are marked if a cue word starts with them.
cdef inline uint32_t cue_start_slot(uint32_t characters) noexcept nogil:
    return (characters * <uint32_t>2654435761U) >> 20

cdef Word* word_at(Text* text, Span span, Vocabulary* vocabulary) noexcept nogil
cdef object learn_languages(Knowledge* knowledge, object languages)
cdef void choose_language(Scan* scan, Py_ssize_t at) noexcept nogil
