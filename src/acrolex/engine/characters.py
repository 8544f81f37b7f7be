"""Each character's class, and its key: the form in which it is matched."""

import unicodedata

import cython
from cython.cimports.acrolex.engine.characters import CLASSES, KEYS
from cython.cimports.acrolex.engine.structs import Char
from cython.cimports.cpython.unicode import (
    Py_UNICODE_ISALPHA,
    Py_UNICODE_ISDIGIT,
    Py_UNICODE_ISLOWER,
    Py_UNICODE_ISSPACE,
    Py_UNICODE_ISUPPER,
    Py_UNICODE_TOLOWER,
)

from acrolex.engine.cleaning import INVISIBLE, LINE_ENDS

_PUNCTUATION = {
    Char.NEWLINE: LINE_ENDS,
    Char.HYPHEN: "-‐‑‒–—―−－",
    Char.SLASH: "/∕／",
    Char.COMMA: ",，、،",
    Char.SEMICOLON: ";；؛",
    Char.COLON: ":：",
    Char.PERIOD: ".!?。！？।",
    Char.QUOTE: '"“”„‟«»‹›「」『』`*_',
    Char.APOSTROPHE: "'‘’‚ʼ´",
    Char.OPENER: "([{（［｛【〔",
    Char.CLOSER: ")]}）］｝】〕",
    Char.RELATION: "=<>%±≤≥≈~＝",
    Char.PLUS: "+′⁺⁻",
    Char.AMPERSAND: "&＆",
    Char.MARK: INVISIBLE + "\u200c\u200d",
    Char.OTHER: "ªº",
}
# Looking up all 65,536 characters would slow the import; these blocks hold the ones that matter.
_MARK_BLOCKS = ((0x300, 0x370), (0x483, 0x48A), (0x591, 0x6EE), (0x900, 0xECE), (0x3099, 0x309B))
_DECOMPOSING_BLOCKS = (
    (0xB2, 0x250),
    (0x386, 0x460),
    (0x1E00, 0x1F00),
    (0x2070, 0x20A0),
    (0xFB00, 0xFB07),
    (0xFF10, 0xFF5B),
)
_UNSPACED_BLOCKS = ((0x3040, 0x3100), (0x3400, 0xA000), (0xF900, 0xFB00))
# A Greek letter matches the first letter of its name.
_LATIN_KEYS = dict(
    zip("αβγδεζηθικλμνξοπρσςτυφχψωßøæœłđıþð", "abgdezetiklmnxoprsstupcposoaolditd", strict=True)
)


def _classify_by_category() -> None:
    code: cython.uint
    for code in range(0x10000):
        KEYS[code] = Py_UNICODE_TOLOWER(code)
        if Py_UNICODE_ISDIGIT(code):
            CLASSES[code] = Char.DIGIT
        elif not Py_UNICODE_ISALPHA(code):
            CLASSES[code] = Char.SPACE if Py_UNICODE_ISSPACE(code) else Char.OTHER
        elif Py_UNICODE_ISUPPER(code):
            CLASSES[code] = Char.UPPER
        else:
            CLASSES[code] = Char.LOWER if Py_UNICODE_ISLOWER(code) else Char.CASELESS
    for start, end in _UNSPACED_BLOCKS:
        for code in range(start, end):
            if CLASSES[code] == Char.CASELESS:
                CLASSES[code] = Char.IDEOGRAPH


def _classify_punctuation() -> None:
    for start, end in _MARK_BLOCKS:
        for code in range(start, end):
            if unicodedata.category(chr(code)).startswith("M"):
                CLASSES[code] = Char.MARK
    for kind, characters in _PUNCTUATION.items():
        for character in characters:
            CLASSES[ord(character)] = kind


def _strip_accents() -> None:
    for start, end in _DECOMPOSING_BLOCKS:
        for code in range(start, end):
            base = unicodedata.normalize("NFKD", chr(code))[0].lower()[0]
            KEYS[code] = ord(_LATIN_KEYS.get(base, base))


_classify_by_category()
_classify_punctuation()
_strip_accents()
