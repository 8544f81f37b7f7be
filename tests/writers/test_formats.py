import csv
import io
import json

import bioc
import pytest
from bioc import biocxml
from hypothesis import given
from hypothesis import strategies as st

from acrolex.records import Document, Pair, Place
from acrolex.writers.ab3p import ab3p_lines
from acrolex.writers.bioc import bioc_lines
from acrolex.writers.delimited import delimited_lines, pair_lines
from acrolex.writers.escaping import printable, spreadsheet_cell
from acrolex.writers.jsonl import document_line
from acrolex.writers.table import table_lines

TEXT = "heart\n rate (HR)"
PAIR = Pair("HR", "heart rate", (13, 15), (0, 11), 0.9)
AWKWARD = st.text(
    st.characters() | st.sampled_from('\0\t\r\n\f\x1b\x85\x9b\u202e\udc80\uffff<&>]",|=')
)


@pytest.mark.parametrize(
    ("anchor", "words", "fields"),
    [
        (Place(page=3), "page 3", {"page": 3}),
        (Place(paragraph=7), "paragraph 7", {"paragraph": 7}),
        (
            Place(line=4, column=1, file="a.tex"),
            "a.tex, line 5",
            {"line": 5, "column": 8, "file": "a.tex"},
        ),
        (Place(), "d", {}),
    ],
)
def test_each_format_gives_the_place_of_the_short_form(anchor, words, fields):
    document = Document("d", TEXT, ((0, anchor),))
    results = [(document, [PAIR])]
    assert list(table_lines(results))[-1].endswith(f"  {words}")
    (pair,) = json.loads(document_line(document, [PAIR]))["pairs"]
    assert {name: pair[name] for name in Place._fields if name in pair} == fields
    (row,) = csv.DictReader(pair_lines(results, ","))
    assert all(row[name] == str(fields.get(name, "")) for name in Place._fields)


def test_csv_has_a_header_and_a_row_for_each_pair():
    assert list(pair_lines([(Document("=a,b", TEXT), [PAIR]), (Document("e", ""), [])], ",")) == [
        "id,short,long,score,short_start,short_end,long_start,long_end,"
        "page,line,column,paragraph,file",
        '"\'=a,b",HR,heart rate,0.9,13,15,0,11,,2,8,,',
    ]


@pytest.mark.parametrize("text", ["=1+1", "+ve", "-OH", "@home", "  =1"])
def test_a_formula_stays_text(text):
    assert spreadsheet_cell(text) == f"'{text}"
    assert spreadsheet_cell(f"a{text}") == f"a{text}"


@given(AWKWARD, st.sampled_from(",\t"))
def test_any_cell_reads_back_from_one_safe_line(text, separator):
    _, line = delimited_lines(("a", "b"), [(text, 1)], separator)
    assert printable(line.replace("\t", "")) == line.replace("\t", "")
    ((cell, number),) = csv.reader([line], delimiter=separator)
    assert cell in (printable(text), f"'{printable(text)}")
    assert not cell.startswith(("=", "+", "-", "@"))
    assert number == "1"


@given(AWKWARD)
def test_bioc_keeps_offsets_after_any_characters(before):
    shift = len(before)
    pair = Pair("HR", "heart rate", (shift + 13, shift + 15), (shift, shift + 11), 0.9)
    xml = "\n".join(bioc_lines([(Document(f"d{before}", before + TEXT), [pair])]))
    assert not set(xml) & set("\r\x1b\x9b\u202e")
    collection = biocxml.load(io.BytesIO(xml.encode()))
    bioc.validate(collection)
    (passage,) = collection.documents[0].passages
    assert passage.text[shift:] == TEXT
    assert all(a == b for a, b in zip(before, passage.text, strict=False) if a.isprintable())
    forms = {each.id: (each.infons["ABBR"], each.text) for each in passage.annotations}
    (relation,) = passage.relations
    assert [(node.role, *forms[node.refid]) for node in relation.nodes] == [
        ("LongForm", "LongForm", "heart\n rate"),
        ("ShortForm", "ShortForm", "HR"),
    ]


def test_bioc_is_written_before_the_next_document_is_read():
    results = iter([(Document("first", TEXT), [PAIR]), (Document("second", ""), [])])
    assert "</passage></document>" in bioc_lines(results)
    assert next(results)[0].id == "second"


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"])
@pytest.mark.parametrize("closed", [True, False])
def test_ab3p_puts_pairs_under_their_line(end, closed):
    text = end.join(["a\tb\x1b", "", "heart rate (HR)", "last"]) + end * closed
    at = text.index("HR")
    pair = Pair("HR", "heart|rate", (at, at + 2), (at - 12, at - 2), 0.98765432)
    assert list(ab3p_lines([(Document("d", text), [pair])])) == [
        "a\tb\\u001b",
        "",
        "heart rate (HR)",
        "  HR|heart\\u007crate|0.987654",
        "last",
    ]
