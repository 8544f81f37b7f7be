"""Score predicted pairs against gold: sets of pairs per document, with no partial credit."""

import random
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from acrolex.records import GoldPair, LabelledDocument, Pair

# Unicode files these two outside its dash category.
_SOFT_HYPHEN_AND_MINUS = "\u00ad\u2212"
BOOTSTRAP_RESAMPLES = 1000


@dataclass(frozen=True, slots=True)
class Counts:
    """How many distinct pairs were right, false and missed. A ratio of nothing is 0."""

    right: int = 0
    false: int = 0
    missed: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.right + other.right, self.false + other.false, self.missed + other.missed
        )

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.false) if self.right else 0.0

    @property
    def recall(self) -> float:
        return self.right / (self.right + self.missed) if self.right else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.right / (2 * self.right + self.false + self.missed) if self.right else 0.0


@dataclass(frozen=True, slots=True)
class Comparison:
    """One document's predictions set against its gold pairs, each distinct pair once."""

    document: LabelledDocument
    right: tuple[Pair, ...]
    false: tuple[Pair, ...]
    missed: tuple[GoldPair, ...]

    @property
    def counts(self) -> Counts:
        return Counts(len(self.right), len(self.false), len(self.missed))


def pair_key(short: str, long: str) -> tuple[str, str]:
    """Return what must be equal for two pairs to count as the same."""
    return _squeeze(short), _squeeze(long).casefold()


def _squeeze(form: str) -> str:
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", form)
        if not character.isspace()
        and character not in _SOFT_HYPHEN_AND_MINUS
        and unicodedata.category(character) != "Pd"
    )


def compare(
    document: LabelledDocument, predicted: Iterable[Pair], *, long_only: bool = False
) -> Comparison:
    """Sort predictions into right and false. `long_only` ignores the short forms."""

    def key(pair: Pair | GoldPair) -> tuple[str, str]:
        return pair_key("" if long_only else pair.short, pair.long)

    gold: dict[tuple[str, str], GoldPair] = {}
    for gold_pair in document.pairs:
        gold.setdefault(key(gold_pair), gold_pair)
    found: dict[tuple[str, str], Pair] = {}
    for pair in predicted:
        found.setdefault(key(pair), pair)
    return Comparison(
        document,
        right=tuple(pair for name, pair in found.items() if name in gold),
        false=tuple(pair for name, pair in found.items() if name not in gold),
        missed=tuple(pair for name, pair in gold.items() if name not in found),
    )


def total(counts: Iterable[Counts]) -> Counts:
    return sum(counts, Counts())


def f1_interval(per_document: Sequence[Counts], *, seed: int = 0) -> tuple[float, float]:
    """Return the 95% percentile bootstrap interval of F1, resampling whole documents."""
    # Three counts packed in one integer make a resample a single sum.
    bits = 64
    mask = (1 << bits) - 1
    packed = [each.right << 2 * bits | each.false << bits | each.missed for each in per_document]
    generator = random.Random(seed)
    scores = []
    for _ in range(BOOTSTRAP_RESAMPLES):
        drawn = sum(generator.choices(packed, k=len(packed)))
        if drawn:  # A resample with no gold and no predicted pair has no F1.
            scores.append(Counts(drawn >> 2 * bits, drawn >> bits & mask, drawn & mask).f1)
    if not scores:
        return 0.0, 0.0
    scores.sort()
    tail = len(scores) // 40
    return scores[tail], scores[-1 - tail]
