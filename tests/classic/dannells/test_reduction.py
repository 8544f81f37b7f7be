import itertools
import re

from hypothesis import given
from hypothesis import strategies as st

from acrolex.classic.dannells.reduction import backward, forward


def test_backward_search_stops_at_the_nearest_word_that_fits():
    assert backward("ab", "an old apple box") == [7, 13]


def test_the_first_character_must_begin_a_word():
    assert backward("ab", "ripe banana box", may_skip=1) is None


def test_characters_are_skipped_only_where_allowed_and_needed():
    assert backward("axb", "apple bin") is None
    assert backward("axb", "apple bin", may_skip=1) == [0, None, 6]
    assert backward("axb", "ax apple bin", may_skip=1) == [0, 1, 9]


def test_forward_search_prefers_initials():
    assert forward("ab", "able body found") == [0, 5]
    assert forward("abl", "able body") == [0, 1, 2]
    assert forward("ab", "the able body") is None


@given(st.text("abc", min_size=1, max_size=4), st.text("abc ", max_size=12), st.integers(0, 2))
def test_backward_search_succeeds_exactly_when_some_choice_of_characters_fits(
    characters, string, may_skip
):
    rest = characters[1:]
    fits = any(
        re.search(r"\b" + ".*".join([characters[0], *kept]), string)
        for count in range(max(len(rest) - may_skip, 0), len(rest) + 1)
        for kept in itertools.combinations(rest, count)
    )
    assert (backward(characters, string, may_skip=may_skip) is not None) == fits
