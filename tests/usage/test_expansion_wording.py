import pytest

from acrolex.usage import expansion_wording as wording


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("region of interest", "regions of interest"),
        ("monoclonal antibody", "monoclonal antibodies"),
        ("factor analysis", "factor analyses"),
        ("endogenous retrovirus", "endogenous retroviruses"),
        ("quantitative trait locus", "quantitative trait loci"),
        ("reactive oxygen species", "reactive oxygen species"),
        ("Gaussian Process", "Gaussian Processes"),
    ],
)
def test_number(singular, plural):
    assert wording.in_number(singular, plural=True) == plural
    assert wording.in_number(plural, plural=True) == plural
    assert wording.in_number(plural, plural=False) == singular


@pytest.mark.parametrize(
    ("long", "article"),
    [("user interface", "a"), ("urban area", "an"), ("hourly rate", "an"), ("X-ray", "an")],
)
def test_article(long, article):
    assert wording.article_for(long) == article


def test_a_letter_is_no_article():
    assert wording.article_before("the type A MRI", 11) is None


def test_capitals_that_mean_something_stay():
    assert wording.capitalised("mRNA decay") == "mRNA decay"
    assert wording.uncapitalised("Markov chain", ()) == "Markov chain"
    assert wording.uncapitalised("Body mass index", {"body"}) == "body mass index"
    assert not wording.starts_sentence("Scans, e.g. MRI", 12)
