import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrolex.errors import AcrolexError
from acrolex.readers.labelled import read_labelled
from acrolex.readers.source import ReadOptions
from acrolex.records import GoldPair, LabelledDocument

TEXT = "Title\n\nheart rate (HR)"
PAIR = {"short": "HR", "long": "heart rate", "short_span": [19, 21], "long_span": [7, 17]}
GOLD = GoldPair("HR", "heart rate", (19, 21), (7, 17))
BIOC_DOCUMENT = """<document><id>d</id>
<passage><offset>0</offset><text>Title</text></passage>
<passage><offset>100</offset><text>heart rate (HR)</text>
<annotation id="S"><location offset="112" length="2"/><text>HR</text></annotation>
<annotation id="L"><location offset="100" length="10"/><text>heart rate</text></annotation>
<relation><node refid="L" role="LongForm"/><node refid="S" role="ShortForm"/></relation>
</passage></document>"""
BIOC = f'<!DOCTYPE collection SYSTEM "BioC.dtd"><collection>{BIOC_DOCUMENT}</collection>'


def line(**fields):
    return json.dumps({"id": "d", "text": TEXT, **fields}) + "\n"


def read(path):
    errors = []
    corpus = read_labelled(path, ReadOptions(on_error=errors.append))
    return corpus.documents, [str(error) for error in errors]


@pytest.mark.parametrize("content", [line(pairs=[PAIR]), BIOC], ids=["jsonl", "bioc"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_both_formats_give_the_same_document(saved, content, encoding):
    path = saved("gold", content.encode(encoding))
    assert read(path) == ((LabelledDocument("d", TEXT, (GOLD,)),), [])


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ({"short": "HR", "long": "heart rate"}, GoldPair("HR", "heart rate")),
        ({**PAIR, "long_span": [7.0, 17.0]}, GOLD),
        ({**PAIR, "long": "rate"}, GoldPair("HR", "rate")),
        ({**PAIR, "long_span": [6, 99]}, GoldPair("HR", "heart rate")),
        ({**PAIR, "long": "h r", "discontinuous": True}, GoldPair("HR", "h r", (19, 21), (7, 17))),
    ],
)
def test_spans_are_kept_only_where_they_hold_the_forms(saved, pair, expected):
    (document,), _ = read(saved("gold", line(pairs=[pair])))
    assert document.pairs == (expected,)


def test_unpaired_spans_give_long_forms(saved):
    corpus = read_labelled(saved("gold", line(short_spans=[[19, 21]], long_spans=[[7, 17]])))
    assert corpus.long_only
    assert corpus.documents[0].pairs == (GoldPair("", "heart rate", None, (7, 17)),)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line(), 'no "pairs"'),
        (line(long_spans=[]), 'no "pairs"'),
        (line(pairs={}), "must be a list"),
        (line(pairs=[["HR", "heart rate"]]), "a pair is a list"),
        (line(pairs=[{"short": "HR"}]), 'lacks its "long"'),
        (line(pairs=[{**PAIR, "long_span": [1]}]), "bad span"),
        ('{"pairs": []}', "--with-text"),
    ],
)
def test_a_badly_labelled_line_is_left_out_and_named(saved, bad, cause):
    documents, (error,) = read(saved("gold", line(pairs=[]) + bad))
    assert len(documents) == 1
    assert "gold:2: " in error
    assert cause in error


@pytest.mark.parametrize(
    ("content", "cause"), [("", "empty"), ("Prose.", "neither"), ("<html/>", "not a BioC")]
)
def test_other_files_are_refused(saved, content, cause):
    with pytest.raises(AcrolexError, match=f"gold: .*{cause}"):
        read(saved("gold", content))


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (BIOC_DOCUMENT.replace('refid="L"', 'refid="X"') + "</collection>", "refid"),
        (BIOC_DOCUMENT.replace('"112"', '"x"') + "</collection>", "whole number"),
        (BIOC_DOCUMENT[:80], "broken XML"),
    ],
    ids=["dangling", "offset", "truncated"],
)
def test_a_bad_bioc_document_does_not_lose_the_others(saved, bad, cause):
    documents, (error,) = read(saved("gold", f"<collection>{BIOC_DOCUMENT}{bad}"))
    assert len(documents) == 1
    assert cause in error


def test_an_external_entity_is_not_followed(saved):
    outside = saved("outside.txt", "outside words").as_uri()
    declared = BIOC.replace('SYSTEM "BioC.dtd"', f'[<!ENTITY e SYSTEM "{outside}">]')
    documents, (error,) = read(saved("gold", declared.replace("Title", "&e;")))
    assert documents == ()
    assert "&e; is not expanded" in error


@given(
    original=st.sampled_from([BIOC, line(pairs=[PAIR]), line(long_spans=[[7, 17]])]),
    data=st.data(),
)
def test_a_damaged_file_is_read_with_true_spans_or_refused_by_name(saved, original, data):
    start = data.draw(st.integers(0, len(original)))
    end = start + data.draw(st.integers(0, 8))
    content = original[:start].encode() + data.draw(st.binary(max_size=3)) + original[end:].encode()
    try:
        documents, errors = read(saved("gold", content))
    except AcrolexError as error:
        documents, errors = (), [str(error)]
    assert all("gold" in error for error in errors)
    for document in documents:
        for pair in document.pairs:
            assert not pair.long_span or pair.long_span[1] <= len(document.text)


def test_a_public_corpus_is_the_same_in_both_formats(corpora):
    bioc, jsonl = (read_labelled(corpora / f"medstract.{end}") for end in ("bioc.xml", "jsonl"))
    assert len(bioc.documents) == 198
    assert bioc.documents == jsonl.documents
