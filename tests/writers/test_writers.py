import json

from hypothesis import given
from hypothesis import strategies as st

from acrolex.records import Candidate, Document, GoldPair, LabelledDocument, Pair
from acrolex.training.scoring import compare
from acrolex.writers.columns import align
from acrolex.writers.evaluation import ScoredFile, evaluation_json, evaluation_table
from acrolex.writers.explanation import explanation_lines
from acrolex.writers.jsonl import document_line
from acrolex.writers.table import table_lines

DOCUMENT = Document("a.txt", "heart\n rate (HR)")
PAIR = Pair("HR", "heart rate", (13, 15), (0, 11), 0.9)
RIVAL = Pair("HR", "rate", (13, 15), (7, 11), 0.06)


def test_the_table_has_a_row_for_each_pair():
    assert list(table_lines([(DOCUMENT, [PAIR]), (DOCUMENT, [])])) == [
        "Short form  Long form   Score  Document  Where",
        "----------  ----------  -----  --------  ------",
        "HR          heart rate   0.90  a.txt     line 2",
    ]


def test_columns_allow_for_wide_characters_and_never_cut_a_late_cell():
    lines = list(align(("a", "b"), [("世界", "x")] + [("y", "x")] * 600 + [("z" * 99, "x")]))
    assert lines[2:4] == ["世界  x", "y     x"]
    assert lines[-1] == "z" * 99 + "  x"


def test_control_characters_are_shown_not_obeyed():
    *_, row = table_lines([(Document("\x1b[2J\n\x9b\u202e\udc80", ""), [PAIR])])
    assert row.endswith(r"\u001b[2J\u000a\u009b\u202e\udc80  line 1")


@given(st.text(st.characters() | st.sampled_from("\x7f\x85\x9b\u2028\udc80\\")))
def test_a_json_line_is_one_safe_line_that_loses_nothing(text):
    line = document_line(Document("d", text), [], with_text=True)
    assert json.loads(line.encode()) == {"id": "d", "text": text, "pairs": []}
    assert line.splitlines() == [line]
    assert not set(line) & set("\x1b\x7f\x9b")


def test_an_explanation_puts_each_letter_under_its_match():
    candidates = [Candidate(PAIR, ((13, 0), (14, 7)), True), Candidate(RIVAL, ((14, 7),), False)]
    assert list(explanation_lines(DOCUMENT, candidates, 0.5)) == [
        "a.txt (threshold 0.5)",
        "",
        "  HR at 13-15: heart rate (HR)",
        "    0.900  accepted  heart rate",
        "                     H     R",
        "    0.060  too low   rate",
        "                     R     unmatched: H",
        "    0.040  (no definition)",
        "",
    ]


def test_an_explanation_says_when_nothing_was_weighed():
    assert "No candidates" in "".join(explanation_lines(DOCUMENT, [], 0.5))


def test_pooling_sums_counts_and_mistakes_come_with_context():
    gold = LabelledDocument("d", DOCUMENT.text, (GoldPair("HR", "Heart rate"),))
    files = [
        ScoredFile("good", [compare(gold, [PAIR])] * 3, long_only=False),
        ScoredFile("bad", [compare(gold, [RIVAL])], long_only=False),
    ]
    report = json.loads(evaluation_json(files, seed=0, errors=True, folds=None))
    assert [file["f1"] for file in report["files"]] == [1, 0]
    assert report["pooled"]["f1"] == 0.75
    assert [(each["kind"], each["long"], each["context"]) for each in report["errors"]] == [
        ("missed", "Heart rate", "heart rate (HR)"),
        ("false", "rate", "heart rate (HR)"),
    ]
    lines = list(evaluation_table(files, seed=0, errors=True))
    assert lines[0] == "missed: HR = Heart rate  [bad, d]"
    assert lines[-1].split()[:8] == ["pooled", "4", "3", "1", "1", "75.0", "75.0", "75.0"]
