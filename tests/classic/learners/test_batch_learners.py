"""OneR, the Bayesian network, PART and the SVM, on examples small enough to work out."""

import json
import math
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

from acrolex.classic import learners
from acrolex.classic.dataset import Dataset
from acrolex.classic.learners.c45 import estimated_errors
from acrolex.classic.learners.discretisation import mdl_bounds
from acrolex.classic.learners.tallies import Tally, midpoint
from acrolex.errors import AcrolexError

FEATURES = ("distance", "bracketed")
BATCH_LEARNERS = ("svm", "oner", "bayes-net", "part")


def dataset_of(*groups):
    """Each group is a vector, its label and its number of copies."""
    rows = [(vector, label) for vector, label, copies in groups for _ in range(copies)]
    return Dataset(FEATURES, *zip(*rows, strict=True))


NEAR_AND_BRACKETED = dataset_of(
    ((0.0, 1.0), True, 20), ((0.0, 0.0), False, 10), ((3.0, 1.0), False, 30), ((3.0, 0.0), False, 5)
)


def test_oner_prints_its_rule_on_the_best_feature():
    assert learners.fit("oner", NEAR_AND_BRACKETED).rules() == [
        "if distance <= 1.5: pair (20 of 30 right)",
        "if distance > 1.5: not a pair (35 of 35 right)",
    ]


def test_oner_gives_an_interval_only_to_a_full_bucket():
    dataset = dataset_of(((0, 0), False, 9), ((1, 0), True, 5), ((2, 0), False, 9))
    assert learners.fit("oner", dataset).rules() == [
        "whatever distance is: not a pair (18 of 23 right)"
    ]
    assert learners.fit("oner", dataset, min_bucket=5).rules()[1] == (
        "if 0.5 < distance <= 1.5: pair (5 of 5 right)"
    )


def test_part_prints_an_ordered_list_of_rules():
    assert learners.fit("part", NEAR_AND_BRACKETED).rules() == [
        "if distance > 0: not a pair (35 of 35 right)",
        "else if bracketed > 0: pair (20 of 20 right)",
        "else: not a pair (10 of 10 right)",
    ]


def test_part_prunes_a_test_that_saves_no_errors():
    dataset = dataset_of(
        ((0, 0), False, 10), ((0, 0), True, 2), ((1, 0), False, 10), ((1, 0), True, 3)
    )
    assert learners.fit("part", dataset).rules() == ["always: not a pair (20 of 25 right)"]


@pytest.mark.parametrize(("size", "rate"), [(6, 0.206), (9, 0.143), (1, 0.750)])
def test_estimated_errors_are_those_of_quinlans_example(size, rate):
    assert estimated_errors(Tally(size, 0), 0.25) / size == pytest.approx(rate, abs=0.001)


def test_discretisation_keeps_only_cuts_that_pay():
    assert mdl_bounds(range(90), [30 <= value < 60 for value in range(90)]) == (29.5, 59.5)
    assert mdl_bounds(range(90), [value % 2 == 0 for value in range(90)]) == ()


def test_a_bound_separates_neighbouring_floats():
    low = math.nextafter(1.0, 0.0)
    assert low <= midpoint([low, 1.0], 1) < 1.0


def test_bayes_net_multiplies_smoothed_frequencies():
    true = 20.5 * (20.5 / 21) * (20.5 / 21)
    false = 45.5 * (10.5 / 46) * (30.5 / 46)
    chance = learners.fit("bayes-net", NEAR_AND_BRACKETED).chance((0.0, 1.0))
    assert chance == pytest.approx(true / (true + false))


def test_k2_does_not_count_a_repeated_feature_twice():
    dataset = dataset_of(
        ((0, 0), True, 80), ((0, 0), False, 20), ((1, 1), True, 20), ((1, 1), False, 80)
    )
    assert learners.fit("bayes-net", dataset).chance((0, 0)) == pytest.approx(16 / 17, abs=0.01)
    network = learners.fit("bayes-net", dataset, max_parents=2)
    assert network.chance((0, 0)) == pytest.approx(0.8, abs=0.01)


def test_the_quadratic_form_equals_the_kernel_machine():
    dice = random.Random(0)
    vectors = [(dice.randint(2, 9), dice.randint(-5, 5)) for _ in range(300)]
    labels = [x * y + dice.gauss(0, 8) > 5 for x, y in vectors]
    machine = make_pipeline(MinMaxScaler(), SVC(kernel="poly", degree=2, gamma=1.0))
    probes = [*vectors, (12, -7)]
    expected = machine.fit(vectors, labels).decision_function(probes)
    svm = learners.fit("svm", Dataset(FEATURES, vectors, labels))
    assert list(map(svm.margin, probes)) == pytest.approx(list(expected), abs=0.02)


def test_training_the_svm_without_scikit_learn_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn.svm", None)
    with pytest.raises(AcrolexError, match=r"pip install 'acrolex\[train\]'"):
        learners.fit("svm", NEAR_AND_BRACKETED)


def test_a_stored_svm_predicts_without_numpy():
    stored = learners.fit("svm", NEAR_AND_BRACKETED).to_parameters()
    script = (
        "import sys; sys.modules['numpy'] = None\n"
        "from acrolex.classic.learners.svm import SVM\n"
        f"print(SVM.from_parameters({stored}).chance((0, 1)) > 0.5)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "True"


VECTORS = st.tuples(st.integers(0, 5).map(float), st.floats(-100, 100, width=32))


@pytest.mark.parametrize("learner", BATCH_LEARNERS)
@given(groups=st.lists(st.tuples(VECTORS, st.booleans(), st.integers(1, 9))), probe=VECTORS)
def test_any_dataset_gives_a_classifier_that_survives_json(learner, groups, probe):
    dataset = dataset_of(((0.0, 0.0), True, 1), ((0.0, 0.0), False, 1), *groups)
    classifier = learners.fit(learner, dataset)
    stored = json.dumps(classifier.to_parameters(), allow_nan=False)
    assert type(classifier).from_parameters(json.loads(stored)) == classifier
    assert 0 <= classifier.chance(probe) <= 1


@pytest.mark.parametrize(
    ("learner", "damage"),
    [
        ("svm", lambda learned: learned["weights"][1].pop()),
        ("svm", lambda learned: learned["scales"].pop()),
        ("svm", lambda learned: learned.update(bias=math.nan)),
        ("oner", lambda learned: learned["tallies"].pop()),
        ("oner", lambda learned: learned.update(tallies=[[1, 1], [0, 0]])),
        ("bayes-net", lambda learned: learned["nodes"].pop()),
        ("bayes-net", lambda learned: learned["nodes"][0]["bounds"].append(9)),
        ("part", lambda learned: learned["rules"].pop()),
        ("part", lambda learned: learned["rules"][0]["conditions"].append([7, True, 0])),
    ],
)
def test_a_damaged_model_fails_on_loading(learner, damage):
    classifier = learners.fit(learner, NEAR_AND_BRACKETED)
    model = learners.to_model("nadeau-turney", learner, FEATURES, classifier)
    assert learners.from_model(model, FEATURES) == classifier
    damage(model.parameters["learned"])
    with pytest.raises(AcrolexError, match="corrupt"):
        learners.from_model(model, FEATURES)
