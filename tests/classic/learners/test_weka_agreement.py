"""On the same vectors, each of Nadeau and Turney's learners is within 2 F1 of Weka's."""

import random
import subprocess

import pytest

from acrolex.classic import learners, nadeau_turney
from acrolex.classic.dataset import Dataset
from acrolex.classic.export import arff_lines
from acrolex.readers.labelled import read_labelled

K2 = "weka.classifiers.bayes.net.search.local.K2"
KERNEL = "weka.classifiers.functions.supportVector.PolyKernel -E 2"

# Our learner and its settings, then Weka's class and its options.
COUNTERPARTS = {
    "oner": ("oner", {}, ["rules.OneR"]),
    "bayes-net": ("bayes-net", {}, ["bayes.BayesNet", "-D"]),
    "two-parents": (
        "bayes-net",
        {"max_parents": 2},
        ["bayes.BayesNet", "-D", "-Q", K2, "--", "-P", "2"],
    ),
    "part": ("part", {}, ["rules.PART"]),
    "svm": ("svm", {}, ["functions.SMO", "-K", KERNEL]),
}


def synthetic(seed):
    """Overlapping classes, with counts, a ratio, a flag, a measure, noise and a constant."""
    dice = random.Random(seed)
    labels = [dice.random() < 0.25 for _ in range(1500)]
    vectors = []
    for true in labels:
        letters = dice.randint(2, 6)
        matched = sum(dice.random() < (0.8 if true else 0.35) for _ in range(letters))
        distance = int(dice.expovariate(2 if true else 0.4))
        bracketed = dice.random() < (0.9 if true else 0.3)
        size = round(dice.gauss(4 + true, 2), 1)
        values = matched, matched / letters, distance, bracketed, size, dice.randint(0, 9), 1
        vectors.append(tuple(map(float, values)))
    features = "matched", "share", "distance", "bracketed", "size", "noise", "constant"
    return Dataset(features, vectors, labels)


@pytest.fixture(scope="module")
def real(corpora):
    """Vectors to train on and to test on. Part of each corpus, since tagging is slow."""
    return [
        nadeau_turney.vectors(read_labelled(corpora / name).documents[:250])[0]
        for name in ("ab3p.jsonl", "bioadi.jsonl")
    ]


def f1(verdicts, labels):
    right = sum(verdict and label for verdict, label in zip(verdicts, labels, strict=True))
    return 200 * right / (sum(verdicts) + sum(labels))


def weka_verdicts(weka, arguments, train, test, folder):
    for name, dataset in ("train", train), ("test", test):
        (folder / f"{name}.arff").write_text("\n".join(arff_lines(dataset)), encoding="utf-8")
    name, *options = arguments
    files = ["-t", "train.arff", "-T", "test.arff", "-p", "0"]
    command = [*weka, f"weka.classifiers.{name}", *files, *options]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    # A prediction's columns: its number, the actual class, the predicted class, ...
    rows = [row for row in map(str.split, run.stdout.splitlines()) if row and row[0].isdigit()]
    assert len(rows) == len(test.labels), run.stderr
    return [row[2].endswith(":true") for row in rows]


def assert_close_to_weka(weka, counterpart, train, test, folder):
    learner, settings, arguments = COUNTERPARTS[counterpart]
    classifier = learners.fit(learner, train, **settings)
    ours = [classifier.chance(vector) >= 0.5 for vector in test.vectors]
    theirs = weka_verdicts(weka, arguments, train, test, folder)
    assert any(theirs), "two learners that accept nothing would agree trivially"
    assert f1(ours, test.labels) == pytest.approx(f1(theirs, test.labels), abs=2)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("counterpart", COUNTERPARTS)
def test_synthetic_vectors(weka, counterpart, seed, tmp_path):
    assert_close_to_weka(weka, counterpart, synthetic(seed), synthetic(seed + 100), tmp_path)


@pytest.mark.parametrize("counterpart", nadeau_turney.LEARNERS)
def test_real_vectors(weka, real, counterpart, tmp_path):
    assert_close_to_weka(weka, counterpart, *real, tmp_path)
