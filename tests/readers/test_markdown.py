import json
import random

import pytest

import acrolex
from acrolex.errors import AcrolexError
from acrolex.readers.markdown import read_markdown
from acrolex.readers.source import ReadOptions, open_source

SAMPLE = """---
title: "Field notes"
layout: hidden
---
# Notes on *birds* #

> - The **World** [Health](https://example.org/hidden "hidden")
>   <b class="hidden">Organization</b>[^1] (WHO) \\* said `so` <https://example.org>.

| a \\| a | a |
|---|---|
| | magnetic _resonance_ imaging<sup>2</sup> (MRI) ![hidden](hidden.png) |

```hidden
central processing unit (CPU)
```

<div>
<!-- hidden --><script>hidden</script>
<abbr title="carbon monoxide">CO</abbr>
</div>

!!! hidden

    A support vector machine (SVM).

[^1]: Flight data recorder (FDR).
*[XYZ]: Hyper Text Markup Language
"""


def read(path):
    with open_source(path) as source:
        (document,) = read_markdown(source, ReadOptions())
    return document


@pytest.fixture
def parse(tmp_path):
    def parse(text):
        path = tmp_path / "notes.md"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read(path)

    return parse


def assert_letters_are_placed(document, text):
    lines = text.split("\n")
    offsets = [at for at, character in enumerate(document.text) if character.isalnum()]
    for at, place in zip(offsets, document.places(offsets), strict=True):
        assert lines[place.line - 1][place.column - 1] == document.text[at], (text, at)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_finds_pairs_through_markup_and_not_in_code(parse, line_end):
    document = parse(SAMPLE.replace("\n", line_end))
    assert {(pair.short, pair.long) for pair in acrolex.extract(document)} == {
        ("WHO", "World Health Organization"),
        ("MRI", "magnetic resonance imaging"),
        ("CO", "carbon monoxide"),
        ("SVM", "support vector machine"),
        ("FDR", "Flight data recorder"),
        ("XYZ", "Hyper Text Markup Language"),
    }
    assert "hidden" not in document.text
    assert_letters_are_placed(document, SAMPLE)


def test_marks_headings_and_code(parse):
    document = parse(SAMPLE)
    assert [(document.text[start:end], kind) for start, end, kind in document.regions] == [
        ("Field notes", "heading"),
        ("Notes on birds", "heading"),
        ("so", "code"),
        ("https://example.org", "code"),
        ("central processing unit (CPU)\n", "code"),
    ]


@pytest.mark.parametrize(
    ("text", "column"),
    [("[a](AB) AB", 9), ("![AB](AB)AB", 10), ("<i id='AB'>AB", 12), ("&amp; AB", 7)],
)
def test_a_word_is_not_placed_in_markup_that_repeats_it(parse, text, column):
    document = parse(text)
    assert document.place(document.text.index("AB")).column == column


def test_abbreviations_in_code_are_not_stated(parse):
    assert not parse("    *[A]: one\n\n```\n*[B]: two\n```\n*[C]:\n").stated


@pytest.mark.parametrize(
    "table",
    [
        "AB | a b\n-|-\nCD | c d",
        "<table><tr>\n <td>AB</td>\n <td>a\nb</td>\n</tr>\n<tr><td>CD</td><td>c d</td></tr>",
    ],
)
def test_cells_are_parted_by_tabs_and_rows_by_line_ends(parse, table):
    assert parse(table).text.strip() == "AB\ta b\nCD\tc d"


def test_a_leading_rule_is_not_front_matter(parse):
    assert "Some prose" in parse("---\nSome prose\n\n---\n").text


def test_deep_nesting_is_an_error(parse):
    with pytest.raises(AcrolexError, match=r"notes\.md: .*nested too deeply"):
        parse(">" * 500 + " text")


def test_random_markup_keeps_places(parse):
    pieces = [
        *"ab*_`[]|\\\t\n\n  é", "**", "~~", "> ", "- ", "1. ", "# ", "](a)", "![", "<b>", "</b>",
        "&amp;", "[^a]", "[^a]: ", "*[a]: ", "\n|-|-|\n", "```", "<div>", "<ab:a>", "\n===\n",
        "!!! a\n", "    ", "{#a}", "\xa0",
    ]  # fmt: skip
    rng = random.Random(1)
    for _ in range(1500):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 25)))
        assert_letters_are_placed(parse(text), text)


def test_damaged_files_raise_only_our_error(parse):
    rng = random.Random(2)
    for _ in range(200):
        data = bytearray(SAMPLE.encode())
        for _ in range(8):
            at = rng.randrange(len(data))
            data[at : at + rng.randrange(6)] = rng.randbytes(rng.randrange(3))
        try:
            document = parse(bytes(data))
        except AcrolexError as error:
            assert "notes.md" in str(error)
        else:
            assert all(end <= len(document.text) for _, end, _ in document.regions)


def test_real_document(corpora):
    path = corpora.parent / "documents" / "fedramp-policy.md"
    expected = json.loads(path.with_name("expected.json").read_text("utf-8"))[path.name]
    document = read(path)
    found = {(pair.short, pair.long) for pair in acrolex.extract(document)}
    assert {tuple(pair) for pair in expected} <= found
    assert_letters_are_placed(document, path.read_text("utf-8"))
