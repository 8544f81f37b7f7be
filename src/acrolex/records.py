"""The plain values that the parts of acrolex pass to each other."""

from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Pair:
    """A short form and the long form that defines it.

    The spans are half-open offsets into the text, in code points. `short` and `long` are those
    slices without their layout. `score` estimates the chance that the pair is right.
    """

    short: str
    long: str
    short_span: Span
    long_span: Span
    score: float


@dataclass(frozen=True, slots=True)
class Document:
    """One text from an input file."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class GoldPair:
    """A labelled pair. Its spans are None where the corpus gives none."""

    short: str
    long: str
    short_span: Span | None = None
    long_span: Span | None = None


@dataclass(frozen=True, slots=True)
class LabelledDocument:
    """A text with all the pairs that it defines."""

    id: str
    text: str
    pairs: tuple[GoldPair, ...]


@dataclass(frozen=True, slots=True)
class Candidate:
    """A pair that the model weighed.

    `matches` holds, for each matched character of the short form, its offset in the text and the
    offset of the character that it matched in the long form.
    """

    pair: Pair
    matches: tuple[tuple[int, int], ...]
    accepted: bool
