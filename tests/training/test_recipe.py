from pathlib import Path

import pytest

import acrolex
from acrolex.models import default_model
from acrolex.readers.labelled import read_labelled
from acrolex.records import GoldPair, LabelledDocument
from acrolex.training.marked import read_marked
from acrolex.training.recipe import train
from acrolex.training.scoring import compare, total

OWN = read_marked(Path(__file__).parents[2] / "training-data")


def f1(model, documents):
    extractor = acrolex.Extractor(model=model)
    return total(compare(each, extractor.extract(each.text)).counts for each in documents).f1


def test_the_seed_decides_the_model():
    first, again, other = (train(OWN[::10], base=None, seed=seed).model for seed in (1, 1, 2))
    assert first == again != other


def test_a_model_from_scratch_generalises():
    assert f1(train(OWN[::2], base=None).model, OWN[1::2]) > 0.8


def test_unreachable_pairs_are_reported():
    absent = GoldPair("XYZ", "not in the text")
    pairs = (GoldPair("SST", "sea surface temperature"), absent)
    document = LabelledDocument("one", "The sea surface temperature (SST) rose.", pairs)
    assert train([document], base=None).unreachable == [("one", absent)]


def test_a_corpus_with_no_pair_is_refused():
    with pytest.raises(acrolex.AcrolexError, match="no usable pair"):
        train([LabelledDocument("one", "Nothing (here).", ())], base=None)


def test_corrections_teach_a_convention_and_keep_the_rest():
    """These labels want a leading "total" in the long form, which the shipped model leaves out."""
    words = ["blood", "cell", "kidney", "liver", "muscle", "nerve", "plasma", "renal"]
    documents = [
        LabelledDocument(short, f"We measured {long} ({short}) daily.", (GoldPair(short, long),))
        for one in words
        for two in words
        if one != two
        for short, long in [((one[0] + two[0] + "V").upper(), f"total {one} {two} volume")]
    ]
    taught = train(documents[:50], base=default_model()).model
    assert f1(default_model(), documents[50:]) < 0.5 < f1(taught, documents[50:])
    assert f1(taught, OWN) > f1(default_model(), OWN) - 0.02


def test_the_shipped_model_holds_its_score_on_medstract(corpora):
    assert f1(default_model(), read_labelled(corpora / "medstract.jsonl").documents) >= 0.93


def test_a_correction_may_only_remove_a_pair():
    text = "The sea surface temperature (SST) rose."
    model = train([LabelledDocument("one", text, ())], base=default_model()).model
    before, after = (
        acrolex.Extractor(model=each, threshold=0).extract(text) for each in (None, model)
    )
    assert after[0].score < before[0].score


def test_bracketed_pairs_alone_teach_other_forms():
    bracketed = [each for each in OWN if each.id.startswith("brackets")]
    extractor = acrolex.Extractor(model=train(bracketed, base=None).model)
    assert [
        pair.short for pair in extractor.extract("SST stands for sea surface temperature.")
    ] == ["SST"]


def test_raw_text_raises_a_pair_that_other_documents_agree_on():
    sure, doubtful = (
        "The sea surface temperature (SST) rose.",
        "Is the sea surface temperature [SST",
    )
    model = train(
        [], base=default_model(), unlabelled=[sure, sure + " Again.", doubtful] * 20
    ).model
    before, after = (
        acrolex.Extractor(model=each, threshold=0).extract(doubtful) for each in (None, model)
    )
    assert after[0].score > before[0].score
