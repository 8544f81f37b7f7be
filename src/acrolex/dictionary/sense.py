"""One meaning of an acronym."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Sense:
    """A short form and one long form, as the glossary or else most documents spell them.

    `count` is the number of documents that define it, and `sources` names the first few.
    `curated` says that it is in a glossary. `score` is its fit to a context, if one was given.
    """

    short: str
    long: str
    count: int
    curated: bool
    sources: tuple[str, ...] = ()
    score: float | None = None
    # The folded short and long forms, by which the store finds it. Not public.
    key: tuple[str, str] = field(default=("", ""), repr=False, compare=False)
