"""The seventeen features of section 3.3, in the paper's order."""

from collections import Counter
from typing import NamedTuple

from acrolex.classic.nadeau_turney.constraints import Proposal
from acrolex.classic.nadeau_turney.sentences import Sentence
from acrolex.classic.nadeau_turney.tagging import PartOfSpeech

_FUNCTION_WORDS = (PartOfSpeech.PREPOSITION, PartOfSpeech.CONJUNCTION, PartOfSpeech.DETERMINER)


class Features(NamedTuple):
    """A proposal's vector. A letter or word is "used" where the paper says that it participates."""

    initial_letters: float
    initial_letters_share: float
    capital_letters: float
    capital_letters_share: float
    definition_words: float
    distance: float
    unused_words: float
    unused_words_share: float
    unused_words_mean_size: float
    first_is_function_word: float
    last_is_function_word: float
    function_words: float
    most_letters_in_a_word: float
    unused_letters: float
    unused_digits_and_punctuation: float
    in_parentheses: float
    verbs: float


FEATURES: tuple[str, ...] = Features._fields


def describe(proposal: Proposal) -> Features:
    sentence, acronym, words = proposal.sentence, proposal.acronym.text, proposal.words
    letters = [match for match in proposal.alignment if acronym[match.position].isalpha()]
    initials = sum(match.offset == 0 for match in letters)
    capitals = sum(match.word.text[match.offset].isupper() for match in letters)
    used = {match.word for match in proposal.alignment}
    unused = [len(word.text) for word in words if word not in used]
    acronym_letters = sum(map(str.isalpha, acronym))
    unused_letters = acronym_letters - len(letters)
    first, last = words[0].token, words[-1].token
    parts = [sentence.part_of_speech(token) for token in range(first, last + 1)]
    return Features(
        initial_letters=initials,
        initial_letters_share=initials / acronym_letters,
        capital_letters=capitals,
        capital_letters_share=capitals / acronym_letters,
        definition_words=len(words),
        distance=proposal.distance,
        unused_words=len(unused),
        unused_words_share=len(unused) / len(words),
        unused_words_mean_size=sum(unused) / len(unused) if unused else 0,
        first_is_function_word=int(parts[0] in _FUNCTION_WORDS),
        last_is_function_word=int(parts[-1] in _FUNCTION_WORDS),
        function_words=sum(part in _FUNCTION_WORDS for part in parts),
        most_letters_in_a_word=max(Counter(match.word for match in letters).values()),
        unused_letters=unused_letters,
        unused_digits_and_punctuation=len(acronym) - len(proposal.alignment) - unused_letters,
        in_parentheses=int(
            _in_parentheses(sentence, proposal.token, proposal.token)
            or _in_parentheses(sentence, first, last)
        ),
        verbs=parts.count(PartOfSpeech.VERB),
    )


def _in_parentheses(sentence: Sentence, first: int, last: int) -> bool:
    """Whether these tokens fill a bracket, or its first item, as in "(TNF; n = 4)"."""
    before, after = sentence.token_text(first - 1), sentence.token_text(last + 1)
    return before in ("(", "[") and after in (")", "]", ";", ",")
