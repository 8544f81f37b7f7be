"""The memory-based learners predict what TiMBL predicts from the same vectors."""

import random
import subprocess

import pytest

from acrolex.classic import dannells, learners
from acrolex.classic.dannells.training import unlabelled_vectors
from acrolex.classic.dataset import Dataset
from acrolex.classic.export import timbl_lines
from acrolex.classic.learners.tribl import DEFAULT_OFFSET
from acrolex.classic.learners.weighting import WEIGHTINGS
from acrolex.readers.labelled import read_labelled

ALGORITHM_FLAGS = {
    "ib1": ["-a", "IB1"],
    "igtree": ["-a", "IGTREE"],
    "tribl": ["-a", "TRIBL", "-q", str(DEFAULT_OFFSET)],
    "tribl2": ["-a", "TRIBL2"],
}
WEIGHTING_FLAGS = {
    "none": "nw",
    "information-gain": "ig",
    "gain-ratio": "gr",
    "chi-square": "x2",
    "shared-variance": "sv",
}


def split(dataset, folder):
    """Four vectors in five for training and the rest for testing, also as TiMBL's files."""
    rows = list(zip(dataset.vectors, dataset.labels, strict=True))
    random.Random(0).shuffle(rows)
    cut = len(rows) * 4 // 5
    parts = []
    for name, chosen in ("train", rows[:cut]), ("test", rows[cut:]):
        part = Dataset(dataset.features, *zip(*chosen, strict=True))
        lines = (line.rstrip("\n") + "\n" for line in timbl_lines(part))
        (folder / name).write_text("".join(lines))
        parts.append(part)
    return *parts, folder


def noisy_dataset(seed, sizes, bias):
    """Skewed values and noisy labels, so that ties, duplicates and unseen values are common."""
    rng = random.Random(seed)
    vectors = [tuple(int(size * rng.random() ** 3) for size in sizes) for _ in range(1500)]
    labels = [
        vector[1] + (vector[3] % 2) - (vector[4] > 1) + rng.gauss(bias, 1) > 0.5
        for vector in vectors
    ]
    return Dataset(tuple(f"feature_{n}" for n in range(len(sizes))), vectors, labels)


@pytest.fixture(scope="module")
def sparse(tmp_path_factory):
    dataset = noisy_dataset(1, (2, 2, 5, 8, 60, 4, 50, 7, 5, 300), bias=-0.2)
    return split(dataset, tmp_path_factory.mktemp("sparse"))


@pytest.fixture(scope="module")
def dense(tmp_path_factory):
    dataset = noisy_dataset(2, (2, 2, 3, 4, 5, 2, 3, 1, 2, 3), bias=0.4)
    return split(dataset, tmp_path_factory.mktemp("dense"))


@pytest.fixture(scope="module")
def swedish(corpora, tmp_path_factory):
    """Labelled by the rules, as in the paper: against gold, nearly all are true pairs."""
    text = (corpora / "swedish-unlabelled.txt").read_text(encoding="utf-8")
    dataset = unlabelled_vectors(text.splitlines())
    return split(dataset, tmp_path_factory.mktemp("swedish"))


@pytest.fixture(scope="module")
def english(corpora, tmp_path_factory):
    files = [corpora / f"{name}.jsonl" for name in ("ab3p", "bioadi", "schwartz-hearst")]
    documents = [document for file in files for document in read_labelled(file).documents]
    dataset, _ = dannells.vectors(documents)
    return split(dataset, tmp_path_factory.mktemp("english"))


@pytest.mark.parametrize("k", [1, 3])
@pytest.mark.parametrize("weighting", WEIGHTINGS)
@pytest.mark.parametrize("learner", ALGORITHM_FLAGS)
@pytest.mark.parametrize("vectors", ["sparse", "dense", "swedish", "english"])
def test_predictions_agree_with_timbl(timbl, request, vectors, learner, weighting, k):
    train, test, folder = request.getfixturevalue(vectors)
    output = folder / f"{learner}-{weighting}-{k}"
    # TiMBL refuses any other k for IGTREE; ours must ignore it.
    their_k = 1 if learner == "igtree" else k
    flags = [*ALGORITHM_FLAGS[learner], "-w", WEIGHTING_FLAGS[weighting], "-k", str(their_k)]
    command = [timbl, "-f", "train", "-t", "test", "-o", output.name, *flags]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    theirs = [line.endswith("+") for line in output.read_text().splitlines()]

    classifier = learners.fit(learner, train, k=k, weighting=weighting)
    ours = [classifier.chance(vector) >= 0.5 for vector in test.vectors]

    agreed = sum(our == their for our, their in zip(ours, theirs, strict=True))
    print(f"{vectors} {learner} {weighting} k={k}: {agreed} of {len(ours)} agree")
    assert agreed >= 0.99 * len(ours)
