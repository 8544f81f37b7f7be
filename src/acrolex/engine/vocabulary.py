"""A language's word lists, as a hash table that is read without the GIL."""

import cython
from cython.cimports.acrolex.engine.characters import HASH_SEED, key_of, mix
from cython.cimports.acrolex.engine.structs import VOCABULARY_SLOTS, Vocabulary, Word
from cython.cimports.acrolex.engine.vocabulary import look_up

from acrolex.languages import ROLES, Language


@cython.cfunc
def _entry(vocabulary: cython.pointer[Vocabulary], word: str) -> cython.pointer[Word]:
    hashed: cython.uint = HASH_SEED
    for character in word:
        hashed = mix(hashed, key_of(ord(character)))
    entry = look_up(vocabulary, hashed)
    entry.hash = hashed
    return entry


def fill_vocabulary(vocabulary: cython.pointer[Vocabulary], language: Language) -> cython.int:
    """Enter the language's words into a zeroed table."""
    if len(language.roles) + len(language.symbols) > VOCABULARY_SLOTS // 2:
        raise ValueError(f"a language may list at most {VOCABULARY_SLOTS // 2} words")
    for word, role in language.roles.items():
        _entry(vocabulary, word).role = ROLES.index(role)
    for word, symbol in language.symbols.items():
        _entry(vocabulary, word).symbol = ord(symbol)
    return 0
