"""Page breaks in plain text: page numbers, and sentences that run on past a running head."""

import re
from collections import Counter

from acrolex.records import Document, Place

_LINE = re.compile(r"\S[^\r\n]*")
_LEAST_REPEATS = 3


def paginated(name: str, text: str) -> Document:
    """Running heads within a sentence become spaces, so that no offset moves."""
    pages = text.split("\f")
    lines = [[line.span() for line in _LINE.finditer(page)] for page in pages]
    margins = Counter(
        _without_numbers(page[slice(*span)])
        for page, spans in zip(pages, lines, strict=True)
        for span in {*spans[:1], *spans[-1:]}
    )
    bodies = []
    start = 0
    for page, spans in zip(pages, lines, strict=True):
        for edge in (0, -1):
            if spans and margins[_without_numbers(page[slice(*spans[edge])])] >= _LEAST_REPEATS:
                spans.pop(edge)
        bodies.append((start, (start + spans[0][0], start + spans[-1][1]) if spans else None))
        start += len(page) + 1

    pieces = []
    numbered = []
    at = 0
    previous = None
    for number, (start, body) in enumerate(bodies, 1):
        if previous and body and (text[previous[1] - 1].isalnum() or text[previous[1] - 1] in "-,"):
            pieces += [text[at : previous[1]], "\n".ljust(body[0] - previous[1])]
            start = at = body[0]
        numbered.append((start, number))
        previous = body
    places = Document(name, text).places([start for start, _ in numbered])
    anchors: list[tuple[int, Place]] = [
        (start, place._replace(page=number))
        for (start, number), place in zip(numbered, places, strict=True)
    ]
    return Document(name, "".join([*pieces, text[at:]]), tuple(anchors))


def _without_numbers(line: str) -> str:
    return re.sub(r"[\d\s]+", " ", line)
