"""A text's words, read once, and the three searches that finding mentions makes among them."""

from collections.abc import Collection, Sequence

import cython
from cython.cimports.acrolex.engine.characters import (
    HASH_SEED,
    class_at,
    class_of,
    code_at,
    key_of,
    mix,
    view,
)
from cython.cimports.acrolex.engine.pipeline import PyObject_GC_UnTrack
from cython.cimports.acrolex.engine.structs import Char, Knowledge, Role
from cython.cimports.acrolex.engine.vocabulary import learn_languages, look_up
from cython.cimports.acrolex.engine.words import FILTER_SLOTS, LONGEST_SPELLING, Atom, Part
from cython.cimports.cpython.object import PyObject_GenericSetAttr
from cython.cimports.libc.stdlib import free, realloc

from acrolex.languages import Language
from acrolex.records import Mention, Span


def make_mention(short: str, span: Span, long: str | None, origin: str, score: object) -> Mention:
    """The same as `Mention(...)`, whose frozen fields make it several times slower."""
    mention = object.__new__(Mention)
    PyObject_GenericSetAttr(mention, "short", short)
    PyObject_GenericSetAttr(mention, "span", span)
    PyObject_GenericSetAttr(mention, "long", long)
    PyObject_GenericSetAttr(mention, "origin", origin)
    PyObject_GenericSetAttr(mention, "score", score)
    # It can be in no cycle, and the collector's passes over many cost more than linearly.
    PyObject_GC_UnTrack(cython.cast(cython.p_void, mention))
    return mention


@cython.cfunc
def _hash_of(word: str) -> cython.uint:
    hashed: cython.uint = HASH_SEED
    for character in word:
        if class_of(ord(character)) >= Char.DIGIT:
            hashed = mix(hashed, key_of(ord(character)))
    return hashed


@cython.cfunc
def _filter_of(hashes: Collection[int]) -> bytearray:
    """A byte for each slot, so that most words are passed over without making an object."""
    slots = bytearray(FILTER_SLOTS << (len(hashes) // 128).bit_length())
    mask = len(slots) - 1
    for hashed in hashes:
        slots[hashed & mask] = 1
    return slots


@cython.cfunc
def _is_loud(atom: cython.pointer[Atom]) -> cython.bint:
    return atom.capitals == atom.end - atom.start > 1


@cython.final
@cython.cclass
class Grammar:
    """The function words of some languages, of which the first has the last say."""

    knowledge: Knowledge
    tables: object

    def __init__(self, languages: Sequence[Language]) -> None:
        self.tables = learn_languages(cython.address(self.knowledge), languages)

    @cython.cfunc
    def part_of(self, atom: cython.pointer[Atom]) -> cython.int:
        role: cython.int = look_up(self.knowledge.vocabularies, atom.hash).role
        if atom.capitals < 2 and Role.CONTENT < role < Role.ASIDE:
            return Part.SKIPPED if role <= Role.PREPOSITION else Part.BARRED
        if atom.capitals or atom.digits:
            return Part.NAMED
        foreign: cython.bint = look_up(self.knowledge.markers, atom.hash).languages != 0
        return Part.SKIPPED if foreign or atom.end - atom.start == 1 else Part.COMMON


@cython.final
@cython.cclass
class Words:
    """The runs of letters and digits in a text."""

    text: str
    atoms: cython.pointer[Atom]
    count: cython.Py_ssize_t

    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text = text
        buffer = view(text)
        source = cython.address(buffer)
        capacity: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t = 0
        gap: cython.Py_ssize_t = 0
        broken: cython.bint = True
        while at < source.length:
            kind = class_of(code_at(source, at))
            if kind < Char.DIGIT or kind == Char.IDEOGRAPH:
                gap += 1
                broken |= gap > 2 or kind not in (
                    Char.SPACE,
                    Char.HYPHEN,
                    Char.APOSTROPHE,
                    Char.AMPERSAND,
                    Char.NEWLINE,
                )
                broken |= (
                    kind == Char.NEWLINE
                    and class_at(source, at - 1) == Char.NEWLINE
                    and code_at(source, max(at - 1, 0)) != 13
                )
                at += 1
                continue
            if self.count == capacity:
                capacity = 2 * capacity + 256
                grown = realloc(self.atoms, capacity * cython.sizeof(Atom))
                if grown == cython.NULL:
                    raise MemoryError
                self.atoms = cython.cast(cython.pointer[Atom], grown)
            atom = Atom(at, at, HASH_SEED, key_of(code_at(source, at)), 0, 0, 0, broken)
            while at < source.length:
                code = code_at(source, at)
                kind = class_of(code)
                if kind < Char.MARK or kind == Char.IDEOGRAPH:
                    break
                if kind != Char.MARK:
                    atom.hash = mix(atom.hash, key_of(code))
                atom.capitals += kind == Char.UPPER
                atom.digits += kind == Char.DIGIT
                at += 1
            atom.end = at
            atom.part = grammar.part_of(cython.address(atom))
            self.atoms[self.count] = atom
            self.count += 1
            gap, broken = 0, False

    def __dealloc__(self) -> None:
        free(self.atoms)

    def notable(self, known: Collection[str]) -> list[tuple[int, int, str, bool, bool]]:
        """The words that have an acronym's capitals, or may be among `known` in any case.

        Each has its span, its text, whether it stands free of other characters, and whether a word
        beside it is in capitals.
        """
        hashes = {_hash_of(word) for word in known}
        slots: bytearray = _filter_of(hashes)
        buffer = view(self.text)
        source = cython.address(buffer)
        spans = []
        for index in range(self.count):
            atom = cython.address(self.atoms[index])
            # One capital may begin "U.S.", "R&D" or "I/O".
            linked: cython.bint = (
                atom.capitals == atom.end - atom.start == 1
                and class_at(source, atom.end) in (Char.PERIOD, Char.AMPERSAND, Char.SLASH)
                and class_at(source, atom.end + 1) == Char.UPPER
            )
            if (
                atom.capitals > 1
                or (atom.capitals and atom.digits)
                or linked
                or (slots[atom.hash & (len(slots) - 1)] and atom.hash in hashes)
            ):
                after = class_at(source, atom.end)
                free_standing: cython.bint = class_at(source, atom.start - 1) in (
                    Char.SPACE,
                    Char.NEWLINE,
                    Char.OPENER,
                ) and (
                    after in (Char.SPACE, Char.NEWLINE, Char.CLOSER, Char.COMMA, Char.SEMICOLON)
                    or (
                        after == Char.PERIOD
                        and class_at(source, atom.end + 1) in (Char.SPACE, Char.NEWLINE)
                    )
                )
                loud: cython.bint = (index > 0 and not atom.after_break and _is_loud(atom - 1)) or (
                    index + 1 < self.count and after == Char.SPACE and _is_loud(atom + 1)
                )
                word = self.text[atom.start : atom.end]
                spans.append((atom.start, atom.end, word, free_standing, loud))
        return spans

    def also_in_small_letters(self, words: Collection[str]) -> set[str]:
        """Those of the words that the text also has as ordinary words."""
        wanted = {_hash_of(word): word for word in words}
        slots: bytearray = _filter_of(wanted)
        found = set()
        for index in range(self.count):
            atom = cython.address(self.atoms[index])
            if atom.capitals < 2 and slots[atom.hash & (len(slots) - 1)] and atom.hash in wanted:
                found.add(wanted[atom.hash])
        return found

    def initials(self) -> tuple[dict[str, int], int, int]:
        """Counts of content words: by initial, after another, and as a name after a name."""
        counts: dict[int, int] = {}
        common = cython.declare(cython.int[128])
        for key in range(128):
            common[key] = 0
        linked: cython.Py_ssize_t = 0
        named: cython.Py_ssize_t = 0
        previous: cython.int = Part.BARRED
        for index in range(self.count):
            atom = cython.address(self.atoms[index])
            if atom.after_break:
                previous = Part.BARRED
            if atom.part == Part.SKIPPED:
                continue
            if atom.part != Part.BARRED:
                linked += previous != Part.BARRED
                named += previous == atom.part == Part.NAMED
                if atom.initial < 128:
                    common[atom.initial] += 1
                else:
                    counts[atom.initial] = counts.get(atom.initial, 0) + 1
            previous = atom.part
        letters = {chr(initial): count for initial, count in counts.items()}
        for key in range(128):
            if common[key]:
                letters[chr(key)] = common[key]
        return letters, linked, named

    def spellings(self, initials: Collection[str]) -> list[tuple[str, Span, bool, bool]]:
        """Each phrase whose content words have one of those runs of initials; whether all of the
        words are names; and whether it skips a function word."""
        wanted = {_hash_of(each): each for each in initials}
        slots: bytearray = _filter_of(wanted)
        buffer = view(self.text)
        found = []
        for first in range(self.count):
            opening = self.atoms[first]
            if opening.part > Part.COMMON or opening.digits or opening.end - opening.start == 1:
                continue
            hashed: cython.uint = HASH_SEED
            named: cython.bint = True
            skips: cython.bint = False
            for last in range(first, min(first + LONGEST_SPELLING, self.count)):
                atom = cython.address(self.atoms[last])
                if (
                    atom.part == Part.BARRED
                    or atom.capitals > 1
                    or (last > first and atom.after_break)
                ):
                    break
                if atom.part == Part.SKIPPED:
                    skips = True
                    continue
                # A number gives all of its digits, as in C64.
                for at in range(atom.start, atom.end if atom.digits else atom.start + 1):
                    hashed = mix(hashed, key_of(code_at(cython.address(buffer), at)))
                named &= atom.part == Part.NAMED
                if last > first and slots[hashed & (len(slots) - 1)] and hashed in wanted:
                    found.append(
                        (wanted[hashed], (self.atoms[first].start, atom.end), named, skips)
                    )
        return found
