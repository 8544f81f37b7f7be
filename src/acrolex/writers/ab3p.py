"""Pairs as Ab3P's `identify_abbr` prints them: each line of text, and under it its pairs."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from acrolex.records import Document, Pair
from acrolex.writers.escaping import printable

_LINE = re.compile(r"(?!\Z)([^\r\n]*)(?:\r\n?|\n|\Z)")


def ab3p_lines(results: Iterable[tuple[Document, list[Pair]]]) -> Iterator[str]:
    for document, pairs in results:
        waiting = deque(sorted(pairs, key=lambda pair: pair.short_span))
        for line in _LINE.finditer(document.text):
            yield "\t".join(map(printable, line[1].split("\t")))
            while waiting and waiting[0].short_span[0] < line.end():
                pair = waiting.popleft()
                yield f"  {_field(pair.short)}|{_field(pair.long)}|{pair.score:g}"


def _field(form: str) -> str:
    return printable(form).replace("|", r"\u007c")
