from acrolex.engine.structs cimport Contest, Layout, Scan, Site

cdef inline bint long_comes_first(Site* site) noexcept nogil:
    return site.layout == Layout.SHORT_IN_BRACKET or site.layout == Layout.TIED_LONG_FIRST

cdef inline bint is_tied(Site* site) noexcept nogil:
    return site.layout >= Layout.TIED_LONG_FIRST

cdef bint gather_candidates(Scan* scan, Site* site, Contest* contest) noexcept nogil
