# The data that the engine's steps hand to each other. All of it has a fixed size and lives on the
# stack, so weighing a candidate allocates nothing.
#
# The values of the named enums are feature values in stored models: append to them, and never
# reorder them.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t

cdef enum:
    MAX_SHORT = 28        # characters in a short form
    MAX_UNITS = 20        # letters and digits in a short form
    MAX_CELLS = 250       # letters and digits in a window
    MAX_TOKENS = 48
    MAX_SITES = 24        # for one trigger
    MAX_CANDIDATES = 12   # for one site
    MAX_FEATURES = 96
    MAX_NEIGHBOURS = 8
    MAX_LANGUAGES = 32
    VOCABULARY_SLOTS = 8192
    CUE_START_SLOTS = 4096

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

# What a word does in a phrase that ties a short form to a long form. In the order of languages.CUES.
cdef enum Cue:
    NO_CUE
    CUE_FILLER
    CUE_LINKING
    CUE_ALTERNATIVE
    CUE_NAMING
    CUE_DEFINING
    CUE_GLOSSARY    # heads a list of abbreviations, and may define too

cdef struct Word:
    uint32_t hash
    uint32_t languages  # a bit for each one in which it is a function word
    uint8_t role
    uint8_t symbol      # a character that may stand for the word, as 2 does for "two"
    uint8_t cue
    uint8_t is_ending

cdef struct Vocabulary:
    bint compounds
    bint foreign    # not English
    Word slots[VOCABULARY_SLOTS]

# All that an engine knows besides its weights.
cdef struct Knowledge:
    Vocabulary* vocabularies   # the first is the one to use when none stands out
    int language_count
    Vocabulary* markers        # the function words of every language
    uint8_t cue_starts[CUE_START_SLOTS]
    uint64_t* lexicon
    uint64_t lexicon_mask

cdef struct Token:
    Span span
    int first_cell
    int end_cell
    uint32_t hash
    uint64_t keys   # the set of them, and its symbol
    int depth       # of brackets, from the start of the window
    uint8_t gap     # before the token
    bint spaced     # the gap has white space
    bint has_seam   # after its first cell
    uint8_t shape
    uint8_t role
    uint8_t symbol
    uint8_t cue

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
    uint64_t start_keys            # the set of those that begin a token or follow a seam
    int after_hole                 # the first token after the site's hole, or 0

# A unit is a character to be matched. A Greek letter's name is one unit, and an ending is none.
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
    int ending         # the length of a plural or other ending
    uint8_t role

cdef enum Layout:
    SHORT_IN_BRACKET    # long form (SF)
    LONG_IN_BRACKET     # SF (long form)
    TIED_LONG_FIRST     # long form, or SF
    TIED_SHORT_FIRST    # SF = long form

# How much of its surroundings a short form is, or how its long form is put together.
cdef enum Portion:
    WHOLE
    QUOTED
    FIRST_WORD
    LAST_WORD
    TWO_WORDS
    MIDDLE_WORD
    CONJUNCT        # one of several, with a long form in one piece
    SHARED_HEAD     # left (LV) and right ventricle (RV)
    TRAILING_HEAD   # left (LV) and right (RV) ventricle
    SHARED_START    # protein A (PA) and B (PB)

cdef enum TieMark:
    NO_TIE
    TIE_SPACE
    TIE_LINE
    TIE_COMMA
    TIE_DASH
    TIE_COLON
    TIE_EQUALS
    TIE_COLUMN

# What joins a short form to its long form where no bracket does.
cdef struct Tie:
    int mark
    int cue
    uint32_t word      # the cue's
    int fillers        # words between the short form and the cue; more than 3 if any is content
    Py_ssize_t edge    # where the long form's side begins

# What shows that a site is an entry in a list of abbreviations.
cdef struct Listing:
    bint opens_entry
    bint headed
    int entries   # nearby, with the same mark
    int fitting   # those whose letters fit

# A possible short form, and where to look for its long form.
cdef struct Site:
    Span short_form
    Span region
    Span hole      # the part of the region to leave out, if any
    int layout
    int portion
    Span bracket
    int item       # the short form's place among the items in the bracket
    int items
    Tie tie
    Listing listing
    int best_fit   # of its candidates, once it has been weighed

# The state of a pass over one text, with the sites of its latest trigger.
cdef struct Scan:
    Text* text
    Knowledge* knowledge
    Vocabulary* vocabulary
    int language_kind
    Py_ssize_t language_end   # where to decide the language again
    Py_ssize_t at
    Py_ssize_t last_plain     # the start of the latest word without capitals that was tried
    int count
    Site sites[MAX_SITES]

cdef enum LanguageKind:
    ENGLISH
    FOREIGN
    COMPOUNDING
    UNKNOWN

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
    bint in_lexicon
    bint whole_entry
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
    bint in_lexicon    # the short form, with any long form
    Features features
    int count
    Candidate candidates[MAX_CANDIDATES]
