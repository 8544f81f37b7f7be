"""Finds pairs with a trained learner, and chooses among the definitions that it accepts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from acrolex.classic import learners
from acrolex.classic.nadeau_turney.constraints import Proposal, proposals
from acrolex.classic.nadeau_turney.features import FEATURES, Features, describe
from acrolex.classic.nadeau_turney.tagging import load_tagger
from acrolex.models import Model, default_model
from acrolex.records import Candidate, Pair

METHOD = "nadeau-turney"


class Judged(NamedTuple):
    """A proposal with its features and the learner's chance that it is right."""

    proposal: Proposal
    features: Features
    chance: float

    def pair(self) -> Pair:
        acronym = self.proposal.acronym
        short, long = self.proposal.forms()
        return Pair(short, long, (acronym.start, acronym.end), self.proposal.long_span, self.chance)


def choose(rivals: Sequence[Judged], threshold: float) -> Judged | None:
    """The best accepted definition of one acronym.

    Training leaves out a true acronym's wrong definitions, so the learner never saw rivals side
    by side, and its chance only breaks ties.
    """
    return max((each for each in rivals if each.chance >= threshold), key=_merit, default=None)


def _merit(judged: Judged) -> tuple[float, ...]:
    features = judged.features
    return (
        -features.distance,
        -features.first_is_function_word,
        features.initial_letters,
        -features.unused_letters,
        -features.unused_words,
        judged.chance,
    )


class Finder:
    """The method with one model, by default the shipped SVM. Threads may share it."""

    def __init__(self, model: Model | None = None) -> None:
        load_tagger()
        self._classifier = learners.from_model(model or default_model(METHOD), FEATURES)

    def extract(self, text: str, threshold: float = 0.5) -> list[Pair]:
        """The pairs that the text defines, in text order."""
        chosen = (choose(rivals, threshold) for rivals in self._judge(text))
        return [each.pair() for each in chosen if each]

    def explain(self, text: str, threshold: float = 0.5) -> list[Candidate]:
        """Every pair that met the constraints. The accepted ones are those of `extract`."""
        candidates = []
        for rivals in self._judge(text):
            chosen = choose(rivals, threshold)
            for each in rivals:
                matches = tuple(
                    (each.proposal.acronym.start + match.position, match.word.start + match.offset)
                    for match in each.proposal.alignment
                )
                candidates.append(Candidate(each.pair(), matches, each is chosen))
        return candidates

    def _judge(self, text: str) -> Iterator[list[Judged]]:
        for rivals in proposals(text):
            described = ((proposal, describe(proposal)) for proposal in rivals)
            yield [Judged(*both, self._classifier.chance(both[1])) for both in described]
