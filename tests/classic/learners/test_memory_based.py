"""IB1, IGTREE, TRIBL and TRIBL2 on examples small enough to work out on paper."""

import json
from itertools import product

import pytest

from acrolex.classic import learners
from acrolex.classic.dataset import Dataset
from acrolex.errors import AcrolexError

LEARNERS = ("ib1", "igtree", "tribl", "tribl2")
FEATURES = ("a", "b", "c")
DATASET = Dataset(
    FEATURES,
    [(0, 0, 0), (0, 0, 1), (0, 1, 2), (1, 1, 1), (1, 2, 2)],
    [True, True, False, False, False],
)


def unweighted(learner, dataset=DATASET, **settings):
    return learners.fit(learner, dataset, weighting="none", **settings)


def test_k_counts_distances_and_not_examples():
    chances = [unweighted("ib1", k=k).chance((0, 0, 9)) for k in (1, 2, 3, 10**30)]
    assert chances == [1, 2 / 3, 2 / 5, 2 / 5]


def test_the_next_distance_breaks_a_tie():
    dataset = Dataset(FEATURES, [(0, 0, 0)] * 2 + [(0, 0, 1)] + [(1, 1, 1)] * 2, [0, 1, 1, 0, 0])
    assert unweighted("ib1", dataset).chance((0, 0, 0)) == 2 / 3


@pytest.mark.parametrize("learner", LEARNERS)
@pytest.mark.parametrize("commoner", [True, False])
def test_a_lasting_tie_goes_to_the_commoner_class(learner, commoner):
    vectors = [(0, 0, 0)] * 2 + [(0, 0, 1)] * 2 + [(1, 1, 1)]
    dataset = Dataset(FEATURES, vectors, [True, False, True, False, commoner])
    assert (unweighted(learner, dataset).chance((0, 0, 0)) >= 0.5) == commoner


def test_after_a_mismatch_the_tree_takes_the_majority_and_tribl2_asks_the_neighbours():
    chances = [unweighted(learner).chance((0, 9, 2)) for learner in ("igtree", "tribl", "tribl2")]
    assert chances == [2 / 3, 2 / 3, 0]


def test_tribl_asks_the_neighbours_below_its_offset():
    assert unweighted("tribl", offset=1).chance((0, 9, 2)) == 0


def test_the_tree_keeps_only_branches_that_change_the_answer():
    assert unweighted("igtree").rules() == [
        "any candidate: false",
        "  a = 0: true",
        "    b = 1: false",
    ]


@pytest.mark.parametrize("learner", LEARNERS)
def test_parameters_survive_json(learner):
    trained = learners.fit(learner, DATASET, k=2)
    restored = type(trained).from_parameters(json.loads(json.dumps(trained.to_parameters())))
    for vector in product(range(4), repeat=3):
        assert restored.chance(vector) == trained.chance(vector)


@pytest.mark.parametrize("learner", LEARNERS)
@pytest.mark.parametrize("junk", [None, "text", -1, [[]], [float("nan")]])
def test_corrupt_parameters_are_refused_on_loading(learner, junk):
    trained = learners.fit(learner, DATASET)
    for name in trained.to_parameters():
        model = learners.to_model("dannells", learner, FEATURES, trained)
        model.parameters["learned"][name] = junk
        with pytest.raises(AcrolexError, match="corrupt"):
            learners.from_model(model, FEATURES)


@pytest.mark.parametrize("learner", LEARNERS)
@pytest.mark.parametrize("k", [0, -1, 1.5, "3", True, None])
def test_a_bad_k_is_told_what_is_valid(learner, k):
    with pytest.raises(AcrolexError, match="k must be a whole number from 1 up"):
        learners.fit(learner, DATASET, k=k)


@pytest.mark.parametrize("learner", LEARNERS)
def test_an_unknown_weighting_lists_the_valid_ones(learner):
    valid = "none, information-gain, gain-ratio, chi-square, shared-variance"
    with pytest.raises(AcrolexError, match=f"'gini'.*{valid}"):
        learners.fit(learner, DATASET, weighting="gini")


@pytest.mark.parametrize("offset", [0, 3, "1"])
def test_a_bad_offset_is_told_the_range(offset):
    with pytest.raises(AcrolexError, match="from 1 to 2"):
        learners.fit("tribl", DATASET, offset=offset)
