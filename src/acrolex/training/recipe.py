"""The whole recipe from labelled documents to a model of the learned method."""

from collections.abc import Sequence
from dataclasses import dataclass

from acrolex.classic.dataset import Dataset
from acrolex.engine.pipeline import Engine
from acrolex.errors import AcrolexError
from acrolex.languages import load_language
from acrolex.models import Model
from acrolex.models.network import read_weights, to_parameters, zero_weights
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.labelling import label

# With calibrated scores, F1 peaks at a threshold a little under half of the best F1.
THRESHOLD = 0.42


@dataclass(frozen=True, slots=True)
class Trained:
    """A model, and the gold pairs that it could not learn from, with their documents' ids.

    The published methods also give their vectors, and some of their learners give rules.
    """

    model: Model
    unreachable: list[tuple[str, GoldPair]]
    rules: Sequence[str] = ()
    vectors: Dataset | None = None


def train(documents: Sequence[LabelledDocument], *, base: Model | None, seed: int = 0) -> Trained:
    """Adjust `base` to the documents, or with no base learn from them alone."""
    try:
        from acrolex.training import fitting
    except ModuleNotFoundError as error:
        raise AcrolexError(
            f"training needs {error.name}; install it with: pip install 'acrolex[train]'"
        ) from None
    start = None if base is None else read_weights(base)
    examples, unreachable = label(Engine(load_language("auto"), *zero_weights()), documents)
    # A model that already knows pairs can learn from false ones alone.
    only_false = base is not None and examples and not unreachable
    if not only_false and not any(any(example.right) for example in examples):
        raise AcrolexError(
            "the corpus has no usable pair: no labelled pair is among the engine's candidates; "
            "check that `short` and `long` are spelled as in the text"
        )
    settings = fitting.FROM_SCRATCH if base is None else fitting.ADJUSTING
    weights = fitting.fit(examples, start, settings, seed)
    threshold = THRESHOLD if base is None else base.threshold
    return Trained(Model("learned", threshold, to_parameters(weights)), unreachable)
