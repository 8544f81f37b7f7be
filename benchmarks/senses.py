"""How often a mined dictionary gives an undefined acronym its sense, and knows when it cannot."""

import json
import re
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import acrolex
from acrolex.dictionary import Dictionary, Sense
from acrolex.usage.folding import short_key
from benchmarks.corpora import _find, read_abstracts
from benchmarks.tables import Table


class WithoutSenses(Dictionary):
    """A dictionary that lacks the senses with the long forms in `removed`."""

    removed: frozenset[str] = frozenset()

    def senses(self, short: str) -> list[Sense]:
        return [sense for sense in super().senses(short) if fold(sense.long) not in self.removed]


def fold(long: str) -> str:
    """The corpus's own rule for comparing long forms."""
    return re.sub(r"[\W_]", "", long.casefold()).removesuffix("s")


def answer(query: dict, dictionary: Dictionary) -> str | None:
    mentions = acrolex.resolve(query["text"], dictionary=dictionary)
    key = short_key(query["short"])
    return next((mention.long for mention in mentions if short_key(mention.short) == key), None)


def most_frequent(query: dict, dictionary: Dictionary) -> str | None:
    return next((sense.long for sense in dictionary.senses(query["short"])), None)


def measure(corpora: Path) -> list[Table]:
    with _find(corpora, "undefined-acronyms").open(encoding="utf-8") as lines:
        queries = [json.loads(line) for line in lines]
    methods = {"acrolex": answer, "Most frequent sense": most_frequent}
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    with TemporaryDirectory() as folder, WithoutSenses(Path(folder, "senses.db")) as dictionary:
        dictionary.index(read_abstracts(corpora))
        for query in queries:
            accepted = frozenset(map(fold, query["accept"]))
            for name, method in methods.items():
                dictionary.removed = frozenset()
                long = method(query, dictionary)
                counts[name][2 if long is None else 0 if fold(long) in accepted else 1] += 1
                dictionary.removed = accepted
                counts[name][3] += method(query, dictionary) is None
    return [
        Table(
            "Undefined acronyms",
            f"Percent of the {len(queries):,} queries of undefined-acronyms, with a dictionary "
            "built from pubmed-unlabelled. The answer is what `resolve` gives the acronym's first "
            "mention. For the last column, the dictionary hides every accepted long form.",
            ["Method", "Right", "Wrong", "Unknown", "Unknown, right sense removed"],
            [[name, *(100 * n / len(queries) for n in row)] for name, row in counts.items()],
        )
    ]
