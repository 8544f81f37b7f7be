from acrolex.engine.structs cimport Text

cdef enum:
    BLOCK = 32

cdef Py_ssize_t next_couple(
    Text* text, Py_ssize_t start, Py_ssize_t end, Py_ssize_t model, Py_ssize_t distance
) noexcept nogil
