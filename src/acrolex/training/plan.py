"""What `train` and `evaluate --folds` are asked to fit, for any method."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from acrolex.classic import learners
from acrolex.classic.dataset import Dataset
from acrolex.classic.learners.weighting import WEIGHTINGS
from acrolex.errors import AcrolexError
from acrolex.languages.lexicon import Entries
from acrolex.methods import check_method
from acrolex.models import Model
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training import recipe


@dataclass(frozen=True, slots=True)
class Plan:
    """A method and its settings, checked to belong together. None means the default."""

    method: str = "learned"
    base: Model | None = None
    seed: int = 0
    learner: str | None = None
    k: int | None = None
    weighting: str | None = None
    reject: Collection[str] | None = None
    forward: bool = False
    unlabelled: Sequence[str] = ()
    language: str = "auto"
    lexicon: Entries = ()

    def __post_init__(self) -> None:
        check_method(self.method, lexicon=self.lexicon, reject=self.reject, forward=self.forward)
        if self.method == "schwartz-hearst":
            raise AcrolexError(
                "the method 'schwartz-hearst' is rules alone, and cannot be trained; choose another"
            )
        if self.method != "learned" and self.base is not None:
            raise AcrolexError(
                f"the method {self.method!r} always trains from scratch; leave out --model"
            )
        if self.method != "dannells" and self._settings():
            raise AcrolexError("--k and --weighting apply only to --method dannells")
        if self.method == "nadeau-turney" and self.unlabelled:
            raise AcrolexError("--unlabelled applies only to --method learned or dannells")
        if self.weighting not in (None, *WEIGHTINGS):
            raise AcrolexError(
                f"unknown weighting {self.weighting!r}: choose one of {', '.join(WEIGHTINGS)}"
            )
        if self.learner is None:
            return
        if self.method == "learned":
            raise AcrolexError("--learner applies only to --method nadeau-turney or dannells")
        if self.learner not in self._paper().LEARNERS:
            choices = ", ".join(self._paper().LEARNERS)
            raise AcrolexError(
                f"unknown learner {self.learner!r} for {self.method}: choose one of {choices}"
            )

    def train(self, documents: Sequence[LabelledDocument]) -> recipe.Trained:
        """Fit the method to the documents, and to the plan's unlabelled texts."""
        if self.method == "learned":
            return recipe.train(
                documents,
                base=self.base,
                seed=self.seed,
                unlabelled=self.unlabelled,
                language=self.language,
                lexicon=self.lexicon,
            )
        dataset, unreachable = self._vectors(documents)
        learner = self.learner or self._paper().LEARNERS[0]
        classifier = learners.fit(learner, dataset, **self._settings())
        model = learners.to_model(self.method, learner, dataset.features, classifier)
        return recipe.Trained(model, unreachable, classifier.rules(), dataset)

    def _settings(self) -> dict[str, Any]:
        given = {"k": self.k, "weighting": self.weighting}
        return {name: value for name, value in given.items() if value is not None}

    def _paper(self) -> Any:
        from acrolex.classic import dannells, nadeau_turney

        return dannells if self.method == "dannells" else nadeau_turney

    def _vectors(
        self, documents: Sequence[LabelledDocument]
    ) -> tuple[Dataset, list[tuple[str, GoldPair]]]:
        from acrolex.classic import dannells, nadeau_turney

        if self.method == "nadeau-turney":
            return nadeau_turney.vectors(documents)
        gold, unreachable = dannells.vectors(documents, reject=self.reject, forward=self.forward)
        raw = dannells.unlabelled_vectors(self.unlabelled, reject=self.reject, forward=self.forward)
        both = Dataset(gold.features, [*gold.vectors, *raw.vectors], [*gold.labels, *raw.labels])
        return both, unreachable
