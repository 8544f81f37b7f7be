import json


def test_files_are_scored_apart_and_pooled_with_their_errors(acrolex, folder):
    text = (folder / "scan.txt").read_text()
    wrong = {"text": text, "pairs": [{"short": "MRI", "long": "resonance imaging"}]}
    (folder / "wrong.jsonl").write_text(json.dumps(wrong))
    (folder / "unpaired.jsonl").write_text(json.dumps({"text": text, "long_spans": [[8, 34]]}))
    acrolex("evaluate wrong.jsonl unpaired.jsonl --errors -o report.json")
    report = json.loads((folder / "report.json").read_text())
    assert [(file["f1"], file["long_only"]) for file in report["files"]] == [(0, False), (1, True)]
    assert report["pooled"]["f1"] == 0.5
    assert [(error["kind"], error["context"]) for error in report["errors"]] == [
        ("missed", text),
        ("false", text),
    ]


def test_a_bad_file_is_named_and_the_others_are_scored(acrolex):
    result = acrolex("evaluate absent gold.jsonl", status=2)
    assert "absent: no such file" in result.stderr
    assert result.stdout.splitlines()[-1].split()[:2] == ["gold.jsonl", "12"]


def test_folds_score_each_document_once_and_never_the_extra_files(acrolex, folder):
    lines = (folder / "gold.jsonl").read_text().splitlines(keepends=True)
    (folder / "few.jsonl").write_text("".join(lines[:4]))
    result = acrolex("evaluate few.jsonl --folds 2 --also-train gold.jsonl --format json")
    pooled = json.loads(result.stdout)["pooled"]
    assert pooled["documents"] == pooled["right"] + pooled["missed"] == 4
    assert pooled["right"] > 0


def test_impossible_folds_are_refused(refused):
    assert "fewer folds" in refused("evaluate gold.jsonl --folds 13")
    assert "--folds" in refused("evaluate gold.jsonl --also-train gold.jsonl")
