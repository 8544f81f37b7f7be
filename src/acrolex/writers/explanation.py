"""Every candidate that was weighed, with its score and the letters that matched."""

from collections.abc import Iterator, Sequence

from acrolex.records import Candidate, Document, Span
from acrolex.writers.columns import display_width
from acrolex.writers.context import context
from acrolex.writers.escaping import printable

_NO_CANDIDATES = (
    "  No candidates: nothing here looks like a short form with words beside it that match its",
    '  letters, as in "magnetic resonance imaging (MRI)". A lower threshold will not help.',
)


def explanation_lines(
    document: Document, candidates: Sequence[Candidate], threshold: float, *, compete: bool = True
) -> Iterator[str]:
    """`compete` says that the scores for one short form share a total of 1."""
    yield f"{printable(document.id)} (threshold {threshold:g})"
    if not candidates:
        yield from _NO_CANDIDATES
    groups: dict[Span, list[Candidate]] = {}
    for candidate in candidates:
        groups.setdefault(candidate.pair.short_span, []).append(candidate)
    for span, group in groups.items():
        yield ""
        place = f"{group[0].pair.short} at {span[0]}-{span[1]}"
        yield printable(f"  {place}: {context(document.text, span)}")
        for candidate in group:
            yield from _candidate_lines(
                document.text, candidate, _verdict(candidate, threshold, compete)
            )
        if compete:
            undefined = max(1 - sum(candidate.pair.score for candidate in group), 0)
            yield f"    {undefined:.3f}  (no definition)"
    yield ""


def _verdict(candidate: Candidate, threshold: float, compete: bool) -> str:
    if candidate.accepted:
        return "accepted"
    if candidate.pair.score == 0 and not compete:
        return "refused "
    return "too low " if candidate.pair.score < threshold else "outdone "


def _candidate_lines(text: str, candidate: Candidate, verdict: str) -> Iterator[str]:
    """Yield the long form as the text has it, and under it the letters of the short form."""
    pair = candidate.pair
    letter_over = {long: text[short] for short, long in candidate.matches}
    form = letters = ""
    for offset in range(*pair.long_span):
        if offset in letter_over:
            gap = " " * (display_width(form) - display_width(letters))
            letters += gap + printable(letter_over[offset])
        if not text[offset].isspace():
            form += printable(text[offset])
        elif not form.endswith(" "):
            form += " "
    matched = {short for short, _ in candidate.matches}
    unmatched = [
        text[offset]
        for offset in range(*pair.short_span)
        if text[offset].isalnum() and offset not in matched
    ]
    if unmatched:
        gap = " " * (display_width(form) - display_width(letters))
        letters += f"{gap}  unmatched: {' '.join(unmatched)}"
    lead = f"    {pair.score:.3f}  {verdict}  "
    yield lead + form
    yield " " * len(lead) + letters
