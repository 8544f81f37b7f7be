"""CommonMark with tables, and the common extensions that would otherwise be misread."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

MAX_NESTING = 100

_InlineRule = Callable[[StateInline, bool], bool]
_ABBREVIATION = re.compile(r"\*\[(?P<short>[^\]\n]+)\] ?:(?P<long>.*)")
_FOOTNOTE = re.compile(r"\[\^[^\]\s]+\]:[ \t]*")
_ADMONITION = re.compile(r"(?:!!!|\?\?\?\+?) +\w.*")
_MARK = re.compile(
    r"""\[\^[^\[\]\s]+\]                             # footnote
    | \[-?@[^\[\]]+\](?![(\[])                       # citation
    | \[\[?\d+\]?\]\(\#[^()\[\]\s]*\)                # numbered link to a note
    | \{[#:][^{}\n]*\} | \{%[^{}]*%\} | \{\{[^{}]*\}\}  # attributes and templates
    """,
    re.VERBOSE,
)


def make_parser() -> MarkdownIt:
    """A parser that leaves inline content to be parsed one block at a time."""
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING})
    parser.enable(["table", "strikethrough"])
    parser.core.ruler.disable(["inline", "text_join"])
    blocks, inlines = parser.block.ruler, parser.inline.ruler
    blocks.before("table", "abbreviation", _abbreviation, {"alt": ["paragraph", "reference"]})
    blocks.before("table", "note", _note, {"alt": ["paragraph", "reference"]})
    inlines.before("link", "mark", _noting_end(_mark))
    inlines.at("backticks", _noting_end(rules_inline.backtick))
    for name in ("link", "image", "autolink"):
        inlines.at(name, _noting_end(getattr(rules_inline, name)))
    return parser


def _noting_end(rule: _InlineRule) -> _InlineRule:
    """Inline tokens have no offsets, and those of these rules don't show how long they were."""

    def noting(state: StateInline, silent: bool) -> bool:
        count = len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > count:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return noting


def _mark(state: StateInline, silent: bool) -> bool:
    # A silent call looks for the end of a link's text, which must see every bracket.
    match = None if silent else _MARK.match(state.src, state.pos, state.posMax)
    if match:
        state.push("mark", "", 0)
        state.pos = match.end()
    return bool(match)


def _match_line(pattern: re.Pattern[str], state: StateBlock, line: int) -> re.Match[str] | None:
    if state.is_code_block(line):
        return None
    return pattern.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])


def _abbreviation(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    match = _match_line(_ABBREVIATION, state, line)
    if match and not silent:
        state.push("abbreviation", "", 0).meta = {key: match.span(key) for key in ("short", "long")}
        state.line = line + 1
    return bool(match)


def _note(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """The indented body of a footnote or an admonition is prose, not code."""
    match = _match_line(_FOOTNOTE, state, line) or _match_line(_ADMONITION, state, line)
    if match and not silent:
        saved = state.blkIndent, state.tShift[line], state.sCount[line]
        state.blkIndent += 4
        state.tShift[line], state.sCount[line] = match.end() - state.bMarks[line], state.blkIndent
        state.push("note_open", "", 1)
        state.md.block.tokenize(state, line, end_line)
        state.push("note_close", "", -1)
        state.line = max(state.line, line + 1)
        state.blkIndent, state.tShift[line], state.sCount[line] = saved
    return bool(match)
