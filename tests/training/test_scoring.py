import math

import pytest

from acrolex.records import GoldPair, LabelledDocument, Pair
from acrolex.training.scoring import Counts, compare, f1_interval, pair_key, total


def found(short, long):
    return Pair(short, long, (0, 1), (2, 3), 0.9)


def labelled(*pairs):
    return LabelledDocument("d", "", tuple(GoldPair(*pair) for pair in pairs))


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("L-F", "Low-Field"),
        ("ＬＦ", "low\nﬁeld"),
        ("L F", "low–fi\u00adeld"),
        ("L−F", "low\xa0field"),
    ],
)
def test_layout_and_the_long_forms_case_do_not_count(short, long):
    assert pair_key(short, long) == ("LF", "lowfield")


@pytest.mark.parametrize(
    ("short", "long"), [("lf", "low field"), ("L.F.", "low field"), ("LF", "low fields")]
)
def test_any_other_difference_counts(short, long):
    assert pair_key(short, long) != pair_key("LF", "low field")


def test_sets_are_compared_with_no_partial_credit():
    document = labelled(("AB", "a b"), ("AB", "A-B"), ("CD", "c d"), ("EF", "e f"))
    comparison = compare(document, [found("AB", "a b"), found("AB", "a b"), found("CD", "d")])
    assert comparison.counts == Counts(right=1, false=1, missed=2)
    assert [pair.short for pair in comparison.missed] == ["CD", "EF"]
    assert comparison.counts.precision == 1 / 2
    assert comparison.counts.recall == 1 / 3
    assert comparison.counts.f1 == 2 / 5


def test_unpaired_labels_are_scored_on_long_forms():
    predicted = [found("AB", "a b"), found("XY", "A B")]
    assert compare(labelled(("", "a b")), predicted, long_only=True).counts == Counts(right=1)


def test_nothing_scores_zero():
    assert (Counts().precision, Counts().recall, Counts().f1) == (0, 0, 0)
    assert f1_interval([]) == f1_interval([Counts()]) == (0, 0)


def test_the_interval_is_seeded_and_agrees_with_the_binomial_one():
    documents = [Counts(1, 0, 0)] * 320 + [Counts(0, 1, 1)] * 80
    margin = 1.96 * math.sqrt(0.8 * 0.2 / 400)
    assert total(documents).f1 == 0.8
    assert f1_interval(documents) == pytest.approx((0.8 - margin, 0.8 + margin), abs=0.006)
    assert f1_interval(documents, seed=3) == f1_interval(documents, seed=3)


def test_documents_without_pairs_do_not_widen_a_perfect_score():
    assert f1_interval([Counts(right=1), Counts(), Counts()]) == (1, 1)
