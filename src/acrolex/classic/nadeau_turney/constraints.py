"""The weak constraints on acronyms (section 3.1) and on definitions (section 3.2)."""

from collections.abc import Iterator
from dataclasses import dataclass

from acrolex.classic.nadeau_turney.alignment import Aligner, Alignment
from acrolex.classic.nadeau_turney.sentences import Sentence, Token, Word, sentences
from acrolex.classic.nadeau_turney.tagging import PartOfSpeech
from acrolex.engine.cleaning import clean
from acrolex.records import Span

# The paper has no such limits. They keep the time linear in a sentence's length.
MAX_ACRONYM_CHARACTERS = 12
MAX_DISTANCE = 5
MAX_DEFINITION_CHARACTERS = 200

_NOT_IN_A_DEFINITION = frozenset("()[]{}:;?!")


@dataclass(frozen=True, slots=True)
class Proposal:
    """A pair that meets the constraints: a token's index, and a range of the sentence's words."""

    sentence: Sentence
    token: int
    definition: range
    alignment: Alignment

    @property
    def acronym(self) -> Token:
        return self.sentence.tokens[self.token]

    @property
    def words(self) -> list[Word]:
        return self.sentence.words[self.definition.start : self.definition.stop]

    @property
    def distance(self) -> int:
        """How many words stand between the acronym and the definition."""
        first, after = self.sentence.first_word[self.token : self.token + 2]
        return max(first - self.definition.stop, self.definition.start - after)

    @property
    def long_span(self) -> Span:
        words = self.words
        return words[0].start, self.sentence.tokens[words[-1].token].end

    def forms(self) -> tuple[str, str]:
        """The short and the long form, without their layout."""
        start, end = self.long_span
        short = clean(self.acronym.text)
        return short, clean(self.sentence.text[start:end], short)


def proposals(text: str) -> Iterator[list[Proposal]]:
    """For each candidate acronym that has any, in text order, its candidate definitions."""
    for sentence in sentences(text):
        for index, token in enumerate(sentence.tokens):
            if not _has_acronym_shape(token.text):
                continue
            found = list(_definitions(sentence, index))
            # The tagger is slow, so it is asked last.
            if found and (
                _has_cue(token.text) or sentence.part_of_speech(index) is PartOfSpeech.OTHER
            ):
                yield found


def _has_acronym_shape(token: str) -> bool:
    return (
        2 <= len(token) <= MAX_ACRONYM_CHARACTERS
        and (token[0].isupper() or _has_cue(token))
        and any(map(str.isalpha, token))
    )


def _has_cue(token: str) -> bool:
    # If a leading capital were a cue, the part of speech would never matter.
    return not token.isalpha() or any(map(str.isupper, token[1:]))


def _definitions(sentence: Sentence, token: int) -> Iterator[Proposal]:
    acronym = sentence.tokens[token].text
    longest = min(len(acronym) + 5, len(acronym) * 2)
    first_letter = next(filter(str.isalpha, acronym)).lower()
    aligner = Aligner(acronym)
    own, after = sentence.first_word[token : token + 2]
    # A hyphenated token is several words but counts once towards the length, hence the margin.
    reach = MAX_DISTANCE + 2 * longest
    left = range(max(0, own - reach), own)
    right = range(after, min(len(sentence.words), after + MAX_DISTANCE + 1))
    for first in (*left, *right):
        if not _may_open(sentence, first, first_letter):
            continue
        limit = own if first < own else min(len(sentence.words), first + 2 * longest)
        words = _longest_definition(sentence, range(first, limit), longest)
        if first < own and first + len(words) < own - MAX_DISTANCE:
            continue
        for stop, alignment in enumerate(aligner.alignments(words), first + 1):
            last = sentence.words[stop - 1].token
            if alignment and stop == sentence.first_word[last + 1]:
                proposal = Proposal(sentence, token, range(first, stop), alignment)
                # Words after the last match belong only if they lead up to a bracket.
                ends_well = (
                    alignment[-1].word.token == last
                    or sentence.token_text(last + 1) in _NOT_IN_A_DEFINITION
                )
                if ends_well and proposal.distance <= MAX_DISTANCE:
                    yield proposal


def _may_open(sentence: Sentence, index: int, first_letter: str) -> bool:
    """Whether the word, or its part after a prefix such as "5-" or "N-", has that initial."""
    word = sentence.words[index]
    first, after = sentence.first_word[word.token : word.token + 2]
    if index > first and _is_prefix(sentence.words[index - 1]):
        return False
    for each in sentence.words[index : min(after, index + MAX_ACRONYM_CHARACTERS)]:
        if each.text.lstrip("0123456789")[:1].lower() == first_letter:
            return True
        if not _is_prefix(each):
            break
    return False


def _is_prefix(word: Word) -> bool:
    return len(word.text) == 1 or word.text[0].isdigit()


def _longest_definition(sentence: Sentence, within: range, longest: int) -> list[Word]:
    """The words that rules 4 and 5 allow, from the first of `within` on."""
    words = sentence.words[within.start : within.stop]
    length, previous = 1, words[0].token
    for count, word in enumerate(words):
        length += word.token != previous
        if (
            length > longest
            or word.end - words[0].start > MAX_DEFINITION_CHARACTERS
            or any(
                mark.text in _NOT_IN_A_DEFINITION
                for mark in sentence.tokens[previous + 1 : word.token]
            )
        ):
            return words[:count]
        previous = word.token
    return words
