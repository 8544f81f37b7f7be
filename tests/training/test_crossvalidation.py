from collections import Counter

import pytest

from acrolex.errors import AcrolexError
from acrolex.records import LabelledDocument, Pair
from acrolex.training.crossvalidation import assign_folds, cross_validate

DOCUMENTS = [LabelledDocument(str(number), f"text {number}", ()) for number in range(20)]


def test_folds_are_even_seeded_and_blind_to_order():
    folds = assign_folds(DOCUMENTS, 4, seed=1)
    assert Counter(folds) == {0: 5, 1: 5, 2: 5, 3: 5}
    assert folds == assign_folds(DOCUMENTS[::-1], 4, seed=1)[::-1]
    assert folds != assign_folds(DOCUMENTS, 4, seed=2)


def test_copies_of_a_text_share_a_fold():
    copies = [LabelledDocument("copy", each.text.replace(" ", "\n"), ()) for each in DOCUMENTS]
    folds = assign_folds(DOCUMENTS + copies, 5)
    assert folds[:20] == folds[20:]


@pytest.mark.parametrize("folds", [1, 21])
def test_an_impossible_split_is_refused(folds):
    with pytest.raises(AcrolexError, match=f"{folds} folds"):
        assign_folds(DOCUMENTS, folds)


def test_no_fold_trains_on_what_it_predicts_even_through_the_extra_files():
    def fit(training_part):
        seen = {document.text for document in training_part}
        assert "extra" in seen
        assert len(seen) == 16
        return lambda text: [Pair(text, "seen" if text in seen else "new", (0, 1), (0, 1), 1)]

    extra = [LabelledDocument("x", "extra", ()), *DOCUMENTS]
    predictions = cross_validate(DOCUMENTS, fit, folds=4, also_train=extra)
    assert [(pair.short, pair.long) for (pair,) in predictions] == [
        (document.text, "new") for document in DOCUMENTS
    ]
