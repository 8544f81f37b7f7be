import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrolex.classic import learners, schwartz_hearst
from acrolex.classic.dannells import FEATURES, LEARNERS, Finder, vectors
from acrolex.engine.cleaning import clean
from acrolex.errors import AcrolexError
from acrolex.readers.labelled import read_labelled
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.scoring import compare, total


def found(text, model=None, **options):
    return [(pair.short, pair.long) for pair in Finder(model, **options).extract(text, 0.5)]


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("Vi mätte högt blodtryck (BT) igen.", "BT", "blodtryck"),
        ("Vi tog ett EKG (elektrokardiogram) igen.", "EKG", "elektrokardiogram"),
        ("Hon fick en urinvägsinfektion, UVI, igen.", "UVI", "urinvägsinfektion"),
        ("Vi valde KBT – kognitiv beteendeterapi.", "KBT", "kognitiv beteendeterapi"),
        ("The mean cell volume is written MCV here.", "MCV", "mean cell volume"),
        ("MCV stands for the mean cell volume of blood.", "MCV", "mean cell volume"),
        ("We saw Usher syndrome (US3).", "US3", "Usher syndrome"),
        ("En urinvägs-\ninfektion (UVI).", "UVI", "urinvägsinfektion"),
        ("İİ İ: mean cell volume (MCV).", "MCV", "mean cell volume"),
    ],
)
def test_pairs_with_and_without_parentheses(text, short, long):
    assert found(text) == [(short, long)]


@pytest.mark.parametrize(
    "text",
    [
        "Hon fick kammarflimmer (VF).",
        "The mean: cell volume (MCV).",
        "THE MEAN CELL VOLUME (MCV).",
        "We took the mean cell volume. Then MCV rose.",
        "A mean cell volume\n\nMCV rose.",
        "",
    ],
)
def test_texts_without_a_pair(text):
    assert found(text) == []


def test_the_window_is_four_words_a_letter():
    assert found("mean cell volume " + "x " * 9 + "MCV") == [("MCV", "mean cell volume")]
    assert found("mean cell volume " + "x " * 10 + "MCV") == []


def test_a_reject_list_replaces_the_default():
    text = "The European Union (EU) and its single market (SM)."
    assert found(text) == [("SM", "single market")]
    assert found(text, reject=["SM"]) == [("EU", "European Union")]
    assert len(found(text, reject=[])) == 2


def test_one_string_is_no_reject_list():
    with pytest.raises(AcrolexError, match="list of words"):
        Finder(None, reject="EU")


def test_forward_search_finds_a_definition_whose_end_is_unmarked():
    text = "Vi tog ett EKG (elektrokardiogram i vila"
    assert found(text) == []
    assert found(text, forward=True) == [("EKG", "elektrokardiogram")]


def test_explain_shows_the_matched_letters_and_the_refused_candidates():
    accepted, refused = Finder(None).explain("red cell (RC), kammarflimmer (VF)", 0.0)
    assert (accepted.accepted, accepted.pair.score) == (True, 1.0)
    assert accepted.matches == ((10, 0), (11, 4))
    assert (refused.accepted, refused.pair.score, refused.pair.short) == (False, 0.0, "VF")


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_trained_learner_filters_the_rules(learner):
    text = "A red cell (RC) is rare. The mean cell volume is written MCV here."
    dataset, _ = vectors([LabelledDocument("a", text, (GoldPair("RC", "red cell"),))] * 3)
    model = learners.to_model("dannells", learner, FEATURES, learners.fit(learner, dataset))
    assert found(text) == [("RC", "red cell"), ("MCV", "mean cell volume")]
    assert found(text, model) == [("RC", "red cell")]


PIECES = [*"()[],.:-/ \n\xad\u200b\u0301\ud800İßΣﬁ_", "AB", "AB", "a1", " alpha", " beta", " ("]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.booleans())
def test_spans_are_true_and_in_order(text, forward):
    text += " alpha beta (AB)"
    pairs = [each.pair for each in Finder(None, forward=forward).explain(text, 0.5)]
    assert pairs
    assert pairs == sorted(pairs, key=lambda pair: pair.short_span)
    for pair in pairs:
        assert pair.short == clean(text[slice(*pair.short_span)])
        assert pair.long == clean(text[slice(*pair.long_span)], pair.short)
        assert pair.long_span[1] <= pair.short_span[0] or pair.short_span[1] <= pair.long_span[0]


def test_the_rules_load_no_third_party_library():
    program = (
        "import sys; before = set(sys.modules); from acrolex.classic.dannells import Finder;"
        "assert Finder(None).extract('red cell (RC)', 0.5);"
        "print(*(name for name in set(sys.modules) - before"
        " if 'site-packages' in (getattr(sys.modules[name], '__file__', None) or '')"
        " and not name.startswith('acrolex')))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


def test_the_rules_are_ahead_of_schwartz_and_hearst_in_swedish(corpora):
    documents = read_labelled(corpora / "swedish-test.jsonl").documents

    def f1(finder):
        return total(compare(each, finder.extract(each.text, 0.5)).counts for each in documents).f1

    assert f1(Finder(None)) > f1(schwartz_hearst.Finder())


@pytest.mark.parametrize(
    ("short", "long"), [("R&D", "research and development"), ("U.N.", "United Nations")]
)
def test_an_acronym_may_hold_ampersands_and_full_stops(short, long):
    (pair,) = Finder(None).extract(f"It paid for {long} ({short}) in May.", 0.5)
    assert (pair.short, pair.long) == (short, long)
