import pytest
from hypothesis import given
from hypothesis import strategies as st

import acrolex
from acrolex.usage.folding import long_key, short_key


def resolved(text):
    return [(text[slice(*each.span)], each.long, each.origin) for each in acrolex.resolve(text)]


def test_plurals_endings_and_compounds_belong_to_their_acronym():
    text = (
        "A remote terminal unit (RTU) failed. Two RTUs, the RTU's lid, RTU:t and an RTU-based fix."
    )
    assert resolved(text) == [
        (written, "remote terminal unit", "defined")
        for written in ["RTU", "RTUs", "RTU", "RTU", "RTU"]
    ]


def test_case_and_digits_keep_acronyms_apart():
    text = "The odds ratio (OR) for interleukin 1 (IL-1) or IL-10 was low, as for IL1."
    assert [(short, origin) for short, _, origin in resolved(text)] == [
        ("OR", "defined"),
        ("IL-1", "defined"),
        ("IL-10", "unknown"),
        ("IL1", "defined"),
    ]


def test_a_use_takes_the_nearest_definition_before_it():
    text = "AP came. The access point (AP), and AP. Then an action potential (AP), and AP."
    assert [long for _, long, _ in resolved(text)] == 3 * ["access point"] + 2 * [
        "action potential"
    ]


def test_a_long_form_elsewhere_spells_an_acronym_out():
    text = "The National Harbour Trust met in May. Later the NHT and the QXZ voted."
    assert resolved(text) == [
        ("NHT", "National Harbour Trust", "spelled-out"),
        ("QXZ", None, "unknown"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "See Part III and Part XIV, from MMXIV.",
        "You MUST NOT go. WARNING: it is wet.",
        "GETTING TO THE PIER\nTake the bus.",
        "It is HUGE, so huge.",
        "See https://example.org/ABC or MY_FILE.",
    ],
)
def test_other_capitals_are_not_acronyms(text):
    assert resolved(text) == []


def test_code_and_headings_give_no_undefined_mention(tmp_path):
    (tmp_path / "a.md").write_text("# The QXZ plan\n\nRun `ABC` for the XYZ.\n")
    (document,) = acrolex.read(tmp_path / "a.md")
    assert [each.short for each in acrolex.resolve(document)] == ["XYZ"]


@given(
    st.lists(
        st.sampled_from(
            ["heart rate (HR)", "HR", "HRs", "U.S.", "A", "IL-1", "İ", "\ud800", "世", *" -./&'\n("]
        )
    ).map("".join)
)
def test_mentions_are_in_order_and_never_overlap(text):
    edges = [edge for each in acrolex.resolve(text) for edge in each.span]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Tumour necrosis factors", "tumor-necrosis factor"),
        ("organisations", "organization"),
        ("analyses", "analysis"),
        ("Crohn's disease", "Crohn diseases"),
        ("defence data centres", "defense data center"),
        ("sulphate modelling programme", "sulfate modeling program"),
        ("antibodies", "antibody"),
    ],
)
def test_spellings_of_a_long_form_fold_together(one, other):
    assert long_key(one) == long_key(other) != long_key("something else")


def test_spellings_of_a_short_form_fold_together_but_case_does_not():
    assert short_key("U.S.") == short_key("US") != short_key("us")


def test_a_defined_acronym_is_a_word_among_words_in_capitals():
    text = "The World Health Organization (WHO) met. PEOPLE WHO LIVE HERE pay WHO$5."
    assert [short for short, _, _ in resolved(text)] == ["WHO"]
