"""Turns the markup of JATS, and the part of it that PubMed uses, into a document's text."""

import re

from acrolex.readers.builder import Builder
from acrolex.readers.safe_xml import Element
from acrolex.records import Place, Span

_HEADINGS = {"title", "subtitle", "article-title", "book-title", "ArticleTitle", "BookTitle"}
_FLOATS = {"fn", "fig", "table-wrap", "boxed-text"}
_BLOCKS = {
    *_HEADINGS,
    *_FLOATS,
    *("article", "book", "book-part-wrapper"),
    *("p", "sec", "abstract", "trans-abstract", "trans-title", "caption", "kwd", "label", "ref"),
    *("list-item", "disp-quote", "disp-formula", "verse-line", "attrib", "table", "def-list"),
    *("ref-list", "code", "preformat", "term-head", "def-head", "term", "def", "AbstractText"),
}
_HIDDEN = {
    *("journal-meta", "object-id", "alt-text", "alt-title", "tex-math", "annotation"),
    *("annotation-xml", "permissions", "contrib-group", "processing-meta"),
}
_METADATA = {"article-meta", "front-stub", "book-meta", "book-part-meta"}
_METADATA_PROSE = {"title-group", "book-title-group", "abstract", "trans-abstract", "kwd-group"}
_REGIONS = dict.fromkeys(_HEADINGS, "heading") | {
    "ref-list": "references",
    "code": "code",
    "preformat": "code",
}
# The parts of these have no punctuation between them.
_FIELDED = {"element-citation", "nlm-citation", "citation", "person-group", "name"}
_NOTE_TYPES = {"fn", "table-fn", "aff", "author-notes", "corresp"}
_CITATION_NUMBERS = re.compile(r"[\[(]?\d{1,3}[a-z]?(?:[\s,–-]+\d{1,3})*[\])]?")
# XML cannot hold this character, so it can stand for a mark until the brackets around it are seen.
_MARK = "\0"
_MARK_RUN = r"\0(?:[ ,;–−-]{0,3}\0)*"
_MARKS = re.compile(rf" ?[\[(] ?{_MARK_RUN} ?[\])]|{_MARK_RUN}")
_SPACE = re.compile(r"[ \t\r\n]+")
_ABBREVIATIONS = re.compile(r"abbrev|acronym", re.IGNORECASE)
_MAX_SHORT_CHARACTERS = 20
_MAX_LONG_WORDS = 15


class ArticleText:
    """Call `add` with each element in reading order, and then `builder.finish`."""

    def __init__(self) -> None:
        self.builder = Builder()
        self._paragraph = 1
        self._paragraph_start = 0
        self._pending: list[str] = []
        self._floats: list[Element] = []
        self._abbreviation_end = -1
        self._inline = 0
        self._open_paragraphs = 0

    def heading(self, text: str) -> None:
        self._pending.append(text)
        self.builder.mark(self._flush(), "heading")
        self._end_paragraph()

    def add(self, element: Element) -> None:
        tag = element.tag
        if tag in _HIDDEN:
            return
        if tag in _FLOATS and self._open_paragraphs:
            self._floats.append(element)
        elif tag == "xref" and _is_mark(element):
            self._pending.append(_MARK)
        elif tag in _METADATA:
            for child in element.iterchildren(*_METADATA_PROSE):
                self.add(child)
        elif tag == "math":
            pieces = element.xpath(".//text()[not(parent::annotation|ancestor::annotation-xml)]")
            self._pending += map(str.strip, pieces)
        elif tag == "abbrev" and element.find("def") is not None:
            self._abbreviation(element)
        elif tag == "def-item" and element.find("term") is not None:
            self._definition(element)
        elif tag == "tr" and not self._inline:
            self._row(element)
        elif tag in _BLOCKS and not self._inline:
            self._block(element)
        else:
            apart = " " if tag in _BLOCKS or tag in ("break", "td", "th") else ""
            self._pending.append(apart)
            self._content(element)
            self._pending.append(apart)

    def _content(self, element: Element, without: str = "") -> None:
        self._pending.append(element.text or "")
        between = " " if element.tag in _FIELDED else ""
        for child in element:
            if child.tag != without:
                self.add(child)
            self._pending.append(child.tail or between)

    def _block(self, element: Element) -> None:
        self._end_paragraph()
        start = self.builder.length
        self._open_paragraphs += element.tag == "p"
        self._inline += element.tag == "ref"
        self._content(element)
        self._inline -= element.tag == "ref"
        self._open_paragraphs -= element.tag == "p"
        self._flush()
        if element.tag in _REGIONS:
            self.builder.mark((start, self.builder.length), _REGIONS[element.tag])
        self._end_paragraph()
        if not self._open_paragraphs:
            floats, self._floats = self._floats, []
            for each in floats:
                self.add(each)

    def _phrase(self, element: Element, without: str = "") -> Span:
        """Add the element's content on the current line."""
        self._flush(keep_space=True)
        start = self.builder.length
        self._inline += 1
        self._content(element, without)
        self._inline -= 1
        self._flush()
        return start, self.builder.length

    def _row(self, row: Element) -> None:
        self._flush()
        for index, cell in enumerate(row):
            self.builder.add("\t" if index else "")
            self._phrase(cell)
        self.builder.end_line()

    def _abbreviation(self, element: Element) -> None:
        short = self._phrase(element, without="def")
        self.builder.add(" (")
        long = self._phrase(element.find("def"))
        self._abbreviation_end = self.builder.add(")")[1]
        self.builder.state(short, long)

    def _definition(self, item: Element) -> None:
        self._flush()
        self.builder.end_line()
        term = item.find("term")
        short = self._phrase(term)
        for index, meaning in enumerate(item.iterchildren("def", "term")):
            if meaning is term:
                continue
            self.builder.add("\t")
            start, end = self._phrase(meaning)
            if index == 1 and meaning.tag == "def" and _abbreviates(term, meaning):
                words = _plain(meaning)
                self.builder.state(short, (start, end - words.endswith((".", ";", ","))))
        self.builder.end_line()

    def _flush(self, *, keep_space: bool = False) -> Span:
        text = _SPACE.sub(" ", "".join(self._pending))
        self._pending.clear()
        if _MARK in text:
            text = _SPACE.sub(" ", _MARKS.sub("", text))
        if self.builder.length != self._abbreviation_end:
            text = text.lstrip(" ")
        text = text if keep_space else text.rstrip(" ")
        return self.builder.add(text, Place(paragraph=self._paragraph))

    def _end_paragraph(self) -> None:
        self._flush()
        if self.builder.length > self._paragraph_start:
            self.builder.end_paragraph()
            self._paragraph += 1
            self._paragraph_start = self.builder.length


def _plain(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _is_mark(link: Element) -> bool:
    kind = link.get("ref-type")
    return kind in _NOTE_TYPES or (
        kind == "bibr" and bool(_CITATION_NUMBERS.fullmatch(_plain(link)))
    )


def _abbreviates(term: Element, meaning: Element) -> bool:
    """A definition list may as well explain words, so the term must look like a short form."""
    short, long = _plain(term), _plain(meaning)
    if not (
        len(short) <= _MAX_SHORT_CHARACTERS
        and len(short.split()) <= 2
        and any(map(str.isalpha, short))
        and len(long) > len(short)
        and len(long.split()) <= _MAX_LONG_WORDS
    ):
        return False
    if any(character.isupper() for word in short.split() for character in word[1:]):
        return True
    # Only a list that calls itself one of abbreviations vouches for the likes of "bp".
    return any(
        _ABBREVIATIONS.search(" ".join([*holder.values(), *_title(holder)]))
        for holder in list(term.iterancestors())[1:3]
    )


def _title(holder: Element) -> list[str]:
    return [_plain(child) for child in holder[:2] if child.tag == "title"]
