import pytest

from acrolex.extractor import Extractor, analyse
from acrolex.records import Document, Pair
from acrolex.usage.checks import check, needs_no_definition

DEFINED = "We used magnetic resonance imaging (MRI) twice. "
USED = "Then the MRI was read. "


def faults(document, **options):
    if isinstance(document, str):
        document = Document("text", document)
    findings = check([(document, analyse(Extractor(), document))], **options)
    return [(finding.rule, finding.span[0]) for finding in findings]


@pytest.mark.parametrize(
    ("text", "rule", "find"),
    [
        (USED * 2, "undefined", str.index),
        (USED * 2 + DEFINED, "used-before-defined", str.index),
        (DEFINED + USED + DEFINED, "redefined", str.rindex),
        (DEFINED + USED + "The mean rainfall index (MRI) rose.", "conflicting", str.rindex),
        (DEFINED, "unused", str.index),
    ],
)
def test_each_rule_is_reported_once_at_its_place(text, rule, find):
    assert faults(text) == [(rule, find(text, "MRI"))]
    assert faults(text, ignore=[rule]) == []
    assert faults(text, allow=["MRIs"]) == []


@pytest.mark.parametrize(
    "text",
    [
        DEFINED + "Both MRIs were read.",
        f"Abstract\n\n{DEFINED}\n\nThe study began.\n\n{DEFINED}{USED}",
        f"A title\n\n{DEFINED}\n\nIntroduction\n\n{DEFINED}{USED}",
        f"Results\n{DEFINED}\nConclusions\nIt works.\n\n{DEFINED}{USED * 9}",
        f"{DEFINED}{USED}\n\nFigure 1. {DEFINED}",
        f"{DEFINED}{USED}\n\nAbbreviations\n\nMRI: magnetic resonance imaging\n",
        f"{USED}\n\nAbbreviations\n\nMRI: magnetic resonance imaging\n",
    ],
)
def test_good_practice_is_no_fault(text):
    assert faults(text) == []


def test_a_declared_acronym_may_come_last():
    text = f"{USED}We say MRI for magnetic resonance imaging here."
    short, long = text.rindex("MRI"), text.index("magnetic")
    pair = Pair("MRI", text[long : long + 26], (short, short + 3), (long, long + 26), 1.0)
    assert faults(Document("text", text, stated=(pair,))) == []


@pytest.mark.parametrize("kind", ["code", "references", "heading"])
def test_only_prose_needs_definitions(kind):
    assert faults(Document("text", USED, regions=((0, len(USED), kind),))) == []


@pytest.mark.parametrize(
    "text",
    [
        "Send the PDFs to the U.S. office.",
        "See https://example.org/MRI for more.",
        "It runs at 3 GHz with 16 GB free.",
        "Both BRCA1 and TRα were expressed.",
        "Call the toXML method.",
        "As Figure 3A and Section IIB show.",
        "It follows RFC 2251 and 14 CFR part 39.",
        "This was shown before [ABC].",
        "The kit came from QX Instruments (Madison, WI).",
        'The lamp shows "INOP" until the INOP state ends.',
        "Three genes (APOB, IRBP and others) were read by a tool called ZORP.",
        "Home\n\nNIH\n\nHelp",
        "Author contributions\n\nAB and XY wrote the text.",
        "The north (N) side is cold.",
    ],
)
def test_lookalikes_are_not_reported(text):
    assert faults(text) == []


def test_a_lookalike_does_not_hide_a_plain_use():
    text = "It follows RFC 2251. Every RFC is public."
    assert faults(text) == [("undefined", text.rindex("RFC"))]


def test_well_known_acronyms_keep_their_case():
    assert needs_no_definition("PDFs")
    assert not needs_no_definition("pdf")
    assert not needs_no_definition("MRI")
