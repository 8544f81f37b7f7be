import random

import pytest

import acrolex
from acrolex.errors import AcrolexError
from acrolex.readers.html import read_html
from acrolex.readers.source import ReadOptions, open_source

PAGE = """<!DOCTYPE html><title>Tab</title><script>
let a = "<p>no</p>";</script>
<h1>Methods</h1><!-- a
comment --><p hidden>no</p><p>A <em>hid</em>den <a
href="x">Markov</a> model<sup><a href="#1">[1]</a></sup>
(HMM) in <code>C</code><span style="display: none">no</span>.
<table><tr><td><p>CI</p><td><p>confidence interval</p><tr><td>OR<td>odds ratio</table>
<ol class="references"><li>Cited</ol></html>After"""


def read(path, **options):
    with open_source(path) as source:
        (document,) = read_html(source, ReadOptions(**options))
    return document


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_places_and_regions(saved, line_end):
    document = read(saved("a.html", PAGE.replace("\n", line_end)))
    text = document.text
    assert text == (
        "Methods\n\nA hidden Markov model (HMM) in C.\n\n"
        "CI\tconfidence interval\nOR\todds ratio\n\nCited\n\nAfter"
    )
    lines = [document.place(text.index(word)).line for word in ("hidden", "Markov", "HMM", "OR")]
    assert lines == [4, 5, 6, 7]
    regions = [(text[start:end], kind) for start, end, kind in document.regions]
    assert regions == [("Methods", "heading"), ("C", "code"), ("Cited", "references")]


TB = '<abbr title="tuberculosis">TB</abbr>'


@pytest.mark.parametrize(
    ("page", "text"),
    [
        (f"{TB} and {TB}", "TB (tuberculosis) and TB"),
        (f"Tuberculosis ({TB})", "Tuberculosis (TB)"),
        (f"latent {TB} infection (LTBI)", "latent TB infection (LTBI)\n\nTB (tuberculosis)"),
        (
            "<dl><dt>TB:<dd><p>tuberculosis<dt>Colour<dd>deep dark red<dt>PMID<dd>123456</dl>",
            "TB:\ttuberculosis\nColour\tdeep dark red\nPMID\t123456",
        ),
    ],
)
def test_stated_once(saved, page, text):
    document = read(saved("a.html", page))
    assert document.text == text
    assert [(pair.short, pair.long.lower()) for pair in document.stated] == [("TB", "tuberculosis")]


@pytest.mark.parametrize(
    ("head", "text", "encoding", "option"),
    [
        ("", "Växjö å", "utf-8", None),
        ("", "Växjö å", "utf-16", None),
        ("", "Växjö å", "cp1252", None),
        ("<meta charset=utf-8>", "Växjö å", "cp1252", None),
        ("<meta charset=nonsense>", "Växjö å", "cp1252", None),
        ("<meta charset=iso-8859-1>", "Växjö å", "utf-8", None),
        ("<meta charset=iso-8859-1>", "“Växjö”", "cp1252", None),
        ('<?xml version="1.0" encoding="iso-8859-2"?>', "Łódź", "iso-8859-2", None),
        ('<meta content="text/html; charset=koi8-r">', "мир", "koi8-r", None),
        ("<meta charset=koi8-r>", "Växjö", "mac-roman", "mac-roman"),
    ],
)
def test_encodings(saved, head, text, encoding, option):
    path = saved("a.html", f"{head}<p>{text}</p>".encode(encoding))
    assert read(path, encoding=option).text == text


def test_empty_long_and_deep_pages(saved):
    assert read(saved("a.html", "")).text == ""
    assert read(saved("a.html", "<p>a</p>\n" * 70_000)).anchors[-1][1].line == 70_000
    with pytest.raises(AcrolexError, match="nested too deeply"):
        read(saved("a.html", "<div>" * 5000 + "lost"))


def test_mutations_raise_only_our_error(saved):
    chance = random.Random(1)
    pieces = [
        b"<",
        b"&#0;",
        b"&#1;",
        b"&#xD800;",
        b"\xff",
        b"\0",
        b"<dl><dt>",
        b"<dd>",
        TB.encode(),
    ]
    opened = 0
    for _ in range(500):
        data = bytearray(PAGE.encode())
        for _ in range(chance.randint(1, 8)):
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(9)] = chance.choice([*pieces, chance.randbytes(2)])
        try:
            acrolex.extract(read(saved("bad.html", bytes(data))))
            opened += 1
        except AcrolexError as error:
            assert "bad.html" in str(error)
    assert opened > 250


def test_real_article(corpora):
    document = read(corpora.parent / "documents" / "PMC8885717.html")
    assert {"NLP", "IAO", "GWAS", "NER"} <= {pair.short for pair in acrolex.extract(document)}
