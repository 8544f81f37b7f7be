from libc.stdint cimport uint32_t

from acrolex.engine.structs cimport VOCABULARY_SLOTS, Vocabulary, Word

# The word's slot, or the empty one where it would go. An empty slot reads as a content word.
cdef inline Word* look_up(Vocabulary* vocabulary, uint32_t hashed) noexcept nogil:
    cdef uint32_t slot = (hashed ^ (hashed >> 16)) % VOCABULARY_SLOTS
    while vocabulary.slots[slot].hash != hashed and vocabulary.slots[slot].hash != 0:
        slot = (slot + 1) % VOCABULARY_SLOTS
    return &vocabulary.slots[slot]

cdef int fill_vocabulary(Vocabulary* vocabulary, object language) except -1
