from acrolex.engine.structs cimport Contest, Layout, Site, Text, Vocabulary

cdef inline bint long_comes_first(Site* site) noexcept nogil:
    return site.region.end <= site.short_form.start

cdef bint gather_candidates(
    Text* text, Site* site, Vocabulary* vocabulary, Contest* contest
) noexcept nogil
