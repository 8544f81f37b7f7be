# The features, by the names under which a model file stores their weights. A released feature
# keeps its name and meaning; a changed one takes a new name.

from libc.stdint cimport uint32_t

from acrolex.engine.structs cimport MAX_FEATURES, Features

cdef enum:
    VALUES = 16       # that a feature can take
    SLOT_BITS = 13    # of a word feature's hash
    WIDTH = 32        # hidden units

# Each takes a small value, which selects a row of the hidden layer's weights.
cpdef enum Feature:
    LAYOUT
    LANGUAGE
    TIE_MARK
    TIE_CUE
    N_TIE_FILLERS
    LIST_SIGNS
    N_LIST_ENTRIES
    N_LIST_FITTING
    AROUND_TIED
    BRACKET
    BEFORE_BRACKET
    AFTER_BRACKET
    ITEM
    PORTION
    BEFORE_SHORT
    AFTER_SHORT
    ROLE_BEFORE_SHORT
    ROLE_AFTER_SHORT
    SHORT_ROLE
    SHORT_CASE
    SHORT_EDGES
    SHORT_SIGNS
    SHORT_PLURAL
    N_UNITS
    N_CAPITALS
    N_SMALLS
    N_DIGITS
    N_SHORT_WORDS
    N_SMALL_RUN
    N_TEXT_AFTER
    N_TEXT_AROUND
    N_USES_BEFORE
    N_USES_AFTER
    N_USES_BRACKETED
    N_BEST_FIT
    N_RIVAL_READING
    FIRST_MATCH
    LAST_MATCH
    N_FIT
    N_BEHIND_BEST
    N_AHEAD_OF_NEXT
    N_RANK
    LENGTH_AGAINST_BEST
    N_MISSED_CAPITALS
    N_MISSED_SMALLS
    N_MISSED_DIGITS
    N_START_SHARE
    N_FUNCTION_STARTS
    N_SEAMS
    N_RUNS
    N_INNER_CAPITALS
    N_INNER_SMALLS
    N_LOOSE
    N_REORDERED
    N_MOST_IN_TOKEN
    N_WORDS
    N_WORDS_OVER_UNITS
    N_LENGTH_RATIO
    N_LEADING_WORDS
    N_LEADING_PARTS
    N_TRAILING_WORDS
    N_TRAILING_PARTS
    N_SKIPPED_WORDS
    N_SKIPPED_PARTS
    N_SKIPPED_NUMBERS
    N_SKIPPED_LINKS
    N_SKIPPED_PREPOSITIONS
    N_SKIPPED_CONJUNCTIONS
    N_SKIPPED_CLAUSE_WORDS
    N_SKIPPED_INITIALS
    N_LONGEST_SKIP
    STRONGEST_GAP
    N_COMMAS
    N_ASIDES
    UNBALANCED
    CONTAINS_SHORT
    CAPITALISATION
    PLURAL_AGREEMENT
    FIRST_SHAPE
    FIRST_ROLE
    FIRST_GAP
    N_FIRST_LENGTH
    FIRST_WORD_USE
    LAST_SHAPE
    LAST_ROLE
    GAP_AFTER
    PREVIOUS_SHAPE
    PREVIOUS_ROLE
    PREVIOUS_GAP
    PREVIOUS_INITIAL
    N_LEFT_OUT_BEFORE
    N_LEFT_OUT_AFTER
    N_RECURRENCES
    N_FRESH_STARTS
    SHARED_NEIGHBOURS
    IN_LEXICON
    WHOLE_ENTRY
    NEXT_ROLE
    NEXT_SHAPE
    NEXT_INITIAL
    LEAD_IN

# Each hashes some text to a slot, whose weight is added straight to the score.
cpdef enum WordFeature:
    SHORT_SPELLING
    SHORT_PATTERN
    WORD_BEFORE_SHORT
    WORD_AFTER_SHORT
    FIRST_WORD
    FIRST_ENDING
    PREVIOUS_WORD
    PREVIOUS_ENDING
    LAST_WORD
    SKIPPED_WORD
    INNER_CONTEXT
    WORD_LETTERS
    SHORT_AND_FIRST_WORD
    CUE_WORD
    NEXT_WORD

cdef inline void put(Features* features, int feature, Py_ssize_t value) noexcept nogil:
    features.rows[features.count] = feature * VALUES + min(max(value, 0), VALUES - 1)
    features.count += 1

# A count, up to `most`. None of something is the usual case and adds nothing.
cdef inline void put_count(
    Features* features, int feature, Py_ssize_t value, int most
) noexcept nogil:
    if value > 0:
        put(features, feature, min(value, most))

cdef inline void put_word(Features* features, int feature, uint32_t hashed) noexcept nogil:
    if features.word_count < MAX_FEATURES:
        hashed *= <uint32_t>2654435761U
        features.words[features.word_count] = (feature << SLOT_BITS) | (hashed >> (32 - SLOT_BITS))
        features.word_count += 1
