"""Cut LaTeX into tokens that know their place, and take commands' arguments from them.

pylatexenc's parser cannot expand a document's own macros, which often hold its terms and maths.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from acrolex.records import Place

_END = r"(?:\r\n|\r(?!\n)|\n)"
_LINE_END = re.compile(_END)
_WORD = r"[^\s\\{}\[\]$%&~^_#*=,`'-]+"
_VERBATIM = "[BL]?Verbatim|verbatim|lstlisting|minted|comment|filecontents"
_TOKEN = re.compile(
    rf"""(?P<comment>%[^\r\n]*+(?:{_END}[ \t]*+(?![\r\n]))?)
    |(?P<par>[ \t]*+{_END}(?:[ \t]*+{_END})+[ \t]*)
    |(?P<space>[ \t]*+{_END}[ \t]*|[^\S\r\n]+|~)
    |\\begin[ ]?\{{(?P<block>(?:{_VERBATIM})\*?)\}}
        (?P<body>.*?)(?:\\end[ ]?\{{(?P=block)\}}|\Z)
    |\\(?:verb\*?|lstinline(?:\[[^\]\r\n]{{0,200}}\])?)(?P<fence>[^a-zA-Z\s{{])
        (?P<inline>[^\r\n]*?)(?:(?P=fence)|(?=[\r\n])|\Z)
    |(?P<address>\\(?:url|href|path)\{{)(?P<target>[^{{}}\s\#]*(?:\#[^{{}}\s0-9][^{{}}\s]*)?)\}}
    |\\(?P<word>[a-zA-Z@]+)(?:[ \t]*+{_END}[ \t]*+(?![\r\n])|[ \t]*+)
    |\\(?P<symbol>[^\r\n]?)
    |(?P<parameter>\#[1-9])
    |(?P<mark>[{{}}\[\]$&^_\#*=,])
    |(?P<text>---?|``|''|[`'-]|{_WORD}(?:[ ]{_WORD})*)""",
    re.VERBOSE | re.DOTALL,
)
_LIGATURES = {"---": "\u2014", "--": "\u2013", "``": "\u201c", "''": "\u201d"}
_LONGEST_OPTION = 2000


class Token(NamedTuple):
    """`kind` is "text", "space", "par", "command", "code", "parameter" or the mark itself.

    `within` names the macros that made the token, so that none expands itself for ever.
    """

    kind: str
    text: str
    place: Place
    within: frozenset[str] = frozenset()


def tokens_of(text: str, file: str | None = None) -> Iterator[Token]:
    """The tokens, without comments."""
    line, line_start = 1, 0
    for match in _TOKEN.finditer(text):
        kind, piece = match.lastgroup or "", match[0]
        place = Place(line=line, column=match.start() - line_start + 1, file=file)
        if kind in ("word", "symbol"):
            yield Token("command", match[kind] or " ", place)
        elif kind in ("body", "inline", "target"):
            column = match.start(kind) - line_start + 1
            if match["block"] != "comment" and match["address"] != "\\href{":
                around = [Token("par", "", place)] if kind == "body" else []
                yield from around
                yield Token("code", match[kind], place._replace(column=column))
                yield from around
        elif kind != "comment":
            yield Token(piece if kind == "mark" else kind, _LIGATURES.get(piece, piece), place)
        for end in _LINE_END.finditer(piece):
            line, line_start = line + 1, match.start() + end.end()


def name_in(tokens: Iterable[Token]) -> str:
    """An argument that is a label, a key or a path."""
    return "".join(token.text for token in tokens if token.kind not in ("{", "}")).strip()


def settings_in(tokens: list[Token]) -> dict[str, list[Token]]:
    """The values of a `key=value, ...` list."""
    settings: dict[str, list[Token]] = {}
    current: list[Token] = []
    depth, in_value = 0, False
    for token in tokens:
        depth += (token.kind == "{") - (token.kind == "}")
        if depth == 0 and token.kind == ",":
            current, in_value = [], False
        elif depth == 0 and token.kind == "=" and not in_value:
            key, current, in_value = name_in(current), [], True
            settings[key] = current
        else:
            current.append(token)
    return settings


class Tokens:
    """What is still to be read. `spend` hears of the work that reading again will take."""

    def __init__(self, tokens: Iterable[Token], spend: Callable[[int], None]) -> None:
        self._stack = [iter(tokens)]
        self._spend = spend

    def __iter__(self) -> Iterator[Token]:
        return self

    def __next__(self) -> Token:
        while self._stack:
            if token := next(self._stack[-1], None):
                return token
            self._stack.pop()
        raise StopIteration

    def push(self, tokens: list[Token]) -> None:
        """Read these next."""
        self._spend(sum(1 + len(token.text) // 16 for token in tokens))
        self._stack.append(iter(tokens))

    def include(self, tokens: Iterator[Token]) -> None:
        """Read a file next."""
        self._stack.append(tokens)

    def clear(self) -> None:
        self._stack.clear()

    def peek(self) -> Token | None:
        token = next(self, None)
        if token:
            self._stack.append(iter([token]))
        return token

    def take(self, kind: str) -> bool:
        """Pass over the next token, and space before it, if it is of that kind."""
        seen = []
        for token in self:
            if token.kind == kind:
                return True
            seen.append(token)
            if token.kind != "space":
                break
        self.push(seen)
        return False

    def until(
        self, closes: Callable[[Token], bool], limit: int | None = None
    ) -> list[Token] | None:
        """What precedes the closer, outside braces. If it never comes, nothing is taken."""
        found: list[Token] = []
        depth = 0
        for token in islice(self, limit):
            if depth == 0 and closes(token):
                return found
            found.append(token)
            depth += (token.kind == "{") - (token.kind == "}")
            if depth < 0:
                break
        self.push(found)
        return None

    def optional(self) -> list[Token] | None:
        if not self.take("["):
            return None
        return self.until(lambda token: token.kind == "]", _LONGEST_OPTION)

    def argument(self) -> list[Token]:
        """A group without its braces, or else one character or command."""
        if self.take("{"):
            return self.until(lambda token: token.kind == "}") or []
        token = next((token for token in self if token.kind != "space"), None)
        if token is None:
            return []
        if token.kind in ("}", "par", "close"):
            self.push([token])
            return []
        if token.kind == "text" and len(token.text) > 1:
            column = token.place.column and token.place.column + 1
            rest = token._replace(text=token.text[1:], place=token.place._replace(column=column))
            self.push([rest])
            return [token._replace(text=token.text[0])]
        return [token]

    def skip(self, count: int) -> None:
        """Pass over a star and that many arguments, with the options before each."""
        self.take("*")
        for _ in range(count):
            while self.optional() is not None:
                pass
            self.argument()
