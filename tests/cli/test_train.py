import json

import pytest


@pytest.mark.parametrize("start", ["", "--from-scratch"])
def test_a_trained_model_extracts_and_is_the_same_for_a_seed(acrolex, folder, start):
    for name in ("first.json", "second.json"):
        result = acrolex(f"train gold.jsonl -o {name} --seed 3 {start}")
        assert "12 documents with 12 gold pairs" in result.stderr
    assert (folder / "first.json").read_bytes() == (folder / "second.json").read_bytes()
    assert "magnetic resonance imaging" in acrolex("extract scan.txt --model first.json").stdout


def test_pairs_out_of_reach_are_listed(acrolex, folder):
    pair = {"short": "XQ", "long": "absent words"}
    (folder / "far.jsonl").write_text(json.dumps({"id": "far", "text": "XQ.", "pairs": [pair]}))
    lines = acrolex("train gold.jsonl far.jsonl -o model.json").stdout.splitlines()
    assert lines[0] == "No candidate reached 1 gold pair:"
    assert lines[-1].split() == ["XQ", "absent", "words", "far"]


def test_a_bad_file_is_named_and_the_others_are_trained_on(acrolex, folder):
    assert "absent: " in acrolex("train absent gold.jsonl -o model.json", status=2).stderr
    assert (folder / "model.json").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("gold.jsonl -o gold.jsonl", "both an input"),
        ("scan.txt -o model.json", "neither"),
        ("unpaired.jsonl -o model.json", "unpaired spans"),
        ("gold.jsonl -o model.json --from-scratch --model other.json", "give one"),
    ],
)
def test_a_refusal_writes_no_model(refused, folder, arguments, cause):
    (folder / "unpaired.jsonl").write_text('{"text": "a b", "long_spans": [[0, 3]]}')
    assert cause in refused(f"train {arguments}")
    assert not (folder / "model.json").exists()
