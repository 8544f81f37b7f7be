from acrolex.classic.dannells import FEATURES, unlabelled_vectors, vectors
from acrolex.records import GoldPair, LabelledDocument


def test_the_papers_vector():
    dataset = unlabelled_vectors(["variant CJD, vCJD"], reject=["CJD"])
    assert dataset.features == FEATURES
    assert dataset.vectors == [(0, 1, 1, 4, 11, 1, 7, 3, 3, 2)]
    assert dataset.labels == [True]


def test_parentheses_order_and_distance():
    dataset = unlabelled_vectors(["RC (red cell)", "MCV stands for mean cell volume"])
    assert [vector[:3] for vector in dataset.vectors] == [(1, 0, 1), (0, 0, 3)]


def test_raw_text_is_labelled_by_the_rules():
    texts = iter(["blodtryck (BT)", "kammarflimmer (VF)"])
    assert unlabelled_vectors(texts).labels == [True, False]


def test_the_rules_pairs_are_labelled_against_gold():
    unreached = GoldPair("VF", "kammarflimmer")
    text = "blodtryck (BT), kammarflimmer (VF), red cell (RC)"
    dataset, missed = vectors(
        [LabelledDocument("a", text, (GoldPair("BT", "Blodtryck"), unreached))]
    )
    assert dataset.labels == [True, False]
    assert missed == [("a", unreached)]


def test_the_options_reach_the_rules():
    documents = [LabelledDocument("a", "EKG (elektrokardiogram i vila", ())]
    assert len(vectors(documents)[0].vectors) == 0
    assert len(vectors(documents, forward=True)[0].vectors) == 1
    assert len(vectors(documents, forward=True, reject=["EKG"])[0].vectors) == 0
    assert unlabelled_vectors([documents[0].text], forward=True).labels == [True]
