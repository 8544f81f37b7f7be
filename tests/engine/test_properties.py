"""What holds for every string."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import acrolex
from acrolex.engine.cleaning import INVISIBLE
from acrolex.extractor import explain
from acrolex.training.scoring import pair_key

EVERYTHING = acrolex.Extractor(threshold=0)
FRAGMENTS = [
    *"()[]{}（）,;:.-=/'\"+|\t\n\r\0\xad\u0301İßﬃαΩ世🚀\ud800",
    *[" ", " ", " (", ") ", "-\n", ", ", "AB", "ABC", "a", "B2", "II", "s", "of", "the", "two"],
    *[
        " and ",
        " or ",
        " stands for ",
        " called ",
        " = ",
        "; ",
        "AB/CB",
        "EKG:t",
        "Glossary:",
        "VF",
    ],
    *["alpha ", "beta ", "cell ", "Alpha Beta Cell", " (ABC)", " (AB)", "a" * 130, "b-" * 30],
]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=60).map("".join)


@given(texts)
def test_spans_hold_their_forms(text):
    pairs = EVERYTHING.extract(text)
    assert [pair.short_span for pair in pairs] == sorted({pair.short_span for pair in pairs})
    for pair in pairs:
        assert 0 <= pair.score <= 1
        for start, end in (pair.short_span, pair.long_span):
            assert 0 <= start < end <= len(text)
        slices = (
            text[slice(*span)].translate(dict.fromkeys(map(ord, INVISIBLE)))
            for span in (pair.short_span, pair.long_span)
        )
        short, long = pair_key(pair.short, pair.long)
        short_slice, long_slice = pair_key(*slices)
        assert short == short_slice
        # A coordination leaves out one stretch.
        kept = max(size for size in range(len(long) + 1) if long_slice.startswith(long[:size]))
        assert long == long_slice or (
            (" and " in text or " or " in text) and long_slice.endswith(long[kept:])
        )


@given(texts)
def test_explanations_agree_with_extraction(text):
    candidates = explain(EVERYTHING, text)
    assert {each.pair for each in candidates if each.accepted} == set(EVERYTHING.extract(text))
    for each in candidates:
        for in_short, in_long in each.matches:
            assert in_short in range(*each.pair.short_span)
            assert in_long in range(*each.pair.long_span)


@given(st.lists(texts, max_size=5), st.sampled_from([1, 2]))
def test_batch_equals_single(batch, jobs):
    assert list(EVERYTHING.extract_many(batch, jobs=jobs)) == list(map(EVERYTHING.extract, batch))


@given(texts)
def test_the_width_of_the_string_does_not_matter(text):
    """CPython stores a str in one, two or four bytes a character, and the engine reads each."""
    padded = text + "\n" * 4000
    one, two, four = (EVERYTHING.extract(padded + last) for last in "§→🚀")
    assert one == two == four


@pytest.mark.parametrize("prefix", ["İİß ", "\ud800\0 ", "🚀🚀 ", "ﬃ "])
def test_odd_characters_move_no_offset(prefix):
    (pair,) = acrolex.extract(prefix + "The sea surface temperature (SST) rose.")
    assert pair.long_span == (len(prefix) + 4, len(prefix) + 27)


@pytest.mark.parametrize(
    "piece",
    ["", "(", ")", "a", "(a", "\xad", " ", "A, ", "A=", "AB\n", "AB or ", "\u0301(A)", "世(世)"],
)
def test_endless_repetition_defines_nothing(piece):
    assert acrolex.extract(piece * 20_000) == []


def test_every_one_of_many_definitions_is_found():
    assert len(acrolex.extract("The sea surface temperature (SST) rose. " * 3000)) == 3000
