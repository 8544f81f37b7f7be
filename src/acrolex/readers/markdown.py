"""Markdown: the visible text, with the line and column of every character copied."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it.token import Token

from acrolex.errors import AcrolexError
from acrolex.readers.builder import Builder
from acrolex.readers.markdown_inline import Passage
from acrolex.readers.markdown_syntax import MAX_NESTING, make_parser
from acrolex.readers.source import ReadOptions, Source
from acrolex.readers.text import decoded
from acrolex.records import Document

# The first line must be a field, for a document may also begin with a rule.
_FRONT_MATTER = re.compile(
    r"""(---|\+\+\+)[ \t]*\n(?=(?:[ \t]*\n|\#.*\n)*(?:[\w"'.-][\w"'. -]*[:=]|\[\w))
    (?:.*\n)*?(?:\1|\.\.\.)[ \t]*(?:\n|\Z)""",
    re.VERBOSE,
)
_SHOWN_FIELD = re.compile(
    r"""^(?P<key>title|subtitle|abstract)[ \t]*[:=][ \t]*(?:[|>][+-]?\s+)?(?P<quote>["']?)
    (?P<value>.*(?:\n+[ \t]+.*)*)""",
    re.VERBOSE | re.MULTILINE,
)
_PARAGRAPH_END = re.compile(
    r"(?:paragraph|heading|table|\w+_list|blockquote|note)_close|(?:heading|table)_open"
    r"|html_block|fence|code_block|hr"
)


def read_markdown(source: Source, options: ReadOptions) -> Iterator[Document]:
    text = re.sub(r"\r\n?", "\n", decoded(source, options)).replace("\0", "\ufffd")
    try:
        document = _Reader(text).read(source.name)
    except RecursionError as error:
        raise AcrolexError(
            f"{source.name}: the Markdown is nested too deeply; "
            "flatten it or read it with --input-format text"
        ) from error
    yield document


class _Reader:
    def __init__(self, text: str) -> None:
        self._builder = Builder()
        self._parser = make_parser()
        self._links: dict[str, Any] = {}
        self._titles: set[str] = set()
        self._lines = text.split("\n")
        starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._whole = Passage(
            self._builder, text, [(start, line, 1) for line, start in enumerate(starts, 1)]
        )
        self._row_column = 0

    def read(self, name: str) -> Document:
        tokens = self._parser.parse(self._after_front_matter(), self._links)
        before = Token("", "", 0)
        for token in tokens:
            if token.level >= MAX_NESTING - 1:
                # The parser would drop what lies deeper without a word.
                raise RecursionError
            self._add_block(token, before)
            before = token
        return self._builder.finish(name)

    def _after_front_matter(self) -> str:
        """Add the fields that a page shows, and return the source with the rest blanked."""
        text = self._whole.text
        front = _FRONT_MATTER.match(text)
        if not front:
            return text
        for field in _SHOWN_FIELD.finditer(front[0]):
            start = field.start("value")
            value = field["value"].rstrip().removesuffix(field["quote"])
            span = self._whole.copy(start, start + len(value))
            if field["key"] != "abstract":
                self._builder.mark(span, "heading")
            self._builder.end_paragraph()
        return re.sub(r"[^\n]", " ", front[0]) + text[front.end() :]

    def _add_block(self, token: Token, before: Token) -> None:
        builder = self._builder
        if token.type == "inline" and before.type in ("th_open", "td_open"):
            self._add_cell(token)
        elif token.type == "inline" and before.type == "heading_open":
            with builder.region("heading"):
                self._add_inline(self._passage(token, heading_mark=before.markup))
        elif token.type in ("inline", "html_block"):
            self._add_inline(self._passage(token))
        elif token.type in ("fence", "code_block"):
            builder.end_paragraph()
            passage = self._passage(token)
            builder.mark(passage.copy(0, len(passage.text)), "code")
        elif token.type == "abbreviation":
            self._add_abbreviation(token)
        if token.type == "tr_open":
            self._row_column = 0
        elif token.type == "tr_close" or (token.type == "paragraph_close" and token.hidden):
            builder.end_line()
        elif _PARAGRAPH_END.fullmatch(token.type):
            builder.end_paragraph()

    def _passage(self, token: Token, heading_mark: str = "") -> Passage:
        """Find the block's lines, from which the parser took indents, bullets and quote marks."""
        first = (token.map or [0])[0] + (token.type == "fence")
        starts = []
        offset = 0
        for number, line in enumerate(token.content.split("\n"), first):
            written = self._lines[min(number, len(self._lines) - 1)]
            core = line.lstrip()
            if heading_mark.startswith("#"):
                column = written.find(core, written.find(heading_mark) + len(heading_mark))
            else:
                column = written.rfind(core)
            starts.append((offset, number + 1, column + 1 - (len(line) - len(core))))
            offset += len(line) + 1
        return Passage(self._builder, token.content, starts)

    def _add_cell(self, token: Token) -> None:
        number = (token.map or [0])[0]
        text = token.content.replace("|", "\\|")
        if self._row_column:
            self._builder.add("\t")
        column = max(self._lines[number].find(text, max(self._row_column - 1, 0)), 0)
        self._row_column = column + len(text) + 1
        self._add_inline(Passage(self._builder, text, [(0, number + 1, column + 1)]))

    def _add_inline(self, passage: Passage) -> None:
        tokens = self._parser.inline.parse(passage.text, self._parser, self._links, [])
        passage.add_tokens(tokens, self._titles)

    def _add_abbreviation(self, token: Token) -> None:
        builder = self._builder
        start, end = token.meta["long"]
        long = self._whole.text[start:end]
        if long.strip():
            builder.end_paragraph()
            short_span = self._whole.copy(*token.meta["short"])
            builder.add(" (")
            start += len(long) - len(long.lstrip())
            builder.state(short_span, self._whole.copy(start, start + len(long.strip())))
            builder.add(")")
            builder.end_paragraph()
