"""Gives the acronyms that a document does not define their meanings from a dictionary."""

import os
from dataclasses import replace

from acrolex.dictionary import Dictionary
from acrolex.dictionary.choosing import choose
from acrolex.records import Document, Pair
from acrolex.usage.folding import long_key
from acrolex.usage.mentions import Usage, find_usage


def usage_with_senses(
    document: Document, pairs: list[Pair], dictionary: Dictionary | str | os.PathLike[str]
) -> Usage:
    """A definition always stands. A spelled-out guess gives way to a likelier, different sense."""
    if not isinstance(dictionary, Dictionary):
        with Dictionary(dictionary, create=False) as opened:
            return usage_with_senses(document, pairs, opened)
    usage = find_usage(document, pairs, dictionary.senses)
    undefined = {mention.short for mention in usage.mentions if mention.origin != "defined"}
    senses = choose(dictionary, sorted(undefined), document.text) if undefined else {}
    mentions, sources = list(usage.mentions), list(usage.sources)
    for index, mention in enumerate(usage.mentions):
        sense = senses.get(mention.short)
        if sense is None or mention.origin == "defined":
            continue
        score = 1.0 if sense.score is None else sense.score
        if mention.long and (
            mention.score >= score or long_key(mention.long) == long_key(sense.long)
        ):
            continue
        mentions[index] = replace(mention, long=sense.long, origin="dictionary", score=score)
        sources[index] = None
    return Usage(usage.pairs, mentions, sources)
