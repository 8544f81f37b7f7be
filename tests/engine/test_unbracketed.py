"""Definitions without brackets, in lists, in coordination and in other languages."""

import pytest

import acrolex


def found(text, **options):
    return [(pair.short, pair.long) for pair in acrolex.Extractor(**options).extract(text)]


@pytest.mark.parametrize(
    "template",
    [
        "Here {short} stands for {long} throughout.",
        "{short} is short for {long}.",
        "In this deed, “{short}” means the {long} of the bay.",
        "We track {long}, abbreviated {short}, by satellite.",
        "We track {long}, also known as {short}.",
        "The {long}, hereinafter referred to as {short}, is logged.",
        "We track {long}, or {short}, by satellite.",
        "We track {short}, or {long}, by satellite.",
        "We track {long} – {short} – by satellite.",
        "Note. {short} = {long}.",
        "It rose ({short}; {long}) in May.",
    ],
)
def test_a_tie_defines(template):
    short, long = "SST", "sea surface temperature"
    assert found(template.format(short=short, long=long)) == [(short, long)]


@pytest.mark.parametrize(
    ("entry", "separator"),
    [
        ("{}, {}", "; "),
        ("{} = {}", "; "),
        ("{}\t{}", "\n"),
        ("{}     {}", "\r\n"),
        ("{}: {}", "\n"),
        ("• {} – {}", "\n"),
        ("| {} | {} |", "\n"),
    ],
)
def test_every_entry_of_a_glossary_counts(entry, separator):
    pairs = [
        ("SST", "sea surface temperature"),
        ("bp", "base pairs"),
        ("QX", "tidal range"),
        ("WS", "wind speed"),
    ]
    assert (
        found("Abbreviations:\n" + separator.join(entry.format(*pair) for pair in pairs)) == pairs
    )


@pytest.mark.parametrize(
    "text",
    [
        "Upper and lower control limits (UCL and LCL) were set.",
        "Upper (UCL) and lower control limits (LCL) were set.",
        "Upper (UCL) and lower (LCL) control limits were set.",
    ],
)
def test_a_shared_head_joins_both_long_forms(text):
    assert found(text) == [("UCL", "Upper control limits"), ("LCL", "lower control limits")]
    assert acrolex.extract(text)[0].long_span == (0, text.index("limits") + 6)


@pytest.mark.parametrize(
    "text",
    [
        "NOTE: close the gate",
        "UNESCO stands for hope.",
        "They met in Portland (ME).",
        "We ran PCR, ELISA and MRI.",
    ],
)
def test_a_look_alike_is_no_pair(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("Hon fick en lungemboli, LE, efter resan.", "LE", "lungemboli"),
        ("Han har Waardenburg typ II (WS2) sedan födseln.", "WS2", "Waardenburg typ II"),
        ("Det är ett fall av kammarflimmer, VF, som kräver vård.", "VF", "kammarflimmer"),
        ("Det står i Statens vattenverks (SVV:s) rapport.", "SVV", "Statens vattenverks"),
        ("Vi mäter medelartärtryck, som förkortas MAT, på alla.", "MAT", "medelartärtryck"),
        ("Det görs med s.k. hjärtrytmanalys, även kallad HRA.", "HRA", "hjärtrytmanalys"),
        (
            "Det skyldes den lave havoverfladetemperatur, forkortet HOT.",
            "HOT",
            "havoverfladetemperatur",
        ),
        (
            "Das Kürzel WSA steht für Wasser- und Schifffahrtsamt.",
            "WSA",
            "Wasser- und Schifffahrtsamt",
        ),
        (
            "Le plan de gestion des risques, ou PGR, est publié.",
            "PGR",
            "plan de gestion des risques",
        ),
        (
            "El Consejo de Aguas del Norte, en adelante CAN, lo aprobó.",
            "CAN",
            "Consejo de Aguas del Norte",
        ),
        ("Raport wydał Główny Urząd Morski (GUM) w maju.", "GUM", "Główny Urząd Morski"),
    ],
)
def test_other_languages(text, short, long):
    assert found(text) == [(short, long)]


def test_a_text_may_change_language():
    english = "The tide is high and the boats are in. " * 60 + "We log wind speed, or WS, here. "
    swedish = "Det är så och det har vi sett. " * 90 + "Vi mäter lufttryck, även kallat LT, här."
    assert found(english + swedish) == [("WS", "wind speed"), ("LT", "lufttryck")]
