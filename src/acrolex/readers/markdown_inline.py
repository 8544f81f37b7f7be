"""Copies the visible text of one Markdown block, with the place of each run."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter

from markdown_it.token import Token

from acrolex.readers.builder import Builder
from acrolex.records import Place, Span

_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_TITLE = re.compile(r"""\stitle\s*=\s*(?:"([^"]*)"|'([^']*)')""", re.IGNORECASE)
_NOTE_NUMBER = re.compile(r"<sup\b[^<>]*>(?:</?a\b[^<>]*>|[\d\[\],*†‡ –-])+</sup>", re.IGNORECASE)
_SYMBOL = re.compile(r"(?<!\w)\w{1,2}\Z")
_BLOCK_TAG = re.compile(r"p|div|h[1-6]|table|[uod]l|pre|blockquote|summary|(?:fig)?caption|hr")
_REGIONS = dict.fromkeys(("code", "pre", "kbd", "samp", "tt"), "code") | {
    f"h{level}": "heading" for level in range(1, 7)
}


class Passage:
    """Part of the source. `starts` gives the line and column of each of its lines, by offset."""

    def __init__(self, builder: Builder, text: str, starts: list[tuple[int, int, int]]) -> None:
        self.text = text
        self._builder = builder
        self._starts = starts
        self._cursor = 0
        self._open: dict[str, int] = {}
        self._title: re.Match[str] | None = None
        self._cells = 0

    def place(self, offset: int) -> Place:
        index = bisect_right(self._starts, offset, key=itemgetter(0)) - 1
        start, line, column = self._starts[max(index, 0)]
        return Place(line=line, column=max(column + offset - start, 1))

    def copy(self, start: int, end: int) -> Span:
        """Add source text as it stands. Each line is anchored, as a quote's marks are left out."""
        first = self._builder.length
        while start < end:
            stop = self.text.find("\n", start, end) + 1 or end
            self._builder.add(self.text[start:stop], self.place(start))
            start = stop
        return first, self._builder.length

    def add_tokens(self, tokens: Sequence[Token], titles: set[str]) -> None:
        """Add what the inline tokens of `text` show. `titles` are the `<abbr>`s already added."""
        skip_until = ""
        for token in _without_addresses(tokens):
            start = self._advance(token)
            if skip_until:
                if token.type == "html_inline" and token.content.lower().startswith(skip_until):
                    skip_until = ""
            elif token.type == "html_inline":
                skip_until = self._add_tag(token.content, start, titles)
            elif token.type == "text":
                self.copy(start, start + len(token.content))
            elif token.type == "text_special":
                escaped = token.markup == "\\" + token.content
                self._builder.add(token.content, self.place(start + escaped))
            elif token.type in ("softbreak", "hardbreak"):
                # A line that held only markup must not part a paragraph or a row.
                if "tr" not in self._open:
                    self._builder.end_line()
                elif self._open.keys() & {"td", "th"}:
                    self._builder.add(" ")
            elif token.type == "code_inline":
                fence = len(token.markup)
                self._builder.mark(self.copy(start + fence, self._cursor - fence), "code")
            elif token.markup == "autolink":
                self._builder.mark(self.copy(start + 1, self._cursor - 1), "code")

    def _advance(self, token: Token) -> int:
        """Move past the token's source, and return where that starts."""
        start = self._cursor
        if token.type in ("text", "html_inline"):
            written = token.content
        elif token.type in ("softbreak", "hardbreak"):
            written = "\n"
        elif token.type == "link_open":
            written = "["
        elif token.markup == "autolink":
            written = "<"
        else:
            written = token.markup
        start = max(self.text.find(written, start), start)
        self._cursor = token.meta.get("end", start + len(written))
        return start

    def _add_tag(self, tag: str, start: int, titles: set[str]) -> str:
        """Act on an HTML tag. If what follows is to be left out, return the tag that ends it."""
        match = _TAG.match(tag)
        if not match:
            return ""
        closing, name = match[1], match[2].lower()
        builder = self._builder
        if not closing and (name in ("script", "style") or self._is_note_number(start)):
            return f"</{name}"
        if closing and name in self._open:
            self._close(name, (self._open.pop(name), builder.length), titles)
        if _BLOCK_TAG.fullmatch(name):
            builder.end_paragraph()
        elif name in ("tr", "li", "dt") and not closing:
            builder.end_line()
            self._cells = 0
        elif name in ("td", "th", "dd") and not closing:
            builder.add("\t" if self._cells or name == "dd" else "")
            self._cells += 1
        elif name == "br":
            builder.add(" ")
        if not closing:
            self._open[name] = builder.length
            if name in ("abbr", "acronym"):
                self._title = _TITLE.search(self.text, start, start + len(tag))
        return ""

    def _is_note_number(self, start: int) -> bool:
        """A raised number is a note's, unless it follows a symbol or a unit, as in "m2"."""
        return bool(_NOTE_NUMBER.match(self.text, start)) and not _SYMBOL.search(
            self.text, max(start - 2, 0), start
        )

    def _close(self, name: str, span: Span, titles: set[str]) -> None:
        if name in _REGIONS:
            self._builder.mark(span, _REGIONS[name])
        elif name in ("abbr", "acronym") and self._title:
            title = self._title[1 if self._title[1] is not None else 2]
            key = self.text[self._title.start() : self._cursor]
            if title.strip() and span[0] < span[1] and key not in titles:
                titles.add(key)
                place = self.place(self._title.end() - 1 - len(title))
                self._builder.add(" (")
                self._builder.state(span, self._builder.add(html.unescape(title), place))
                self._builder.add(")")


def _without_addresses(tokens: Sequence[Token]) -> Iterator[Token]:
    """Of an autolink, only the last token: the parser rewrites the address in its text."""
    inside = False
    for token in tokens:
        if token.markup == "autolink":
            inside = token.nesting > 0
        if not inside:
            yield token
