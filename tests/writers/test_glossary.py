import csv
import string
import subprocess
from io import BytesIO

import docx
import openpyxl
import pypdfium2
import pytest
from markdown_it import MarkdownIt

from acrolex.errors import AcrolexError
from acrolex.records import Place
from acrolex.usage.glossary import Entry
from acrolex.writers.glossary import HEADER, csv_lines, markdown_lines
from acrolex.writers.glossary_docx import docx_bytes
from acrolex.writers.glossary_latex import latex_lines
from acrolex.writers.glossary_xlsx import xlsx_bytes

AWKWARD = [
    "=1+1",
    "{=1+1}",
    "<r>a & b</r>",
    "_x0041_",
    "https://example.org",
    r"a\|b | *c* `d` [e](f) <b>g</b> &amp; ~~h~~",
    r"}\undefinedcommand{ 5% ^^41",
    string.punctuation,
]


def entry(short, long, *, conflict=False):
    return Entry(short, long, 2, "a.txt", Place(line=3), conflict, long is None)


ENTRIES = [entry(text, text) for text in AWKWARD] + [entry("A\x00\uffff", "b\nc\ud800")]
SHOWN = [(text, text) for text in AWKWARD] + [("A\\u0000\ufffd", "b\\u000ac\\ud800")]


def test_markdown_renders_as_the_same_text():
    tokens = MarkdownIt("js-default", {"html": True}).parse("\n".join(markdown_lines(ENTRIES)))
    cells = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for cell in cells for child in cell} == {"text"}
    texts = ["".join(child.content for child in cell) for cell in cells]
    assert list(zip(texts[6::6], texts[7::6], strict=True)) == SHOWN


def test_csv_holds_no_formula():
    (row,) = csv.DictReader(csv_lines([entry("=1+1", None)]))
    assert (row["short"], row["long"], row["flag"], row["line"]) == ("'=1+1", "", "undefined", "3")


def test_xlsx_cells_are_text_and_counts_are_numbers():
    _, *rows = openpyxl.load_workbook(BytesIO(xlsx_bytes(ENTRIES))).active.rows
    assert [(row[0].value, row[1].value) for row in rows] == SHOWN
    assert {(row[1].data_type, row[1].hyperlink, row[2].value) for row in rows} == {("s", None, 2)}


def test_xlsx_refuses_what_it_would_cut_short():
    with pytest.raises(AcrolexError, match="use csv"):
        xlsx_bytes([entry("A", "a" * 40_000)])


def test_word_table_holds_the_same_text():
    (table,) = docx.Document(BytesIO(docx_bytes(ENTRIES))).tables
    header, *rows = [tuple(cell.text for cell in row.cells) for row in table.rows]
    assert header == HEADER
    assert [row[:2] for row in rows] == SHOWN


def test_latex_keys_are_distinct_and_flags_are_comments():
    entries = [entry("PC", "a", conflict=True), entry("P.C.", "b"), entry("XY", None)]
    assert list(latex_lines(entries)) == [
        r"\newacronym{pc}{PC}{a} % conflict: PC (a.txt, line 3)",
        r"\newacronym{pc-2}{P.C.}{b}",
        "% undefined: XY (a.txt, line 3)",
    ]


def test_latex_compiles_and_prints_the_text(pdflatex, tmp_path):
    blocks = [*range(0xA0, 0x460), *range(0x1E00, 0x1F00), *range(0x2000, 0x2200)]
    scripts = ["".join(map(chr, blocks[at : at + 40])) for at in range(0, len(blocks), 40)]
    entries = [
        *ENTRIES,
        *(entry(text[:3], " ".join(text)) for text in scripts),
        entry("TNF-α", "factor 漢"),
        entry("MRI", "R&D at 5% -- more"),
        entry("X\n\\undefinedcommand", None),
    ]
    (tmp_path / "acronyms.tex").write_text("\n".join(latex_lines(entries)), encoding="utf-8")
    (tmp_path / "main.tex").write_text(
        r"\documentclass{article}\usepackage[acronym]{glossaries}\makenoidxglossaries"
        r"\input{acronyms}\begin{document}\gls{mri}\par\Gls{tnfalpha}\glsaddall"
        r"\printnoidxglossary[type=acronym]\end{document}"
    )
    for _ in range(2):
        result = subprocess.run(
            [pdflatex, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "main"],
            cwd=tmp_path,
            capture_output=True,
        )
        assert result.returncode == 0, result.stdout[-1000:].decode(errors="replace")
    pages = pypdfium2.PdfDocument(tmp_path / "main.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert "R&D at 5% -- more (MRI)" in text
    assert "Factor [U+6F22] (TNF-α)" in text
    assert "undefinedcommand{ 5%" in text
