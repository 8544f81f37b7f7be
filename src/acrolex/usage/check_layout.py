"""The parts with conventions of their own: abstracts, captions, credits and glossaries."""

import re

from acrolex.markup import Stretches
from acrolex.records import Document, Pair, Span

_LINE_START = r"(?<![^\r\n\f])[ \t#*]*"
_ABSTRACT = re.compile(
    rf"{_LINE_START}(?:abstract|(?:executive |author )?summary|synopsis|sammanfattning|résumé"
    r"|zusammenfassung|resumen)[ \t*]*(?:[\r\n:.\u2014])",
    re.IGNORECASE,
)
_INTRODUCTION = re.compile(
    rf"{_LINE_START}(?:[1I]\.?[ \t]+)?(?:introduction|inledning|einleitung|introducción)"
    r"[ \t*]*[\r\n]",
    re.IGNORECASE,
)
_EARLY_CONCLUSION = re.compile(rf"{_LINE_START}conclusions?\b[\s:.]*[^\r\n]*", re.IGNORECASE)
_CAPTION = re.compile(
    rf"{_LINE_START}(?:fig\.?|figure|table|figur|tabell) ?S?\d+(?:[.:]\s|[\r\n])\s*[^\r\n]*",
    re.IGNORECASE,
)
_CREDITS = re.compile(
    rf"{_LINE_START}(?:(?:author(?:s|s'|s\u2019|'s)? )?contributions|funding|competing interests"
    r"|conflicts? of interests?|acknowledge?ments?)[ \t*]*[.:\r\n]\s*(?:[^\r\n]+\r?\n?){1,30}",
    re.IGNORECASE,
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_LONGEST_ABSTRACT = 6000
_ENTRY_MARGIN = 12
_ENTRY_START = re.compile(r"(?:\A|[\r\n\f;|]|[:.]\s)[\W\d_]*\Z")
_ENTRY_END = re.compile(r"[ \t.*_]*(?:\Z|[\r\n;|(])")
_BRACKET = re.compile(r"[(\[]")


def standalone_parts(document: Document) -> Stretches:
    """What is read apart from the body, and so defines its own acronyms."""
    text = document.text
    headings = [(start, end) for start, end, kind in document.regions if kind == "heading"]
    captions = [caption.span() for caption in _CAPTION.finditer(text)]
    abstracts = [_abstract(text, label.span(), headings) for label in _ABSTRACT.finditer(text)]
    return Stretches([(0, _front_matter_end(text)), *headings, *captions, *abstracts])


def credits_of(document: Document) -> Stretches:
    """The statements that name the authors by their initials."""
    return Stretches(statement.span() for statement in _CREDITS.finditer(document.text))


def _front_matter_end(text: str) -> int:
    """An abstract without a label ends at the introduction, or with its own conclusions."""
    conclusion = _EARLY_CONCLUSION.search(text, 0, _LONGEST_ABSTRACT)
    if conclusion and 2 * conclusion.end() < len(text):
        return conclusion.end()
    introduction = _INTRODUCTION.search(text, 0, 2 * _LONGEST_ABSTRACT)
    return introduction.start() if introduction else 0


def _abstract(text: str, label: Span, headings: list[Span]) -> Span:
    start, end = label
    limit = end + _LONGEST_ABSTRACT
    following = next((at for at, _ in headings if end <= at < limit), None)
    if following is not None:
        return start, following
    content = limit - len(text[end:limit].ljust(_LONGEST_ABSTRACT, "x").lstrip())
    gap = _BLANK_LINE.search(text, content, limit) or re.compile("\n").search(text, content, limit)
    return start, gap.start() if gap else limit


def is_list_entry(text: str, pair: Pair) -> bool:
    """Whether the pair has a line, row or list item to itself, as in a glossary."""
    (start, first_end), (second_start, end) = sorted([pair.short_span, pair.long_span])
    before = text[max(0, start - _ENTRY_MARGIN) : start]
    if start > _ENTRY_MARGIN:
        before = f"x{before}"  # the cut is not the start of the text
    if not _ENTRY_START.search(before):
        return False
    if _BRACKET.search(text, first_end, second_start):
        return text[end : end + _ENTRY_MARGIN].lstrip(")] \t*_")[:1] in ("", "\r", "\n")
    starts_line = not before.rpartition("\n")[2].strip(" \t*-|")
    return (starts_line and pair.short_span[0] == start) or bool(_ENTRY_END.match(text, end))
