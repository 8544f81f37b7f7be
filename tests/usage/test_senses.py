import pytest

import acrolex


@pytest.fixture
def path(tmp_path):
    with acrolex.Dictionary(tmp_path / "senses.db") as dictionary:
        dictionary.add_glossary([("HR", "human resources")])
    return tmp_path / "senses.db"


def meanings(text, dictionary):
    return [(each.long, each.origin) for each in acrolex.resolve(text, dictionary=dictionary)]


def test_only_a_listed_acronym_gets_a_sense(path):
    assert meanings("Ask HR about the QXZ.", path) == [
        ("human resources", "dictionary"),
        (None, "unknown"),
    ]


def test_a_definition_in_the_document_wins(path):
    assert meanings("The heart rate (HR) rose; HR fell.", path) == 2 * [("heart rate", "defined")]


def test_a_missing_dictionary_is_not_created(tmp_path):
    with pytest.raises(acrolex.AcrolexError, match="absent"):
        acrolex.resolve("Ask HR.", dictionary=tmp_path / "absent.db")
    assert not list(tmp_path.iterdir())


def test_a_listed_acronym_may_also_be_a_word(tmp_path):
    with acrolex.Dictionary(tmp_path / "senses.db") as dictionary:
        dictionary.add_glossary([("FISH", "fluorescence in situ hybridisation")])
        assert [origin for _, origin in meanings("We ran FISH on the fish.", dictionary)] == [
            "dictionary"
        ]
