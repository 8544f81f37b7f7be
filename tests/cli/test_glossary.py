import docx
import openpyxl
import pytest


def test_markdown_is_the_default(acrolex):
    rows = acrolex("glossary scan.txt").stdout.splitlines()
    assert rows[2:] == ["| MRI | magnetic resonance imaging | 1 | scan.txt | line 1 |  |"]


def test_the_extension_chooses_the_format(acrolex, folder):
    for suffix in ("csv", "tex", "xlsx", "docx"):
        acrolex(f"glossary scan.txt -o out.{suffix}")
    assert "\nMRI,magnetic resonance imaging,1,,scan.txt," in (folder / "out.csv").read_text()
    assert (folder / "out.tex").read_text().startswith(r"\newacronym{mri}{MRI}{magnetic")
    assert openpyxl.load_workbook("out.xlsx").active["A2"].value == "MRI"
    assert docx.Document("out.docx").tables[0].cell(1, 0).text == "MRI"


@pytest.mark.parametrize("options", ["--format xlsx", "--format docx -o -"])
def test_binary_formats_need_a_file(refused, options):
    assert "name a file" in refused(f"glossary scan.txt {options}")


def test_an_input_is_never_the_output(refused):
    assert "both an input and the output" in refused("glossary scan.txt -o scan.txt")


def test_an_unreadable_input_loses_neither_the_others_nor_an_earlier_glossary(acrolex, folder):
    acrolex("glossary missing.txt scan.txt -o out.md", status=2)
    acrolex("glossary missing.txt -o out.md", status=2)
    assert "MRI" in (folder / "out.md").read_text()
