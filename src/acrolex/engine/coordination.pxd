from acrolex.engine.brackets cimport Bracket
from acrolex.engine.structs cimport Scan, Span

cdef enum:
    MOST_CONJUNCTS = 4
    LONGEST_CONJUNCT = 6   # words
    MOST_OWN_WORDS = 2     # that a conjunct has for itself, beside those it shares

ctypedef Span[MOST_CONJUNCTS] Conjuncts

cdef void propose_coordinated(Scan* scan, Bracket* bracket) noexcept nogil
