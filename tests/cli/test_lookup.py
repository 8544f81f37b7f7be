import json

import pytest

from acrolex.dictionary import Dictionary
from acrolex.records import Document

TEXTS = {
    "office": "A personal computer (PC) has a keyboard, a screen and software.",
    "home": "Each personal computer (PC) runs software from a disk.",
    "clinic": "Men with prostate cancer (PC) had a biopsy of the tumour.",
    "scan": "We used magnetic resonance imaging (MRI) twice.",
}


@pytest.fixture(autouse=True)
def dictionary(folder):
    with Dictionary("d.db") as opened:
        opened.index(Document(name, text) for name, text in TEXTS.items())


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_senses_come_by_frequency_with_their_sources(acrolex):
    _, _, first, second = acrolex("lookup PC --dictionary d.db").stdout.splitlines()
    assert first.split()[:4] == ["PC", "personal", "computer", "2"]
    assert second.split() == ["PC", "prostate", "cancer", "1", "clinic"]


def test_context_ranks_the_senses(acrolex):
    found = records(acrolex("lookup PC --dictionary d.db --context biopsy,tumour --format jsonl"))
    assert [each["long"] for each in found] == ["prostate cancer", "personal computer"]
    assert found[0]["score"] > found[1]["score"]


def test_a_long_form_finds_its_acronym(acrolex):
    result = acrolex("lookup Prostate-Cancers --dictionary d.db --format synonyms")
    assert result.stdout == "PC, prostate cancer\n"


def test_all_exports_in_the_format_of_the_extension(acrolex, folder):
    acrolex("lookup --all --dictionary d.db -o all.csv")
    header, *rows = (folder / "all.csv").read_text().splitlines()
    assert header.startswith("short,long,")
    assert sorted(row.split(",")[0] for row in rows) == ["MRI", "PC", "PC"]


def test_an_unknown_term_has_status_1(acrolex):
    result = acrolex("lookup XYZ --dictionary d.db", status=1)
    assert (result.stdout, result.stderr) == ("", '"XYZ" is not in d.db.\n')


def test_a_term_that_is_not_unicode_is_just_unknown(acrolex):
    assert "is not in" in acrolex("lookup P\udcffC --dictionary d.db", status=1).stderr


def test_a_missing_dictionary_creates_nothing(refused, folder):
    before = set(folder.iterdir())
    assert "none.db" in refused("lookup PC --dictionary none.db -o out.csv")
    assert set(folder.iterdir()) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--dictionary d.db", "nothing to look up"),
        ("PC --all --dictionary d.db", "leave out"),
        ("--all --context x --dictionary d.db", "leave out"),
        ("--all --dictionary d.db -o d.db", "both an input and the output"),
        ("PC --dictionary scan.txt", "scan.txt"),
    ],
)
def test_bad_arguments_are_refused(refused, arguments, cause):
    assert cause in refused(f"lookup {arguments}")
