import json
from pathlib import Path

import docx
import pytest

DEFINITION = "We used magnetic resonance imaging (MRI) twice.\n"
USE = "Then the MRI was read.\n"


@pytest.fixture(autouse=True)
def chapters(folder):
    Path("one.txt").write_text(DEFINITION)
    Path("two.txt").write_text(f"\n{USE}")


def test_a_finding_has_its_place_and_fails_the_run(acrolex):
    result = acrolex("check two.txt", status=1)
    assert result.stdout == "two.txt:2:10: undefined MRI is never defined\n"


def test_json_lines(acrolex):
    acrolex("check two.txt -o found.jsonl", status=1)
    assert json.loads(Path("found.jsonl").read_text()) == {
        "path": "two.txt",
        "line": 2,
        "column": 10,
        "rule": "undefined",
        "short": "MRI",
        "message": "MRI is never defined",
    }


def test_a_word_file_gives_the_paragraph(acrolex):
    document = docx.Document()
    document.add_paragraph("It began well.")
    document.add_paragraph(USE.strip())
    document.save("paper.docx")
    assert acrolex("check paper.docx", status=1).stdout.startswith("paper.docx:paragraph 2: ")


def test_chapters_count_together_in_the_order_given(acrolex):
    assert len(acrolex("check one.txt two.txt", status=1).stdout.splitlines()) == 2
    assert acrolex("check --together one.txt two.txt").stdout == ""
    late = acrolex("check --together two.txt one.txt", status=1)
    assert late.stdout.startswith("two.txt:2:10: used-before-defined ")


@pytest.mark.parametrize("option", ["--allow EEG,MRI", "--ignore undefined"])
def test_options_silence_a_finding(acrolex, option):
    assert acrolex(f"check {option}", stdin=USE).stdout == ""


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("acrolex.toml", 'allow = ["MRI"]'),
        ("acrolex.toml", "[tool.acrolex]\ntogether = true"),
        ("pyproject.toml", '[tool.acrolex]\nignore = ["undefined", "unused"]'),
    ],
)
def test_settings_are_found_from_a_subfolder(acrolex, monkeypatch, name, settings):
    Path(name).write_text(settings)
    Path("sub").mkdir()
    monkeypatch.chdir("sub")
    assert acrolex("check ../one.txt ../two.txt").stdout == ""


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ('alow = ["MRI"]', "'alow'"),
        ('ignore = ["unsued"]', "'unsued'"),
        ('allow = "MRI"', "list of strings"),
        ("together = 1", "true or false"),
        ("allow = [", "not valid TOML"),
    ],
)
def test_bad_settings_are_named(refused, settings, named):
    Path("acrolex.toml").write_text(settings)
    message = refused("check two.txt")
    assert "acrolex.toml" in message
    assert named in message


def test_an_unknown_rule_is_named(refused):
    assert "'unsued'" in refused("check two.txt --ignore unsued")


def test_the_input_is_never_the_output(refused):
    assert "both an input and the output" in refused("check two.txt -o two.txt")


def test_a_bad_file_outranks_findings_and_hides_none(acrolex):
    assert "undefined MRI" in acrolex("check absent.txt two.txt", status=2).stdout
