import pytest

from acrolex.classic.dataset import Dataset
from acrolex.classic.learners.weighting import feature_weights, heaviest_first

DATASET = Dataset(
    ("decisive", "unique", "useless", "constant"),
    [(1, 1, 0, 7), (1, 2, 1, 7), (0, 3, 0, 7), (0, 4, 1, 7)],
    [True, True, False, False],
)


@pytest.mark.parametrize(
    ("weighting", "expected"),
    [
        ("none", (1, 1, 1, 1)),
        ("information-gain", (1, 1, 0, 0)),
        ("gain-ratio", (1, 0.5, 0, 0)),
        ("chi-square", (4, 4, 0, 0)),
        ("shared-variance", (1, 1, 0, 0)),
    ],
)
def test_weights_follow_their_formulas(weighting, expected):
    assert feature_weights(DATASET, weighting) == pytest.approx(expected)


def test_equal_weights_keep_their_order():
    assert heaviest_first([0.1, 0.5, 0.1, 0.5]) == [1, 3, 0, 2]
