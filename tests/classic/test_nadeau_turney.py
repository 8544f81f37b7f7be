import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrolex.classic import learners
from acrolex.classic.nadeau_turney import FEATURES, LEARNERS, Finder, sentences, shipped, vectors
from acrolex.classic.nadeau_turney.constraints import proposals
from acrolex.classic.nadeau_turney.features import describe
from acrolex.classic.nadeau_turney.finder import Judged, choose
from acrolex.classic.nadeau_turney.labelling import Label, labelled
from acrolex.models import default_model, load_model
from acrolex.readers.labelled import read_labelled
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.scoring import compare, total


def proposed(text):
    return {each.forms(): each for rivals in proposals(text) for each in rivals}


@pytest.mark.parametrize(
    ("text", "short", "allowed"),
    [
        ("We saw hydrogen (H) there.", "H", False),
        ("We saw 1 or 2 (12) there.", "12", False),
        ("We saw estradiol (E2) there.", "E2", True),
        ("We saw base pairs (bp) there.", "bp", False),
        ("We saw base pairs (b.p.) there.", "b.p.", True),
        ("We saw base pairs (bP) there.", "bP", True),
        ("We saw tyrosine (Tyr) there.", "Tyr", True),
        ("The theory holds.", "The", False),
        ("They theorise yearly.", "They", False),
        ("We saw information technology (IT) there.", "IT", True),
    ],
)
def test_constraints_on_acronyms(text, short, allowed):
    assert (short in {found for found, _ in proposed(text)}) is allowed


@pytest.mark.parametrize(
    ("text", "short", "long", "allowed"),
    [
        ("the heart rate (HR)", "HR", "heart rate", True),
        ("HR means heart rate", "HR", "heart rate", True),
        ("Take the heart rate. HR is low.", "HR", "heart rate", False),
        ("the heart rate (HR)", "HR", "the heart rate", False),
        ("necrosis factor (TNF)", "TNF", "necrosis factor", False),
        ("tumour factor (TNF)", "TNF", "tumour factor", True),
        ("tumour factor (TNXF)", "TNXF", "tumour factor", False),
        ("heart beat (HX)", "HX", "heart beat", False),
        ("heart rate (H-R/12)", "H-R/12", "heart rate", True),
        ("5-hydroxytryptamine (5-HT)", "5-HT", "5-hydroxytryptamine", True),
        ("heart b c rate (HR)", "HR", "heart b c rate", True),
        ("heart b c d rate (HR)", "HR", "heart b c d rate", False),
        ("a b c d e x x x x x f (ABCDEF)", "ABCDEF", "a b c d e x x x x x f", True),
        ("a b c d e x x x x x x f (ABCDEF)", "ABCDEF", "a b c d e x x x x x x f", False),
        ("meprin, A5, mu (MAM)", "MAM", "meprin, A5, mu", True),
        *((f"heart{mark} rate (HR)", "HR", f"heart{mark} rate", False) for mark in "()[]:;?!"),
    ],
)
def test_constraints_on_definitions(text, short, long, allowed):
    assert ((short, long) in proposed(text)) is allowed


# [B]ank of [E]ngland and a [t]r[u]st: four of five letters, three of them initials, two
# capitals. "of", "and" and "a" are unused, as are "x", "-" and "2". "now" stands between.
BANK = (
    "We saw the Bank of England and a trust, now (BETUx-2).",
    "BETUx-2",
    "Bank of England and a trust",
)
WORKED = {
    "initial_letters": 3,
    "initial_letters_share": 3 / 5,
    "capital_letters": 2,
    "capital_letters_share": 2 / 5,
    "definition_words": 6,
    "distance": 1,
    "unused_words": 3,
    "unused_words_share": 3 / 6,
    "unused_words_mean_size": (2 + 3 + 1) / 3,
    "first_is_function_word": 0,
    "last_is_function_word": 0,
    "function_words": 3,
    "most_letters_in_a_word": 2,
    "unused_letters": 1,
    "unused_digits_and_punctuation": 2,
    "in_parentheses": 1,
    "verbs": 0,
}


def test_the_features_are_the_seventeen_in_order():
    assert tuple(WORKED) == FEATURES
    assert len(FEATURES) == 17


@pytest.mark.parametrize(
    ("text", "short", "long", "feature", "value"),
    [
        *((*BANK, feature, value) for feature, value in WORKED.items()),
        ("HR is the heart rate.", "HR", "heart rate", "distance", 2),
        ("HR is the heart rate.", "HR", "heart rate", "in_parentheses", 0),
        ("HR (heart rate) fell.", "HR", "heart rate", "in_parentheses", 1),
        ("HR (heart rate) fell.", "HR", "heart rate", "unused_words_mean_size", 0),
        ("It grew in vitro (IV).", "IV", "in vitro", "first_is_function_word", 1),
        ("The point of (PO) sale.", "PO", "point of", "last_is_function_word", 1),
        ("What you see is (WYSI) all.", "WYSI", "What you see is", "verbs", 2),
        ("We saw interleukin 2 (IL-2).", "IL-2", "interleukin 2", "unused_words", 0),
    ],
)
def test_feature(text, short, long, feature, value):
    assert getattr(describe(proposed(text)[short, long]), feature) == pytest.approx(value)


def test_three_way_labelling():
    beyond_reach = GoldPair("PKA", "cAMP-dependent protein kinase A")
    document = LabelledDocument(
        "d",
        "We saw cAMP-dependent protein kinase A (PKA). Heart rate (HR) fell. Use a kit (AK).",
        (beyond_reach, GoldPair("HR", "heart rate")),
    )
    labels = {proposal.forms(): label for proposal, label in labelled(document)}
    assert labels["HR", "Heart rate"] is Label.POSITIVE
    assert labels["PKA", "protein kinase A"] is Label.IGNORED
    assert labels["AK", "a kit"] is Label.NEGATIVE

    dataset, unreachable = vectors([document])
    kept = [label is Label.POSITIVE for label in labels.values() if label is not Label.IGNORED]
    assert dataset.labels == kept
    assert unreachable == [("d", beyond_reach)]
    counts = compare(document, Finder().extract(document.text.split(". ")[0])).counts
    assert (counts.right, counts.false) == (0, 1)


def test_the_best_accepted_definition_is_chosen():
    found = proposed("An extended endoplasmic reticulum (ER)")

    def judged(long, chance):
        return Judged(found["ER", long], describe(found["ER", long]), chance)

    tight = judged("endoplasmic reticulum", 0.6)
    loose = judged("extended endoplasmic reticulum", 0.9)
    assert choose([loose, tight], 0.5) is tight
    assert choose([loose, tight], 0.7) is loose
    assert choose([loose, tight], 0.95) is None


TEXT = "The heart\nrate (HR) rose. Then MRI (magnetic resonance imaging) was used (Table 2)."


def test_the_shipped_model_finds_pairs_on_both_sides():
    pairs = Finder().extract(TEXT)
    assert [(pair.short, pair.long) for pair in pairs] == [
        ("HR", "heart rate"),
        ("MRI", "magnetic resonance imaging"),
    ]
    assert TEXT[slice(*pairs[0].long_span)] == "heart\nrate"
    assert TEXT[slice(*pairs[1].short_span)] == "MRI"


def test_threads_share_a_finder():
    finder = Finder()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(finder.extract, [TEXT] * 20)) == [finder.extract(TEXT)] * 20


PIECES = [*"()[].,-/ \n\xad\u0301İß²漢\ud800_+", "heart", " rate ", "HR", "Hr", "İS", "5-", "a.b."]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_is_explained_consistently(text):
    finder = Finder()
    candidates = finder.explain(text, 0.1)
    assert [each.pair for each in candidates if each.accepted] == finder.extract(text, 0.1)
    for each in candidates:
        for in_short, in_long in each.matches:
            assert in_short in range(*each.pair.short_span)
            assert in_long in range(*each.pair.long_span)
            assert text[in_short].lower() == text[in_long].lower()


def test_an_endless_sentence_has_a_fixed_number_of_candidates_a_token():
    small, middle, large = (sum(map(len, proposals("AA " * size))) for size in (50, 100, 150))
    assert large - middle == middle - small > 0


def test_a_sentence_without_candidates_is_not_tagged(monkeypatch):
    tagged, tag = [], sentences.tag
    monkeypatch.setattr(sentences, "tag", lambda tokens: tagged.append(tokens) or tag(tokens))
    Finder().extract("Nothing is here. Low heart rate (HR).")
    assert tagged == [["Low", "heart", "rate", "(", "HR", ")", "."]]


def test_a_missing_tagger_names_the_install_command():
    program = (
        "import sys; sys.modules['HanTa'] = None\n"
        "from acrolex.classic.nadeau_turney import Finder; Finder()"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    last = run.stderr.splitlines()[-1]
    assert "AcrolexError" in last
    assert "pip install 'acrolex[train]'" in last


TRAINING = [
    {"text": f"We saw the {long} ({short}). So {short}x may be a {long}.", "pairs": [pair]}
    for short, long in [("HR", "heart rate"), ("BP", "blood pressure"), ("BM", "bone marrow")] * 8
    for pair in [{"short": short, "long": long}]
]


@pytest.fixture
def small_corpora(tmp_path):
    lines = [json.dumps({"id": str(number), **each}) for number, each in enumerate(TRAINING)]
    for name in (*shipped.TRAINED_ON, "medstract"):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(lines))
    return tmp_path


@pytest.mark.parametrize("learner", LEARNERS)
def test_each_learner_learns_the_method(learner, small_corpora):
    dataset, _ = vectors(read_labelled(small_corpora / "ab3p.jsonl").documents)
    model = learners.to_model("nadeau-turney", learner, FEATURES, learners.fit(learner, dataset))
    pairs = Finder(model).extract("We saw the lung volume (LV). So LVx may be a lung volume.")
    assert [(pair.short, pair.long) for pair in pairs] == [("LV", "lung volume")]


def test_rebuilding_writes_a_model_and_its_card(small_corpora):
    shipped.rebuild(small_corpora, small_corpora)
    assert Finder(load_model(small_corpora / "nadeau-turney.json")).extract(TEXT)
    assert "72 documents" in (small_corpora / "nadeau-turney.md").read_text(encoding="utf-8")


def test_the_shipped_model_reaches_the_published_f1(corpora):
    finder = Finder(default_model("nadeau-turney"))
    documents = read_labelled(corpora / "medstract.jsonl").documents
    assert total(compare(each, finder.extract(each.text)).counts for each in documents).f1 >= 0.883
