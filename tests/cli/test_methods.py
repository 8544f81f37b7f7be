"""The published methods, through the commands that they share with the default one."""

import json
import pickle

import pytest

from acrolex import Extractor

RAW = "".join(
    f"Vi mätte {long} ({short}) i går. Sedan föll {short} hos alla. Hon skrev ett brev (XYZ).\n"
    for short, long in [
        ("BT", "blod tryck"),
        ("HF", "hjärt frekvens"),
        ("CNS", "centrala nerv systemet"),
    ]
)


def shorts(result):
    return [pair["short"] for pair in json.loads(result.stdout)["pairs"]]


@pytest.fixture
def mixed(folder):
    """Adds to gold.jsonl candidates that are not pairs."""
    with open("gold.jsonl", "a") as gold:
        for word in ["many", "more", "most", "mild", "minor", "major", "modest"]:
            text = f"Then {word} rather idle staff saw the MRI scan."
            print(json.dumps({"text": text, "pairs": []}), file=gold)


@pytest.mark.parametrize("method", ["schwartz-hearst", "nadeau-turney", "dannells"])
def test_each_method_needs_no_training(acrolex, method):
    assert shorts(acrolex(f"extract scan.txt --method {method} --format jsonl")) == ["MRI"]
    assert "accepted" in acrolex(f"extract scan.txt --method {method} --explain").stdout
    copy = pickle.loads(pickle.dumps(Extractor(method=method)))
    assert [pair.short for pair in copy.extract("We used magnetic resonance imaging (MRI).")] == [
        "MRI"
    ]


@pytest.mark.parametrize("learner", ["oner", "part"])
def test_a_rule_learner_prints_rules_and_exports_vectors(acrolex, folder, mixed, learner):
    trained = acrolex(
        f"train gold.jsonl --method nadeau-turney --learner {learner} -o m.json --export v.arff"
    )
    assert len(trained.stdout.splitlines()) > 2
    assert (folder / "v.arff").read_text().count("@attribute") == 18
    assert shorts(
        acrolex("extract scan.txt --method nadeau-turney --model m.json --format jsonl")
    ) == ["MRI"]


def test_dannells_trains_on_raw_text(acrolex, folder):
    (folder / "raw.txt").write_text(RAW, "utf-8")
    acrolex(
        "train --method dannells --unlabelled raw.txt --learner ib1 "
        "--weighting none -o m.json --export v.data"
    )
    assert {line.split()[10] for line in (folder / "v.data").read_text().splitlines()} == {"+", "-"}
    assert "CNS" in shorts(
        acrolex("extract raw.txt --method dannells --model m.json --format jsonl")
    )


def test_the_reject_list_can_be_replaced(acrolex, folder):
    (folder / "reject.txt").write_text("# ours\nCT, MRI\n")
    assert (
        shorts(acrolex("extract scan.txt --method dannells --reject reject.txt --format jsonl"))
        == []
    )


def test_a_published_method_cross_validates(acrolex, mixed):
    result = acrolex(
        "evaluate gold.jsonl --method nadeau-turney --learner part --folds 2 --format json"
    )
    assert json.loads(result.stdout)["pooled"]["recall"] > 0.5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("extract scan.txt --method other", "learned, schwartz-hearst, nadeau-turney, dannells"),
        ("extract scan.txt --forward", "dannells"),
        ("train gold.jsonl -o m.json --method nadeau-turney --learner ib1", "svm"),
        ("train gold.jsonl -o m.json --method dannells --weighting other", "gain-ratio"),
        ("train gold.jsonl -o m.json --method dannells", "one class only"),
        ("train gold.jsonl -o m.json --method schwartz-hearst", "cannot be trained"),
        ("train gold.jsonl -o m.json --learner svm", "--learner"),
        ("train -o m.json", "nothing to train on"),
    ],
)
def test_wrong_usage_says_what_is_valid(refused, arguments, message):
    assert message in refused(arguments)
