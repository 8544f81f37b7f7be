"""What a text is about, in a few hundred bytes.

Dictionaries store these bytes, so a change here needs a new version of the dictionary's format.
"""

import re
import struct
import unicodedata
from collections import Counter
from zlib import crc32

# Chinese and Japanese put no spaces between words, so there two characters stand for one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|[^\W\d_{_UNSPACED}][^\W_{_UNSPACED}]+")
_ASCII_WORD = re.compile(r"[a-z][a-z0-9]+")
_STEM_LENGTH = 7
_MAX_TERMS = 400
# A term is a 32-bit hash whose lowest two bits are left for how often it occurs.
_TERM_BITS = 0xFFFFFFFC
_LEVEL_BITS = 3
_FUNCTION_WORDS = frozenset(
    """about after all also among an and any are as at be because been before being between both
    but by can could did do does during each either for from had has have he her here his how
    however if in into is it its may more most much must no nor not of on only or other our over
    she should so some such than that the their them then there these they this those through thus
    to too under up use used uses using very was we were what when where whether which while who
    will with within without would you your""".split()  # noqa: SIM905
)


def context_of(text: str) -> bytes:
    """The text's commonest terms, each with how often it occurs."""
    packed = [
        term | min(count.bit_length() - 1, _LEVEL_BITS)
        for term, count in count_terms(text).most_common(_MAX_TERMS)
    ]
    return struct.pack(f"<{len(packed)}I", *packed)


def terms_in(context: bytes) -> dict[int, int]:
    """Each term's level: 1 if it occurs once, 2 up to three times, 3 up to seven, else 4."""
    packed = struct.unpack_from(f"<{len(context) // 4}I", context)
    return {value & _TERM_BITS: (value & _LEVEL_BITS) + 1 for value in packed}


def count_terms(text: str) -> Counter[int]:
    """How often each term occurs. A term is the hash of a word's start, without a plural s."""
    if text.isascii():
        words = _ASCII_WORD.findall(text.lower())
    else:
        words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return Counter(
        [
            crc32((word.removesuffix("s") if len(word) > 3 else word)[:_STEM_LENGTH].encode())
            & _TERM_BITS
            for word in words
            if word not in _FUNCTION_WORDS
        ]
    )
