"""The library's entry point: a method, a model and a threshold, applied to texts."""

import os
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from acrolex.errors import AcrolexError
from acrolex.languages.lexicon import Entries, read_lexicon
from acrolex.markup import with_markup
from acrolex.methods import check_method, make_finder, model_for
from acrolex.models import Model, load_model
from acrolex.records import Candidate, Document, Mention, Pair

if TYPE_CHECKING:
    from acrolex.dictionary import Dictionary
    from acrolex.usage.mentions import Usage

    DictionaryOrPath: TypeAlias = Dictionary | str | os.PathLike[str] | None


class Extractor:
    """Finds the acronyms that texts define. It can be pickled, and shared between threads.

    `model` is a file written by `acrolex train`. `threshold` is the least score that a pair needs;
    by default it is the model's own. `lexicon` adds known pairs, from a CSV file or as tuples.
    `reject` replaces the words that the method "dannells" never
    takes for acronyms, and `forward` adds its forward search.
    """

    def __init__(
        self,
        *,
        method: str = "learned",
        model: str | os.PathLike[str] | Model | None = None,
        language: str = "auto",
        threshold: float | None = None,
        lexicon: str | os.PathLike[str] | Iterable[tuple[str, str]] | None = None,
        reject: Collection[str] | None = None,
        forward: bool = False,
    ) -> None:
        if isinstance(reject, str):
            raise TypeError("reject takes a collection of words, not one str")
        reject = None if reject is None else frozenset(reject)
        entries = _entries_of(lexicon)
        check_method(method, lexicon=entries, reject=reject, forward=forward)
        if threshold is not None and not (
            isinstance(threshold, int | float) and 0 <= threshold <= 1
        ):
            raise AcrolexError(f"the threshold must be a number from 0 to 1, not {threshold!r}")
        if model is not None and not isinstance(model, Model):
            model = load_model(os.fspath(model))
        chosen = model_for(method, model)
        if threshold is None:
            threshold = 0.5 if chosen is None else chosen.threshold
        self._threshold = threshold
        self._finder = make_finder(
            method, chosen, language=language, lexicon=entries, reject=reject, forward=forward
        )
        # The model itself is kept, so that a pickled copy works where the file is absent.
        self._options = {
            "method": method,
            "model": model,
            "language": language,
            "threshold": threshold,
            "lexicon": entries,
            "reject": reject,
            "forward": forward,
        }

    @property
    def threshold(self) -> float:
        """The least score that a pair needs."""
        return self._threshold

    def extract(self, text: str | Document) -> list[Pair]:
        """The pairs that the text defines, in text order. A document's markup counts too."""
        if type(text) is str:
            return self._finder.extract(text, self._threshold)
        if isinstance(text, Document):
            return with_markup(text, self.extract(text.text))
        return self._finder.extract(_as_str(text), self._threshold)

    def extract_many(
        self, texts: Iterable[str | Document], *, jobs: int = 1
    ) -> Iterator[list[Pair]]:
        """Each text's pairs, lazily and in order, on `jobs` threads."""
        if isinstance(texts, str | bytes):
            raise TypeError("extract_many takes an iterable of texts; for one text, use extract")
        if not isinstance(jobs, int) or jobs < 1:
            raise AcrolexError(f"jobs must be a whole number from 1 up, not {jobs!r}")
        if jobs == 1:
            return map(self.extract, texts)
        from acrolex.threads import map_in_threads  # its imports would slow `import acrolex`

        return map_in_threads(self.extract, texts, jobs)

    def resolve(
        self, text: str | Document, *, dictionary: "DictionaryOrPath" = None
    ) -> list[Mention]:
        """Every use of an acronym in the text, with its meaning, in text order.

        `dictionary` is asked about the acronyms that the text does not define.
        """
        return analyse(self, text, dictionary=dictionary).mentions

    def __getstate__(self) -> dict[str, Any]:
        return self._options

    def __setstate__(self, options: dict[str, Any]) -> None:
        Extractor.__init__(self, **options)


def _entries_of(lexicon: str | os.PathLike[str] | Iterable[tuple[str, str]] | None) -> Entries:
    if isinstance(lexicon, str | os.PathLike):
        return read_lexicon(lexicon)
    entries = tuple(lexicon or ())
    if not all(isinstance(entry, tuple | list) and len(entry) == 2 for entry in entries):
        raise TypeError("the lexicon must be the path of a CSV file, or (short, long) pairs")
    return tuple((_as_str(short), _as_str(long)) for short, long in entries)


def _as_str(text: object) -> str:
    if not isinstance(text, str):
        hint = "; decode it first" if isinstance(text, bytes | bytearray) else ""
        raise TypeError(f"the text must be a str, not {type(text).__name__}{hint}")
    return str.__str__(text)


@cache
def _default_extractor() -> Extractor:
    return Extractor()


def extract(text: str | Document) -> list[Pair]:
    """The pairs that the text defines, in text order, by the default model."""
    return _default_extractor().extract(text)


def resolve(text: str | Document, *, dictionary: "DictionaryOrPath" = None) -> list[Mention]:
    """Every use of an acronym in the text, with its meaning, by the default model."""
    return _default_extractor().resolve(text, dictionary=dictionary)


def analyse(
    extractor: Extractor, text: str | Document, *, dictionary: "DictionaryOrPath" = None
) -> "Usage":
    """The definitions and the mentions together."""
    from acrolex.usage.mentions import find_usage  # its patterns would slow `import acrolex`

    document = text if isinstance(text, Document) else Document("", _as_str(text))
    pairs = extractor.extract(document)
    if dictionary is None:
        return find_usage(document, pairs)
    from acrolex.usage.senses import usage_with_senses

    return usage_with_senses(document, pairs, dictionary)


def explain(extractor: Extractor, text: str | Document) -> list[Candidate]:
    """Every candidate that was weighed, by the place of its short form and then best first."""
    if isinstance(text, Document):
        kept = set(extractor.extract(text))
        weighed = [
            each for each in explain(extractor, text.text) if each.pair in kept or not each.accepted
        ]
        candidates = [*weighed, *(Candidate(pair, (), True) for pair in text.stated)]
    else:
        candidates = extractor._finder.explain(_as_str(text), extractor.threshold)
    return sorted(
        candidates, key=lambda candidate: (candidate.pair.short_span, -candidate.pair.score)
    )
