import pytest

import acrolex
from acrolex.readers.labelled import read_labelled
from acrolex.training.scoring import compare, total

EXTRACTOR = acrolex.Extractor(method="schwartz-hearst")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The sea surface temperature (SST) rose.", [("SST", "sea surface temperature")]),
        ("The SST (sea surface temperature) rose.", [("SST", "sea surface temperature")]),
        ("The heart rate (HR; n = 4) rose.", [("HR", "heart rate")]),
        # The greedy match stops as soon as it can.
        ("A public private paper (PPP) came.", [("PPP", "private paper")]),
        ("The heart rate (HX) rose.", []),
        ("Add nitrogen (N) to it.", []),
        ("The heart was at a very low rate (HR).", []),
    ],
)
def test_pairs(text, expected):
    pairs = EXTRACTOR.extract(text)
    assert [(pair.short, pair.long) for pair in pairs] == expected
    assert [
        (text[slice(*pair.short_span)], text[slice(*pair.long_span)]) for pair in pairs
    ] == expected


def test_it_reaches_the_published_level_on_medstract(corpora):
    documents = read_labelled(corpora / "medstract.jsonl").documents
    assert (
        total(compare(each, EXTRACTOR.extract(each.text)).counts for each in documents).f1 >= 0.86
    )
