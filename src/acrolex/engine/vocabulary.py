"""The languages' word lists as hash tables, and the choice of one for a stretch of text."""

from collections.abc import Sequence

import cython
from cython.cimports.acrolex.engine.characters import HASH_SEED, class_of, code_at, key_of, mix
from cython.cimports.acrolex.engine.structs import (
    MAX_LANGUAGES,
    VOCABULARY_SLOTS,
    Char,
    Cue,
    Knowledge,
    LanguageKind,
    Scan,
    Span,
    Text,
    Vocabulary,
    Word,
)
from cython.cimports.acrolex.engine.vocabulary import Votes, cue_start_slot, look_up
from cython.cimports.libc.string import memset

from acrolex.errors import AcrolexError
from acrolex.languages import CUES, ROLES, Language

# The language is decided from the words around a trigger, and again after each such stretch.
SAMPLE_BEFORE = cython.declare(cython.int, 150)
SAMPLE_LENGTH = cython.declare(cython.int, 320)
STRETCH = cython.declare(cython.int, 2000)
DECISIVE_LEAD = cython.declare(cython.int, 3)


def word_at(
    text: cython.pointer[Text], span: Span, vocabulary: cython.pointer[Vocabulary]
) -> cython.pointer[Word]:
    """The entry for the span's letters and digits."""
    hashed: cython.uint = HASH_SEED
    for at in range(span.start, span.end):
        code = code_at(text, at)
        if class_of(code) >= Char.DIGIT:
            hashed = mix(hashed, key_of(code))
    return look_up(vocabulary, hashed)


@cython.cfunc
def _entry(vocabulary: cython.pointer[Vocabulary], word: str) -> cython.pointer[Word]:
    hashed: cython.uint = HASH_SEED
    for character in word:
        hashed = mix(hashed, key_of(ord(character)))
    entry = look_up(vocabulary, hashed)
    entry.hash = hashed
    return entry


@cython.cfunc
def _mark_cue_start(knowledge: cython.pointer[Knowledge], word: str) -> cython.void:
    characters: cython.uint = 0
    for character in word[:4]:
        characters = (characters << 8) | (ord(character) & 0xFF)
    knowledge.cue_starts[cue_start_slot(characters)] = True


def learn_languages(knowledge: cython.pointer[Knowledge], languages: Sequence[Language]) -> object:
    """Fill in the tables, and return the object that owns their memory."""
    listed = [{*each.roles, *each.symbols, *each.cues, *each.endings} for each in languages]
    if len(languages) > MAX_LANGUAGES or len(set().union(*listed)) > VOCABULARY_SLOTS * 3 // 4:
        raise AcrolexError(
            f"the language files list over {VOCABULARY_SLOTS * 3 // 4} words; shorten them"
        )
    memory = bytearray((len(languages) + 1) * cython.sizeof(Vocabulary))
    knowledge.markers = cython.cast(cython.pointer[Vocabulary], cython.cast(cython.p_char, memory))
    knowledge.vocabularies = knowledge.markers + 1
    knowledge.language_count = len(languages)
    role_of = {name: number for number, name in enumerate(ROLES)}
    index: cython.int
    for index, language in enumerate(languages):
        vocabulary: cython.pointer[Vocabulary] = knowledge.vocabularies + index
        vocabulary.compounds, vocabulary.foreign = language.compounds, language.foreign
        for word, role in language.roles.items():
            _entry(vocabulary, word).role = role_of[role]
        for word, symbol in language.symbols.items():
            _entry(vocabulary, word).symbol = ord(symbol)
        for word in language.endings:
            _entry(vocabulary, word).is_ending = True
        for word, cue in language.cues.items():
            _entry(vocabulary, word).cue = CUES.index(cue)
            if len(word) >= 4 and CUES.index(cue) >= Cue.CUE_NAMING:
                _mark_cue_start(knowledge, word)
        for word in language.markers:
            _entry(knowledge.markers, word).languages |= 1 << index
    return memory


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _vote(votes: cython.p_int, count: cython.int, languages: cython.uint) -> cython.int:
    """Count a word for its languages, and return the leader's lead."""
    first: cython.int = 0
    second: cython.int = 0
    for index in range(count):
        votes[index] += (languages >> index) & 1
        second = max(second, min(first, votes[index]))
        first = max(first, votes[index])
    return first - second


def choose_language(scan: cython.pointer[Scan], at: cython.Py_ssize_t) -> cython.void:
    """Take the language with the most function words around `at`."""
    knowledge, text = scan.knowledge, scan.text
    votes = cython.declare(Votes)
    memset(votes, 0, cython.sizeof(votes))
    start = max(0, at - SAMPLE_BEFORE)
    hashed: cython.uint = HASH_SEED
    for place in range(start, min(text.length, start + SAMPLE_LENGTH)):
        code = code_at(text, place)
        kind = class_of(code)
        if kind >= Char.DIGIT:
            # Capitals spoil the hash: names and acronyms say little of the language.
            hashed = mix(hashed, key_of(code) if kind == Char.LOWER else 0)
        elif hashed != HASH_SEED:
            languages = look_up(knowledge.markers, hashed).languages
            if languages and _vote(votes, knowledge.language_count, languages) >= DECISIVE_LEAD:
                break
            hashed = HASH_SEED
    best: cython.int = 0
    for index in range(knowledge.language_count):
        if votes[index] > votes[best]:
            best = index
    scan.vocabulary = knowledge.vocabularies + best
    scan.language_end = at + STRETCH
    if votes[best] == 0 and knowledge.language_count > 1:
        scan.language_kind = LanguageKind.UNKNOWN
    elif scan.vocabulary.compounds:
        scan.language_kind = LanguageKind.COMPOUNDING
    else:
        scan.language_kind = (
            LanguageKind.FOREIGN if scan.vocabulary.foreign else LanguageKind.ENGLISH
        )
