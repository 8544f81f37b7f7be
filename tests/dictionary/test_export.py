import csv
import json
import re
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrolex.dictionary import Dictionary
from acrolex.dictionary.export import export_lines
from acrolex.dictionary.sense import Sense
from acrolex.errors import AcrolexError

FORMATS = ["table", "jsonl", "csv", "synonyms"]


def sense(short="PC", long="personal computer", **fields):
    return Sense(short, long, **{"count": 2, "curated": False, "sources": ("a", "b"), **fields})


def solr_terms(line):
    """Read one line of equivalent synonyms, which must be neither a comment nor a mapping."""
    assert not line.startswith("#")
    terms = [""]
    for token in re.findall(r"\\.|=>|.", line):
        assert token != "=>"
        if token == ",":
            terms.append("")
        else:
            terms[-1] += token[-1]
    return [term.strip() for term in terms]


def test_csv_and_jsonl_have_the_same_fields():
    senses = [sense(curated=True, score=0.5)]
    assert list(export_lines(senses, "csv")) == [
        "short,long,count,curated,score,sources",
        "PC,personal computer,2,true,0.5,a; b",
    ]
    assert json.loads(*export_lines(senses, "jsonl")) == {
        "short": "PC",
        "long": "personal computer",
        "count": 2,
        "curated": True,
        "score": 0.5,
        "sources": ["a", "b"],
    }


def test_the_table_has_scores_only_when_ranked():
    assert "Score" not in next(export_lines([sense()], "table"))
    header, _, row = export_lines([sense(score=0.25, curated=True)], "table")
    assert "Score" in header
    assert row.endswith("0.25  (glossary), a, b")


def test_formulas_stay_text_in_csv():
    _, row = csv.reader(export_lines([sense("=A1", '+1, "x"', sources=("@id",))], "csv"))
    assert [row[0], row[1], row[-1]] == ["'=A1", '\'+1, "x"', "'@id"]


@pytest.mark.parametrize("format", FORMATS)
def test_no_control_character_is_written(format):
    text = "a\x1b[2J\n\r\u2028\u202e\ud800b"
    lines = list(export_lines([sense(text, text, sources=(text,))], format))
    assert lines
    assert all(line.isprintable() for line in lines)


@pytest.mark.parametrize("format", FORMATS)
def test_senses_are_streamed(format):
    endless = (sense(f"P{number}") for number in count())
    assert "P" in list(islice(export_lines(endless, format), 5))[-1]


forms = st.text("a#,=>\\ \n").filter(lambda text: "a" in text)


@settings(derandomize=True)
@given(forms, forms)
def test_synonyms_read_back_as_the_two_forms(short, long):
    (line,) = export_lines([sense(short, long)], "synonyms")
    assert solr_terms(line) == [" ".join(short.split()), " ".join(long.split())]


def test_synonyms_keep_meanings_apart_and_leave_out_bare_symbols():
    senses = [sense(), sense("%", "per cent"), sense(long="prostate cancer")]
    lines = export_lines(senses, "synonyms")
    assert list(lines) == ["PC, personal computer", "PC, prostate cancer"]


@pytest.fixture
def dictionary(tmp_path):
    with Dictionary(tmp_path / "senses.db") as opened:
        opened.index(["We used magnetic resonance imaging (MRI) twice."])
        yield opened


def test_export_takes_the_format_from_the_extension_unless_told(dictionary, tmp_path):
    file = tmp_path / "out.txt"
    dictionary.export(file)
    assert file.read_text() == "MRI, magnetic resonance imaging\n"
    dictionary.export(file, format="jsonl")
    assert json.loads(file.read_text())["count"] == 1


@pytest.mark.parametrize(("format", "cause"), [(None, "implies no format"), ("xml", "unknown")])
def test_export_without_a_known_format_writes_nothing(dictionary, tmp_path, format, cause):
    with pytest.raises(AcrolexError, match=cause):
        dictionary.export(tmp_path / "out.xml", format)
    assert not (tmp_path / "out.xml").exists()


def test_export_never_replaces_the_dictionary(dictionary, tmp_path):
    with pytest.raises(AcrolexError, match="is the dictionary"):
        dictionary.export(tmp_path / "senses.db", "csv")
    assert (tmp_path / "senses.db").read_bytes().startswith(b"SQLite")
