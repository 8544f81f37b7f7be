"""Finds a reference list by its heading, where no markup shows it."""

import re
from dataclasses import replace

from acrolex.records import Document

_LINE_START = r"(?<![^\r\n\f])[ \t]*"
_LINE_END = r"[ \t]*:?[ \t]*(?![^\r\n])"
_HEADING = re.compile(
    rf"{_LINE_START}(?:[\dIVX]{{1,4}}[.\d]{{0,6}}[ \t]+)?(?:(?:normative|informative) )?"
    r"(?:references|bibliography|works cited|literature cited|referenser|källförteckning"
    rf"|litteratur|literaturverzeichnis|références|referencias){_LINE_END}",
    re.IGNORECASE,
)
_NEXT_PART = re.compile(
    rf"{_LINE_START}(?:appendix|appendices|annex|bilaga|supplementary|glossary|abbreviations)\b[^\r\n]{{0,70}}{_LINE_END}",
    re.IGNORECASE,
)
# An earlier such line is in a table of contents.
_EARLIEST_SHARE = 0.3


def with_references(document: Document) -> Document:
    """The document, with each such list marked up to the next heading or appendix."""
    text = document.text
    headings = [start for start, _, kind in document.regions if kind == "heading"]
    found = []
    at = int(len(text) * _EARLIEST_SHARE)
    while heading := _HEADING.search(text, at):
        at = next((start for start in headings if start >= heading.end()), len(text))
        following = _NEXT_PART.search(text, heading.end(), at)
        at = following.start() if following else at
        found.append((heading.start(), at, "references"))
    return (
        replace(document, regions=tuple(sorted([*document.regions, *found]))) if found else document
    )
