import pytest

from acrolex.classic.dannells.conditions import is_acronym, is_definition, most_words


@pytest.mark.parametrize("string", ["CT", "vCJD", "USH3", "p53", "5ht", "PET/CT", "IL-2"])
def test_acronyms(string):
    assert is_acronym(string, (), in_parentheses=False)


@pytest.mark.parametrize("string", ["A", "och", "2006", "ABCDEFGHIJK", "USA"])
def test_strings_that_are_no_acronym(string):
    assert not is_acronym(string, {"USA"}, in_parentheses=True)


def test_a_capitalised_word_needs_parentheses():
    assert is_acronym("Hb", (), in_parentheses=True)
    assert not is_acronym("Hb", (), in_parentheses=False)


@pytest.mark.parametrize(("acronym", "words"), [("CT", 4), ("ABCDE", 10), ("ABCDEFG", 12)])
def test_the_limit_on_words(acronym, words):
    assert most_words(acronym) == words
    assert is_definition(" ".join(["cab"] * words), acronym)
    assert not is_definition(" ".join(["cab"] * (words + 1)), acronym)


@pytest.mark.parametrize("string", ["lung", "CELL TYPE", *(f"cell{x} type" for x in ":;?!")])
def test_strings_that_are_no_definition(string):
    assert not is_definition(string, "CT")
