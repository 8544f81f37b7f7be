"""Known pairs, for those whose letters cannot tell: "kammarflimmer, VF"."""

from collections.abc import Sequence

import cython
from cython.cimports.acrolex.engine.characters import HASH_SEED, class_of, key_of, mix, view
from cython.cimports.acrolex.engine.shortform import read_short_form
from cython.cimports.acrolex.engine.structs import Char, Knowledge, ShortForm, Span, Window
from cython.cimports.libc.stdint import uint64_t

# A last word may be inflected: both sides may drop letters, down to a stem of this length.
SHORTEST_STEM = cython.declare(cython.int, 4)
LONGEST_ENDING = cython.declare(cython.int, 3)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _slot(knowledge: cython.pointer[Knowledge], key: uint64_t) -> cython.pointer[uint64_t]:
    """The key's slot, or the empty one where it would go."""
    index: uint64_t = (key ^ (key >> 29) ^ (key >> 43)) & knowledge.lexicon_mask
    while knowledge.lexicon[index] != key and knowledge.lexicon[index] != 0:
        index = (index + 1) & knowledge.lexicon_mask
    return knowledge.lexicon + index


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _key(form: cython.pointer[ShortForm], long_hash: cython.uint) -> uint64_t:
    return (cython.cast(uint64_t, form.hash) << 32) | long_hash


def learn_lexicon(
    knowledge: cython.pointer[Knowledge], entries: Sequence[tuple[str, str]]
) -> object:
    """Fill in the table, and return the object that owns its memory."""
    slots = 1 << (2 * (LONGEST_ENDING + 1) * len(entries)).bit_length()
    memory = bytearray(8 * slots)
    knowledge.lexicon = cython.cast(cython.pointer[uint64_t], cython.cast(cython.p_char, memory))
    knowledge.lexicon_mask = slots - 1
    parsed = cython.declare(ShortForm)
    form = cython.address(parsed)
    long: str
    for short, long in entries:
        text = view(short)
        if not read_short_form(
            cython.address(text), Span(0, text.length), knowledge.vocabularies, form
        ):
            continue
        hashes = [1]  # stands for the short form alone
        hashed: cython.uint = HASH_SEED
        stem: cython.int = 0
        for place, character in enumerate(long):
            stem = stem + 1 if class_of(ord(character)) >= Char.DIGIT else 0
            if stem:
                hashed = mix(hashed, key_of(ord(character)))
                if (
                    stem >= SHORTEST_STEM
                    and len(long) - place - 1 <= LONGEST_ENDING
                    and long[place:].isalpha()
                ):
                    hashes.append(hashed)
        for each in {*hashes, hashed}:
            key = _key(form, each)
            _slot(knowledge, key)[0] = key
    return memory


def knows_short_form(
    knowledge: cython.pointer[Knowledge], form: cython.pointer[ShortForm]
) -> cython.bint:
    """Whether the lexicon has any long form for it."""
    return _slot(knowledge, _key(form, 1))[0] != 0


def knows_pair(
    knowledge: cython.pointer[Knowledge],
    form: cython.pointer[ShortForm],
    window: cython.pointer[Window],
    first: cython.int,
    last: cython.int,
) -> cython.bint:
    """Whether those tokens are one of the short form's long forms."""
    end = window.tokens[last].end_cell
    stem_end = min(end, max(end - LONGEST_ENDING, window.tokens[last].first_cell + SHORTEST_STEM))
    hashed: cython.uint = HASH_SEED
    for cell in range(window.tokens[first].first_cell, end):
        hashed = mix(hashed, window.keys[cell])
        if cell + 1 >= stem_end and _slot(knowledge, _key(form, hashed))[0] != 0:
            return True
    return False
