"""Let one text, such as a query, use the definitions of another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from acrolex.records import Document, Pair
from acrolex.usage.expansion import LongForms
from acrolex.usage.folding import long_key, short_key
from acrolex.usage.mentions import Usage

Analyse = Callable[[Document], Usage]


def meanings_in(documents: Iterable[Document], analyse: Analyse) -> list[Pair]:
    """For each acronym that the documents explain, the meaning in which they use it most."""
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    pairs: dict[tuple[str, str], Pair] = {}
    for document in documents:
        usage, forms = analyse(document), LongForms(document.text)
        for source in filter(None, usage.sources):
            short, long = short_key(source.short), long_key(source.long)
            uses[short][long] += 1
            if (short, long) not in pairs:
                pairs[short, long] = replace(source, long=forms.of(source.long, source))
    return [pairs[short, counts.most_common(1)[0][0]] for short, counts in uses.items()]


def analyse_borrowing(document: Document, meanings: Iterable[Pair], analyse: Analyse) -> Usage:
    """Analyse as if a list of the meanings followed the text, so that its own definitions win."""
    size = len(document.text)
    letters = _letters(document.text)
    pieces, at = [document.text], size
    borrowed = {}
    for pair in meanings:
        if _letters(pair.short).removesuffix("s") in letters:
            pieces.append(f"\n\n{pair.short}\n\n-")
            end = at + len(pieces[-1])
            span = at + 2, at + 2 + len(pair.short)
            borrowed[span] = replace(pair, short_span=span, long_span=(end - 1, end))
            at = end
    usage = analyse(
        replace(document, text="".join(pieces), stated=(*document.stated, *borrowed.values()))
    )
    mentions, sources = [], []
    for mention, source in zip(usage.mentions, usage.sources, strict=True):
        if mention.span[1] <= size:
            lent = source is not None and source.short_span in borrowed
            mentions.append(replace(mention, origin="dictionary") if lent else mention)
            sources.append(None if lent else source)
    pairs = [pair for pair in usage.pairs if pair.short_span[1] <= size]
    return Usage(pairs=pairs, mentions=mentions, sources=sources)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
