"""What the readers of labelled files share."""

from dataclasses import dataclass

from acrolex.records import GoldPair, LabelledDocument, Span
from acrolex.training.scoring import pair_key


@dataclass(frozen=True, slots=True)
class Corpus:
    """A labelled file. With `long_only` it marks long forms alone, and each `short` is empty."""

    name: str
    documents: tuple[LabelledDocument, ...]
    long_only: bool = False


def without_stale_spans(pair: GoldPair, text: str, *, discontinuous: bool) -> GoldPair:
    """Trust the forms over the spans: whoever corrects a form seldom recounts its offsets."""

    def holds(span: Span | None, form: str) -> bool:
        if span is None or not 0 <= span[0] < span[1] <= len(text):
            return False
        return discontinuous or pair_key("", text[span[0] : span[1]]) == pair_key("", form)

    if holds(pair.short_span, pair.short) and holds(pair.long_span, pair.long):
        return pair
    return GoldPair(pair.short, pair.long)
