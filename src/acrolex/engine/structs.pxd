# The data that the engine's steps hand to each other. All of it has a fixed size and lives on the
# stack, so weighing a candidate allocates nothing.
#
# The values of Gap, Shape, Role, Layout and Match are feature values in stored models: append to
# these enums, and never reorder them.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t

cdef enum:
    MAX_SHORT = 28        # characters in a short form
    MAX_UNITS = 20        # letters and digits in a short form
    MAX_CELLS = 250       # letters and digits in a window
    MAX_TOKENS = 48
    MAX_SITES = 24        # for one trigger
    MAX_CANDIDATES = 12   # for one site
    MAX_FEATURES = 96
    MAX_NEIGHBOURS = 8
    VOCABULARY_SLOTS = 8192

cdef struct Text:
    const void* data
    int kind
    Py_ssize_t length

cdef struct Span:
    Py_ssize_t start
    Py_ssize_t end

cdef enum Char:
    OTHER
    SPACE
    NEWLINE
    HYPHEN
    SLASH
    COMMA
    SEMICOLON
    COLON
    PERIOD
    QUOTE
    APOSTROPHE
    OPENER
    CLOSER
    RELATION    # = < > % and the like
    PLUS
    AMPERSAND
    MARK        # accents and soft hyphens: part of a word, but never matched
    DIGIT       # this and the rest are matched
    LOWER
    UPPER
    CASELESS
    IDEOGRAPH

# What stands between two tokens, from the weakest break to the strongest.
cdef enum Gap:
    GAP_TIGHT
    GAP_APOSTROPHE
    GAP_HYPHEN
    GAP_SLASH
    GAP_SPACE
    GAP_NEWLINE
    GAP_SYMBOL
    GAP_QUOTE
    GAP_DASH
    GAP_CLOSE
    GAP_OPEN
    GAP_COMMA
    GAP_COLON
    GAP_SEMICOLON
    GAP_STOP
    GAP_EDGE

cdef enum Shape:
    SHAPE_LOWER
    SHAPE_TITLE
    SHAPE_CAPITALS
    SHAPE_MIXED
    SHAPE_NUMBER
    SHAPE_CODE        # letters and digits
    SHAPE_LETTER
    SHAPE_CAPITAL
    SHAPE_CASELESS
    SHAPE_NONE

# A word's part in a definition, the same in every language. In the order of languages.ROLES.
cdef enum Role:
    CONTENT
    ARTICLE
    LINK
    CONJUNCTION
    PREPOSITION
    PRONOUN
    VERB
    ADVERB
    NAMING
    ASIDE       # this and the rest count as content words
    UNIT
    NUMERAL
    GREEK
    ROLE_NONE

cdef struct Word:
    uint32_t hash
    uint8_t role
    uint8_t symbol    # a character that may stand for the word, as 2 does for "two"

cdef struct Vocabulary:
    Word slots[VOCABULARY_SLOTS]

cdef struct Token:
    Span span
    int first_cell
    int end_cell
    uint32_t hash
    int depth       # of brackets, from the start of the window
    uint8_t gap     # before the token
    bint spaced     # the gap has white space
    bint has_seam   # after its first cell
    uint8_t shape
    uint8_t role
    uint8_t symbol

# The stretch of text that may hold a long form. A cell is one of its letters or digits.
cdef struct Window:
    int cell_count
    int token_count
    uint32_t keys[MAX_CELLS]       # without case and accents
    int offsets[MAX_CELLS]         # from `origin`
    uint8_t seams[MAX_CELLS]       # a capital or a change of kind inside a token
    uint8_t owners[MAX_CELLS]      # the token
    Token tokens[MAX_TOKENS]
    Py_ssize_t origin
    uint8_t final_gap

# A unit is a character to be matched. A Greek letter's name is one unit, and a plural s is none.
cdef struct ShortForm:
    Span span
    int count
    uint32_t keys[MAX_UNITS]
    uint8_t kinds[MAX_UNITS]
    uint8_t offsets[MAX_UNITS]
    uint32_t hash      # as a token's
    uint32_t spelling  # with case and punctuation
    uint32_t pattern   # of character classes
    uint32_t classes   # a bit for each Char in it
    int capitals
    int smalls
    int digits
    int words
    int longest_small_run
    bint plural
    uint8_t role

cdef enum Layout:
    SHORT_IN_BRACKET    # long form (SF)
    LONG_IN_BRACKET     # SF (long form)
    INSIDE_LONG_FIRST   # (long form, SF)
    INSIDE_SHORT_FIRST  # (SF, long form)

# A possible short form, and where to look for its long form.
cdef struct Site:
    Span short_form
    Span region
    Span trigger   # the bracket
    int layout
    int item       # the short form's place among the items in the bracket
    int items
    int portion    # how much of its item the short form is

# How a unit of the short form is matched.
cdef enum Match:
    MISSED
    WORD_START
    PART_START       # after a hyphen or slash
    FUNCTION_START
    SEAM
    RUN              # straight after the previous match
    INNER
    TAIL             # a token's last letter
    LOOSE            # inside a token whose first letter is not matched
    REORDERED
    MATCH_KINDS

cdef struct Features:
    int count
    int word_count
    uint16_t rows[MAX_FEATURES]
    uint32_t words[MAX_FEATURES]

cdef struct Candidate:
    Span span
    int first      # tokens, inclusive
    int last
    int fit        # the alignment's score
    int16_t cells[MAX_UNITS]
    uint8_t matches[MAX_UNITS]
    bint unbalanced
    int recurrences   # times that the long form is written nearby
    int fresh_starts  # those after another word than here
    float score
    Features features

# How the short form is used nearby.
cdef struct Usage:
    int before
    int after
    int bracketed
    int neighbours
    uint32_t words_before[MAX_NEIGHBOURS]
    uint32_t words_after[MAX_NEIGHBOURS]

# One site's rival long forms, the best aligned first.
cdef struct Contest:
    Site* site
    ShortForm short_form
    Window window
    Usage usage
    Features features
    int count
    Candidate candidates[MAX_CANDIDATES]
