"""The one-table alignment, against trying every way to match the letters."""

from itertools import combinations, pairwise

from hypothesis import given
from hypothesis import strategies as st

import acrolex
from acrolex.extractor import explain


def fit(long, places):
    """The gains and costs of align.pxd, for lower-case content words."""
    word_of = [long[:place].count(" ") for place in places]
    total = -3 * (len(long.split()) - len(set(word_of)))
    for (previous, previous_word), (place, word) in pairwise(
        [(-9, -1), *zip(places, word_of, strict=True)]
    ):
        if word != previous_word:
            total += 10 if place == 0 or long[place - 1] == " " else -1
        else:
            total += 5 if place == previous + 1 else 3
    return total


@given(
    st.lists(st.text("bcd", min_size=3, max_size=4), min_size=1, max_size=4),
    st.text("BCD", min_size=2, max_size=3),
)
def test_a_full_match_is_the_best_one(words, short):
    for candidate in explain(acrolex.Extractor(), f"{' '.join(words)} ({short})"):
        long, start = candidate.pair.long, candidate.pair.long_span[0]
        places = [place - start for _, place in candidate.matches]
        if candidate.pair.short != short or len(places) < len(short) or places != sorted(places):
            continue
        rivals = [
            other
            for other in combinations(range(len(long)), len(short))
            if "".join(long[place] for place in other) == short.lower()
            # Paths that use the first word are favoured, so compare like with like.
            and (" " in long[: other[0]]) == (" " in long[: places[0]])
        ]
        assert fit(long, places) == max(fit(long, other) for other in rivals)
