"""Predict each document with a model that never saw its text."""

import random
from collections.abc import Callable, Sequence

from acrolex.errors import AcrolexError
from acrolex.records import LabelledDocument, Pair

Predict = Callable[[str], list[Pair]]
Fit = Callable[[Sequence[LabelledDocument]], Predict]


def assign_folds(documents: Sequence[LabelledDocument], folds: int, *, seed: int = 0) -> list[int]:
    """Return each document's fold. Copies of one text share a fold, whatever their ids."""
    if folds < 2:
        raise AcrolexError(f"cannot cross-validate in {folds} folds; use 2 or more")
    identities = [_identity(document) for document in documents]
    # Sorted first, so that the order of the files does not change the split.
    distinct = sorted(set(identities))
    if len(distinct) < folds:
        raise AcrolexError(
            f"{folds} folds need at least {folds} different documents, and there are "
            f"{len(distinct)}; use fewer folds or more documents"
        )
    random.Random(seed).shuffle(distinct)
    fold_of = {identity: place % folds for place, identity in enumerate(distinct)}
    return [fold_of[identity] for identity in identities]


def cross_validate(
    documents: Sequence[LabelledDocument],
    fit: Fit,
    *,
    folds: int,
    seed: int = 0,
    also_train: Sequence[LabelledDocument] = (),
) -> list[list[Pair]]:
    """Return the held-out predictions for `documents`, in their order.

    `also_train` joins every fold's training part, less any copy of a text that the fold holds out.
    """
    assigned = assign_folds(documents, folds, seed=seed)
    predictions: list[list[Pair]] = [[] for _ in documents]
    for fold in range(folds):
        held_out = [index for index, place in enumerate(assigned) if place == fold]
        unseen = {_identity(documents[index]) for index in held_out}
        try:
            predict = fit(
                [each for each in (*documents, *also_train) if _identity(each) not in unseen]
            )
        except AcrolexError as error:
            raise AcrolexError(f"training for fold {fold + 1}: {error}") from None
        for index in held_out:
            predictions[index] = predict(documents[index].text)
    return predictions


def _identity(document: LabelledDocument) -> str:
    # Two formats of one corpus differ in the white space between their passages.
    return "".join(document.text.split())
