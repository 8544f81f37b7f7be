from cpython.unicode cimport PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_KIND
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from acrolex.engine.structs cimport Char, Text

cdef uint8_t CLASSES[0x10000]
cdef uint16_t KEYS[0x10000]

cdef inline Text view(str text):
    return Text(PyUnicode_DATA(text), PyUnicode_KIND(text), PyUnicode_GET_LENGTH(text))

cdef inline uint32_t code_at(Text* text, Py_ssize_t at) noexcept nogil:
    if text.kind == 1:
        return (<const uint8_t*>text.data)[at]
    if text.kind == 2:
        return (<const uint16_t*>text.data)[at]
    return (<const uint32_t*>text.data)[at]

cdef inline int class_of(uint32_t code) noexcept nogil:
    if code < 0x10000:
        return CLASSES[code]
    if code < 0x1F000:
        return Char.CASELESS
    return Char.IDEOGRAPH if 0x20000 <= code < 0x40000 else Char.OTHER

cdef inline uint32_t key_of(uint32_t code) noexcept nogil:
    return KEYS[code] if code < 0x10000 else code

# Safe at any offset: beyond the text there are only line ends.
cdef inline int class_at(Text* text, Py_ssize_t at) noexcept nogil:
    return class_of(code_at(text, at)) if <size_t>at < <size_t>text.length else Char.NEWLINE

cdef inline bint is_blank(int kind) noexcept nogil:
    return kind == Char.SPACE or kind == Char.NEWLINE

cdef inline bint is_quote(int kind) noexcept nogil:
    return kind == Char.QUOTE or kind == Char.APOSTROPHE

cdef inline uint32_t bit(int kind) noexcept nogil:
    return (<uint32_t>1) << kind

# A set of keys fits in 64 bits. Keys that share a bit only make a quick test let more through.
cdef inline uint64_t key_bit(uint32_t key) noexcept nogil:
    return (<uint64_t>1) << (key & 63)

# A step of FNV-1a. Stored models depend on it.
cdef inline uint32_t mix(uint32_t hashed, uint32_t value) noexcept nogil:
    return (hashed ^ value) * <uint32_t>16777619

cdef enum:
    HASH_SEED = 0x11C9DC5
