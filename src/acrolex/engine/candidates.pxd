from acrolex.engine.lists cimport is_glossary
from acrolex.engine.structs cimport Contest, Cue, Layout, Scan, Site

cdef inline bint long_comes_first(Site* site) noexcept nogil:
    return site.layout == Layout.SHORT_IN_BRACKET or site.layout == Layout.TIED_LONG_FIRST

cdef inline bint is_tied(Site* site) noexcept nogil:
    return site.layout >= Layout.TIED_LONG_FIRST

# Tied by no more than ties most words, so that only the letters can show a definition.
cdef inline bint is_loose(Site* site) noexcept nogil:
    return is_tied(site) and site.tie.cue < Cue.CUE_DEFINING and not is_glossary(&site.listing)

cdef bint gather_candidates(Scan* scan, Site* site, Contest* contest) noexcept nogil
