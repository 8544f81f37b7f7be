"""The extraction methods by name. The published ones are imported only when they are asked for."""

from collections.abc import Collection
from typing import Protocol

from acrolex.engine.pipeline import Engine
from acrolex.errors import AcrolexError
from acrolex.languages import load_languages
from acrolex.languages.lexicon import Entries, shipped_lexicon
from acrolex.models import Model, default_model
from acrolex.models.network import read_weights
from acrolex.records import Candidate, Pair

METHODS = ("learned", "schwartz-hearst", "nadeau-turney", "dannells")
_WITH_SHIPPED_MODEL = ("learned", "nadeau-turney")


class Finder(Protocol):
    """One method, ready to run. It never changes, so threads may share it."""

    def extract(self, text: str, threshold: float) -> list[Pair]:
        """The accepted pairs, in text order."""

    def explain(self, text: str, threshold: float) -> list[Candidate]:
        """Every candidate that was weighed."""


def check_method(
    method: str, *, lexicon: object = None, reject: Collection[str] | None, forward: bool
) -> None:
    """Refuse an unknown method, and options that it would ignore."""
    if method not in METHODS:
        raise AcrolexError(f"unknown method {method!r}: choose one of {', '.join(METHODS)}")
    if method != "learned" and lexicon:
        raise AcrolexError("a lexicon applies only to the method 'learned'")
    if method != "dannells" and (reject is not None or forward):
        raise AcrolexError("a reject list and forward search apply only to the method 'dannells'")


def model_for(method: str, given: Model | None) -> Model | None:
    """The model to run, which is None where the method's rules decide alone."""
    if given is None:
        return default_model(method) if method in _WITH_SHIPPED_MODEL else None
    if given.method != method or method == "schwartz-hearst":
        raise AcrolexError(
            f"{given.source}: the model is for the method {given.method!r}, not {method!r}; "
            "choose that method"
        )
    return given


def make_finder(
    method: str,
    model: Model | None,
    *,
    language: str,
    lexicon: Entries,
    reject: Collection[str] | None,
    forward: bool,
) -> Finder:
    """`model` is what `model_for` gave."""
    languages = load_languages(language)
    if method == "learned" and model is not None:
        return Engine(languages, (*shipped_lexicon(), *lexicon), *read_weights(model))
    if method == "nadeau-turney":
        from acrolex.classic import nadeau_turney

        return nadeau_turney.Finder(model)
    if method == "dannells":
        from acrolex.classic import dannells

        return dannells.Finder(model, reject=reject, forward=forward)
    from acrolex.classic import schwartz_hearst

    return schwartz_hearst.Finder()
