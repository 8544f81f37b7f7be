"""HTML: the text that a browser shows, and the pairs that `<abbr>` and `<dl>` declare."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree

from acrolex.readers.flow import LINE, PARAGRAPH, ROW, SPACE, Flow
from acrolex.readers.html_parsing import Element, parse_page
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document, Place, Span


def _words(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = _words(
    "title script style template noscript noembed noframes iframe svg canvas audio video select "
    "datalist textarea rt rp annotation annotation-xml"
)
_BLOCKS = _words(
    "address article aside blockquote caption center details dialog div dl fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 header hr legend main menu nav ol p pre section "
    "summary table ul"
)
_GAPS = dict.fromkeys(_BLOCKS, PARAGRAPH) | {"tr": ROW, "li": ROW, "button": SPACE}
_CELLS = _words("td th dt dd")
_KINDS = dict.fromkeys(_words("h1 h2 h3 h4 h5 h6"), "heading") | dict.fromkeys(
    _words("pre code kbd samp"), "code"
)
_REFERENCE_LISTS = _words("ref-list references reflist bibliography doc-bibliography csl-bib-body")
_NOTE_MARKS = _words("doc-noteref footnote-ref footnote-reference mw-editsection headerlink")
_HIDING_STYLE = re.compile(r"(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.I)
_LINKED_MARK = re.compile(r"[\d\W]*|\[[^\]]{1,20}\]|[a-z]")
_SHORT_FORM = re.compile(r"(?=.{2,15}\Z)[\w&./+-]+(?: [\w&./+-]+)?")
_PHRASE = re.compile(r"(?=.*[^\W\d_]{3})[^\s.:;!?@]+(?: [^\s.:;!?@]+){0,11}")
_BRACKET_AHEAD = re.compile(r"[^.\n(]{0,60}\(")
_NEARBY = 20
_MAX_TITLE = 200


class _Abbreviation(NamedTuple):
    span: Span
    title: str
    place: Place


def read_html(source: Source, options: ReadOptions) -> Iterator[Document]:
    root = parse_page(source, options)
    page = _Page(root, set())
    text = page.flow.builder.finish(source.name).text
    inline, apart = _titles_to_add(page.abbreviations, text)
    if inline:
        page = _Page(root, inline)
    builder = page.flow.builder
    for short, each in apart:
        builder.end_paragraph()
        span = builder.add(short, each.place)
        builder.add(" (")
        builder.state(span, builder.add(each.title))
        builder.add(")")

    text = builder.finish(source.name).text
    stated: dict[Span, Span] = {}
    for term, meaning in page.entries:
        term = term[0], term[0] + len(text[slice(*term)].rstrip(": "))
        if _is_entry(text[slice(*term)], text[slice(*meaning)]):
            stated.setdefault(term, meaning)
    taken: set[Span] = set()
    for each in page.abbreviations:
        if (long := _shown_title(each, text)) and long not in taken:
            taken.add(long)
            stated[each.span] = long
    for term, meaning in sorted(stated.items()):
        builder.state(term, meaning)
    yield builder.finish(source.name)


def _titles_to_add(
    abbreviations: list[_Abbreviation], text: str
) -> tuple[set[int], list[tuple[str, _Abbreviation]]]:
    """Choose one use of each abbreviation that the page never spells out.

    Its title goes straight after it, unless that could split the long form of another pair.
    """
    keys = [(text[slice(*each.span)], each.title.casefold()) for each in abbreviations]
    done = {key for key, each in zip(keys, abbreviations, strict=True) if _shown_title(each, text)}
    inline, apart = set(), []
    for index, (key, each) in enumerate(zip(keys, abbreviations, strict=True)):
        if key in done or key[0].casefold() == key[1]:
            continue
        done.add(key)
        if _BRACKET_AHEAD.match(text, each.span[1]):
            apart.append((key[0], each))
        else:
            inline.add(index)
    return inline, apart


def _shown_title(abbreviation: _Abbreviation, text: str) -> Span | None:
    """Where the title stands beside the abbreviation, if it does."""
    (start, end), title, _ = abbreviation
    reach = len(title) + _NEARBY
    for low, high in ((max(start - reach, 0), start), (end, end + reach)):
        window = text[low:high].replace("İ", "I").lower()
        at = window.find(title.replace("İ", "I").lower())
        if at >= 0:
            return low + at, low + at + len(title)
    return None


def _is_entry(term: str, meaning: str) -> bool:
    """Pages also use `<dl>` for metadata and for explanations in whole sentences."""
    capitals = sum(map(str.isupper, term))
    return bool(
        _SHORT_FORM.fullmatch(term)
        and capitals >= max(2, sum(map(str.islower, term)))
        and len(meaning) > len(term)
        and _PHRASE.fullmatch(meaning)
    )


class _Page:
    """One walk over the tree. The abbreviations numbered in `spell_out` get their titles added."""

    def __init__(self, root: Element, spell_out: set[int]) -> None:
        self.flow = Flow()
        self.abbreviations: list[_Abbreviation] = []
        self.entries: list[tuple[Span, Span]] = []
        self._spell_out = spell_out
        self._line = 1
        self._term: Span | None = None
        self._last_break = -1
        self._preformatted = 0
        if root is not None:
            self._walk(root)

    def _walk(self, root: Element) -> None:
        # A stack, because unclosed tags nest deeper than Python recurses.
        stack = [(root, self._enter(root), iter(root))]
        while stack:
            element, start, children = stack[-1]
            child = next(children, None)
            if child is None:
                stack.pop()
                self._leave(element, start)
                self._text(element.tail)
            elif not isinstance(child.tag, str):
                self._line += (child.text or "").count("\n")
                self._text(child.tail)
            elif _is_unseen(child):
                self._pass_over(child)
            elif child.tag == "sup" and not len(child):
                self.flow.write_raised(child.text or "", Place(line=self._line))
                self._pass_over(child)
            else:
                stack.append((child, self._enter(child), iter(child)))

    def _pass_over(self, element: Element) -> None:
        self._line = max(self._line, element.sourceline or 0)
        self._line += sum(text.count("\n") for text in element.itertext())
        self._text(element.tail)

    def _enter(self, element: Element) -> int:
        tag = element.tag
        self._line = max(self._line, element.sourceline or 0)
        start = self.flow.builder.length
        if tag in _CELLS:
            before = next(element.itersiblings(etree.Element, preceding=True), None)
            first = before is None or tag == "dt" or tag == before.tag == "dd"
            self.flow.start_cell(first=first)
        elif tag == "br":
            self.flow.gap(PARAGRAPH if self._last_break == start else LINE)
            self._last_break = start
        else:
            self.flow.gap(_GAPS.get(tag, 0))
        self._preformatted += tag == "pre"
        self._text(element.text)
        return start

    def _leave(self, element: Element, start: int) -> None:
        tag = element.tag
        span = self.flow.since(start)
        self._preformatted -= tag == "pre"
        if kind := _kind(element):
            self.flow.builder.mark(span, kind)
        if tag in ("abbr", "acronym"):
            self._abbreviation(element, span)
        elif tag in ("dt", "dd", "dl"):
            if tag == "dd" and self._term:
                self.entries.append((self._term, span))
            self._term = span if tag == "dt" else None
        if tag in _CELLS:
            self.flow.end_cell()
        self.flow.gap(_GAPS.get(tag, 0))

    def _abbreviation(self, element: Element, span: Span) -> None:
        title = " ".join(element.get("title", "").split())
        if not 0 < span[1] - span[0] < len(title) <= _MAX_TITLE:
            return
        if len(self.abbreviations) in self._spell_out:
            self.flow.builder.add(f" ({title})")
        self.abbreviations.append(_Abbreviation(span, title, Place(line=self._line)))

    def _text(self, text: str | None) -> None:
        for index, line in enumerate(text.split("\n") if text else ()):
            if index:
                self._line += 1
                self.flow.gap(LINE if self._preformatted else SPACE)
            self.flow.write(line, Place(line=self._line))


def _labels(element: Element) -> frozenset[str]:
    return _words(f"{element.get('class', '')} {element.get('role', '')}")


def _kind(element: Element) -> str | None:
    if element.tag in _BLOCKS and _labels(element) & _REFERENCE_LISTS:
        return "references"
    return _KINDS.get(element.tag)


def _is_unseen(element: Element) -> bool:
    return bool(
        element.tag in _UNSEEN
        or element.get("hidden") not in (None, "until-found")
        or _HIDING_STYLE.search(element.get("style", ""))
        or _labels(element) & _NOTE_MARKS
        or _is_linked_mark(element)
    )


def _is_linked_mark(element: Element) -> bool:
    """A raised link to a note or a citation."""
    inner = {"sup": "a", "a": "sup"}.get(element.tag)
    if inner is None or element.find(inner) is None:
        return False
    return bool(_LINKED_MARK.fullmatch("".join(element.itertext()).strip()))
