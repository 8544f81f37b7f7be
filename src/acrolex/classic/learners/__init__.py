"""The papers' learners by name, and their place in a model file."""

from importlib import import_module
from typing import Any

from acrolex.classic.dataset import Classifier, Dataset
from acrolex.errors import AcrolexError
from acrolex.models import Model

# Each learner's module and class, which has the class methods `fit` and `from_parameters`.
_CLASSES = {
    "svm": ("svm", "SVM"),
    "oner": ("oner", "OneR"),
    "bayes-net": ("bayes_net", "BayesNet"),
    "part": ("part", "PART"),
    "ib1": ("ib1", "IB1"),
    "igtree": ("igtree", "IGTree"),
    "tribl": ("tribl", "TRIBL"),
    "tribl2": ("tribl", "TRIBL2"),
}


def _class_of(learner: str) -> Any:
    module, name = _CLASSES[learner]
    return getattr(import_module(f"{__name__}.{module}"), name)


def fit(learner: str, dataset: Dataset, **settings: Any) -> Classifier:
    """Train the named learner."""
    if not any(dataset.labels):
        raise AcrolexError(
            "the corpus has no usable pair: none of the method's candidates is a true pair, so "
            "there is one class only; add documents that define acronyms"
        )
    if all(dataset.labels):
        raise AcrolexError(
            "the corpus has one class only: all of the method's candidates are true pairs; "
            "add more documents, so that it also sees false ones"
        )
    classifier: Classifier = _class_of(learner).fit(dataset, **settings)
    return classifier


def to_model(method: str, learner: str, features: tuple[str, ...], classifier: Classifier) -> Model:
    """The classifier as a model of `method`."""
    stored = {"learner": learner, "features": list(features), "learned": classifier.to_parameters()}
    return Model(method, 0.5, stored)


def from_model(model: Model, features: tuple[str, ...]) -> Classifier:
    """The classifier in a model that was trained on these features."""
    try:
        learner, named = model.parameters["learner"], tuple(model.parameters["features"])
        if learner not in _CLASSES or named != features:
            raise AcrolexError(
                f"{model.source}: the model's learner or features are unknown to this release; "
                "upgrade acrolex or train again"
            )
        classifier: Classifier = _class_of(learner).from_parameters(model.parameters["learned"])
        # Tables that do not fit together fail here, and not in the middle of a run.
        classifier.chance((0.0,) * len(features))
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise model.damaged("its parameters are missing or corrupt") from None
    return classifier
