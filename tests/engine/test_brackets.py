"""What the engine and the shipped model make of bracketed text that neither was tuned on."""

import pytest

import acrolex


def found(text):
    return [(pair.short, pair.long) for pair in acrolex.extract(text)]


@pytest.mark.parametrize(
    ("template", "short", "long"),
    [
        ("We fitted a {long} ({short}) to the data.", "HMM", "hidden Markov model"),
        ("We fitted an {short} ({long}) to the data.", "HMM", "hidden Markov model"),
        ("It ran as a {long} ({short}) for years.", "PPP", "public private partnership"),
        ("Readings of {long} [{short}] rose.", "SST", "sea surface temperature"),
        ("Readings of {long} {{{short}}} rose.", "SST", "sea surface temperature"),
        ("我们测量了{long}（{short}）的变化。", "SST", "sea surface temperature"),
        ("It rose (as {long} [{short}] shows) in May.", "SST", "sea surface temperature"),
        ("Readings of {long} ({short} rose in May.", "SST", "sea surface temperature"),
        ("Readings of {long} ({short}; n = 12) rose.", "SST", "sea surface temperature"),
        ("Readings of {long} [4, 5] ({short}) rose.", "SST", "sea surface temperature"),
        ("One index ({long}, {short}) rose.", "SST", "sea surface temperature"),
        ("It is held by the {long} (the “{short}”).", "NHT", "National Harbour Trust"),
        ("We counted {long} ({short}) per slide.", "RBCs", "red blood cells"),
        ("She wrote to the {long} ({short}) twice.", "R.A.F.", "Royal Air Force"),
        ("It reached 300 {long} ({short}) today.", "wpm", "words per minute"),
        ("Leaves were low in {long} ({short}) in May.", "Mg", "magnesium"),
        ("We scored {long} ({short}) in mice.", "Cyt c", "cytochrome c"),
        ("We used {long} ({short}) to log in.", "2FA", "two-factor authentication"),
        ("Adults with {long} ({short}) took part.", "T2D", "type II diabetes"),
        ("Levels of {long} ({short}) fell.", "TGF-β", "transforming growth factor beta"),
        ("Levels of {long} ({short}) fell.", "TGF-beta", "transforming growth factor β"),
        ("Fields got {long} ({short}) in May.", "2,4-D", "2,4-dichlorophenoxyacetic acid"),
        ("Films of {long} ({short}) were cast.", "PLA", "poly(lactic acid)"),
        ("Отчёт выпустила {long} ({short}).", "ВТО", "Всемирная торговая организация"),
        ("Το ανακοίνωσε η {long} ({short}).", "ΕΚΤ", "Ευρωπαϊκή Κεντρική Τράπεζα"),
    ],
)
def test_a_definition_is_found(template, short, long):
    assert found(template.format(short=short, long=long)) == [(short, long)]


@pytest.mark.parametrize(
    "text",
    [
        "We list the mean mast height (m) and its mass (kg).",
        "Prices rose in the second period (p < 0.01).",
        "The flow is greatest in spring (Fig. 3).",
        "Others disagree [12, 14].",
        "You may (a) apply again, (b) bring a claim or (c) close the account.",
        "We stress the importance of elliptical (i.e., fully-polarized) modes.",
        "The ferry is slow (but cheap).",
    ],
)
def test_a_look_alike_is_no_pair(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("written", "short", "long"),
    [
        ("sea surface\r\n   temperature", "SST", "sea surface temperature"),
        ("sea surface tem-\nperature", "SST", "sea surface temperature"),
        ("sea surface tem\xad\nperature", "SST", "sea surface temperature"),
        ("high-\nfrequency trading", "HFT", "high-frequency trading"),
        ("artiﬁcial ﬂood\xa0barrier", "AFB", "artificial flood barrier"),
    ],
)
def test_layout_leaves_the_form_but_not_its_span(written, short, long):
    text = f"They studied the {written} ({short}) in May."
    (pair,) = acrolex.extract(text)
    assert (pair.long, text[slice(*pair.long_span)]) == (long, written)


def test_a_hyphen_stays_if_the_text_spells_the_word_with_it():
    text = "A well-known rule is the well-\nknown text format (WTF)."
    assert found(text) == [("WTF", "well-known text format")]


def test_a_long_form_stays_within_its_paragraph():
    assert found("The sea surface\n\nThen (SST) was read.") == []


def test_a_short_form_defined_twice_gives_two_pairs():
    text = "The access point (AP) is new. The action potential (AP) is not."
    assert found(text) == [("AP", "access point"), ("AP", "action potential")]


@pytest.mark.parametrize(
    "template",
    [
        "我们采用了，{short}（{long}）",
        "我们采用了CT、{short}（{long}）",
        "Methods:{short} ({long}) was used.",
        "-{short} ({long}) was used.",
        "We used CT/{short} ({long}).",
        "We used {short} [3] ({long}).",
        "We used {long} [3], [4] ({short}).",
        "We used {long}¹² ({short}).",
        "We used {long} ({short}¹²).",
        "We used {long} ({short}.)",
        "We used {long} ({short}—see below).",
        "We used {long} (\u200e{short}\u200e).",
        "We used {long} (“Scan” or “{short}”).",
        "we \u200b" * 80 + "used \u200b{long} ({short}).",
    ],
)
def test_punctuation_and_citations_stay_out_of_the_forms(template):
    short, long = "MRI", "magnetic resonance imaging"
    assert found(template.format(short=short, long=long)) == [(short, long)]
