"""The whole recipe from labelled documents to a model of the learned method."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from acrolex.classic.dataset import Dataset
from acrolex.engine.pipeline import Engine
from acrolex.errors import AcrolexError
from acrolex.languages import load_languages
from acrolex.languages.lexicon import Entries, shipped_lexicon
from acrolex.models import Model
from acrolex.models.network import read_weights, to_parameters, zero_weights
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.labelling import Example, label, label_rewritten
from acrolex.training.rewriting import rewrite
from acrolex.training.selftraining import label_raw

# With calibrated scores, F1 peaks at a threshold a little under half of the best F1.
THRESHOLD = 0.38


@dataclass(frozen=True, slots=True)
class Trained:
    """A model, and the gold pairs that it could not learn from, with their documents' ids.

    The published methods also give their vectors, and some of their learners give rules.
    """

    model: Model
    unreachable: list[tuple[str, GoldPair]]
    rules: Sequence[str] = ()
    vectors: Dataset | None = None


def train(
    documents: Sequence[LabelledDocument],
    *,
    base: Model | None,
    seed: int = 0,
    unlabelled: Sequence[str] = (),
    language: str = "auto",
    lexicon: Entries = (),
) -> Trained:
    """Adjust `base` to the documents and raw texts, or with no base learn from them alone."""
    try:
        from acrolex.training import fitting
    except ModuleNotFoundError as error:
        raise AcrolexError(
            f"training needs {error.name}; install it with: pip install 'acrolex[train]'"
        ) from None
    known = (*shipped_lexicon(), *lexicon)
    engine_with = partial(Engine, load_languages(language), known)
    start = None if base is None else read_weights(base)
    settings = fitting.FROM_SCRATCH if base is None else fitting.ADJUSTING

    proposer = engine_with(*zero_weights())
    examples, unreachable = label(proposer, documents)
    if base is None or unreachable:
        _require_a_pair(examples)
    if base is None:
        examples += label_rewritten(proposer, rewrite(documents, known, seed))
    if unlabelled:
        teacher = start if start and not examples else fitting.fit(examples, start, settings, seed)
        examples += label_raw(engine_with(*teacher), unlabelled, seed)
    if not examples:
        raise AcrolexError("the texts have no usable pair, nor anything like one; add more text")
    weights = fitting.fit(examples, start, settings, seed)
    threshold = THRESHOLD if base is None else base.threshold
    return Trained(Model("learned", threshold, to_parameters(weights)), unreachable)


def _require_a_pair(examples: Sequence[Example]) -> None:
    if not any(any(example.right) for example in examples):
        raise AcrolexError(
            "the corpus has no usable pair: no labelled pair is among the engine's candidates; "
            "give labelled documents whose `short` and `long` are spelled as in the text"
        )
