"""The four peers, each behind one call from a text to its (short, long) pairs."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version

from acrolex.errors import AcrolexError

Extract = Callable[[str], list[tuple[str, str]]]


@dataclass(frozen=True)
class Peer:
    name: str
    extract: Extract
    # Timed on a sample, as it would take most of the benchmark's time.
    slow: bool = False


def load_peers() -> list[Peer]:
    try:
        return [
            Peer(f"pyab3p {version('pyab3p')}", _pyab3p()),
            Peer(f"abbreviation-extractor {version('abbreviation-extractor')}", _rust_extractor()),
            Peer(f"abbreviations {version('abbreviations')}", _abbreviations()),
            Peer(f"scispaCy {version('scispacy')}", _scispacy(), slow=True),
        ]
    except PackageNotFoundError as error:
        raise AcrolexError(
            f"the peer {error.name} is not installed; run `make bench`, or "
            "`pip install -r benchmarks/requirements.txt`"
        ) from None


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """Discard standard error, which pyab3p floods from C++ on some texts."""
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as null:
            os.dup2(null.fileno(), 2)
        yield
    finally:
        sys.stderr.flush()
        os.dup2(saved, 2)
        os.close(saved)


def _pyab3p() -> Extract:
    import pyab3p

    finder = pyab3p.Ab3p()
    # Ab3P expects one paragraph a call.
    return lambda text: [
        (found.short_form, found.long_form)
        for paragraph in text.split("\n\n")
        for found in finder.get_abbrs(paragraph)
    ]


def _rust_extractor() -> Extract:
    from abbreviation_extractor import extract_abbreviation_definition_pairs as find

    return lambda text: [(found.abbreviation, found.definition) for found in find(text)]


def _abbreviations() -> Extract:
    from abbreviations.schwartz_hearst import extract_abbreviation_definition_pairs as find

    return lambda text: list(find(doc_text=text).items())


def _scispacy() -> Extract:
    import scispacy.abbreviation  # noqa: F401 (registers the component)
    import spacy

    pipeline = spacy.blank("en")
    pipeline.add_pipe("abbreviation_detector")
    return lambda text: [
        (short.text, short._.long_form.text) for short in pipeline(text)._.abbreviations
    ]
