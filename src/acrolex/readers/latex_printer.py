"""Turn LaTeX's tokens into the text that they print."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from acrolex.readers import latex_commands as known
from acrolex.readers.builder import Builder
from acrolex.readers.latex_acronyms import DECLARATIONS, USES, Entry, declare
from acrolex.readers.latex_files import Files
from acrolex.readers.latex_tokens import Token, Tokens, name_in
from acrolex.records import Place, Span

_DEEPEST = 20
_LONGEST_INLINE_MATHS = 2000
_LONGEST_TERM = 16
_TERM = re.compile(r"[^\W_]+(?:[.-][^\W_]+)*[+-]?|[+-]")
_NUMBER = re.compile(r"[0-9.]+[a-z]* ?")
_CITATION = re.compile(r"[a-zA-Z]*[cC]ite[a-z]*|footnotemark")


@dataclass
class Reading:
    """What one reading of a document has learnt so far. The sets hold keys of `entries`."""

    files: Files
    entries: dict[str, Entry] = field(default_factory=dict)
    macros: dict[str, tuple[int, list[Token] | None, list[Token]]] = field(default_factory=dict)
    mentioned: set[str] = field(default_factory=set)
    spelled_out: set[str] = field(default_factory=set)
    stated: set[str] = field(default_factory=set)
    stated_at_first_use: set[str] = field(default_factory=set)


class Printer:
    """Prints tokens into `builder`. With a `depth`, it prints a piece for another printer."""

    def __init__(self, reading: Reading, builder: Builder, depth: int = 0) -> None:
        self._reading = reading
        self._builder = builder
        self._depth = depth
        self._tokens = Tokens((), reading.files.spend)
        self._space: Place | None = None
        self._last = "\n"
        self._notes: list[Token] = []
        self._starts: dict[str, int] = {}
        self._tables = 0
        self._in_preamble = False

    def print(self, tokens: Iterable[Token]) -> None:
        self._tokens = Tokens(tokens, self._reading.files.spend)
        while True:
            for token in self._tokens:
                self._token(token)
            if not self._notes or self._depth:
                return
            self._end_paragraph()

    @property
    def in_preamble(self) -> bool:
        return self._in_preamble

    def print_declaration(self, key: str) -> None:
        """State an entry in a paragraph of its own."""
        entry = self._reading.entries[key]
        short, long = self._form(entry, "short"), self._form(entry, "long")
        if short and long:
            self._builder.state(*self._write_pair(short, long, _line_of(entry.place)))
            self._reading.stated.add(key)
            self._end_paragraph()

    def _token(self, token: Token) -> None:
        if token.kind == "command":
            if not self._expand(token):
                self._command(token)
        elif token.kind == "space":
            self._space = self._space or token.place
        elif token.kind == "par":
            self._end_paragraph()
        elif token.kind == "$":
            following = self._tokens.peek()
            if following and following.kind == "$":
                next(self._tokens)
                self._maths(token, "$", display=True)
                self._tokens.take("$")
            else:
                self._maths(token, "$")
        elif token.kind == "code":
            self._builder.mark(self._write(token.text, token.place), "code")
        elif token.kind == "&":
            self._part("\t")
        elif token.kind == "close":
            self._close(token.text)
        elif token.kind not in ("{", "}", "parameter") and not self._in_preamble:
            self._write(token.text, token.place)

    def _command(self, token: Token) -> None:
        name, tokens = token.text, self._tokens
        if name in ("begin", "end"):
            self._environment(token, name_in(tokens.argument()))
        elif name in DECLARATIONS:
            declare(token, tokens, self._reading.entries)
        elif name.lower() in USES:
            self._use(token)
        elif name in known.DEFINERS or name in ("def", "gdef", "edef", "let"):
            self._define(name)
        elif name in known.INCLUDES:
            self._include(token)
        elif name in known.HEADINGS or name in known.BLOCKS or name in known.NOTES:
            self._set_apart(token)
        elif name in ("(", "["):
            self._maths(token, ")" if name == "(" else "]", display=name == "[")
        elif name == "ensuremath":
            self._formula(tokens.argument(), token.place)
        elif name in ("item", "bibitem", "par") or name in known.LINE_ENDS:
            self._break(token)
        elif name == "iffalse":
            self._skip_false_branch()
        elif name == "documentclass":
            tokens.skip(1)
            self._in_preamble = not self._depth and "document" not in self._starts
        elif name in ("texorpdfstring", "replaced"):
            tokens.optional()
            printed, _ = tokens.argument(), tokens.argument()
            tokens.push(printed)
        elif name in ("acused", "glsunset"):
            self._reading.spelled_out.add(name_in(tokens.argument()))
        elif name == "acroextra":
            tokens.skip(1)
        else:
            self._inline(token)

    def _inline(self, token: Token) -> None:
        name, tokens = token.text, self._tokens
        if name in known.UNPRINTED:
            if count := known.UNPRINTED[name]:
                tokens.skip(count - 1)
                while tokens.optional() is not None:
                    pass
                tokens.argument()
        elif _CITATION.fullmatch(name):
            tokens.optional()
            tokens.skip(name != "footnotemark")
            self._space = None
        elif name in known.REFERENCES:
            tokens.skip(1)
            self._placeholder(token.place)
        elif name in known.CODE:
            tokens.skip(name == "mintinline")
            tokens.optional()
            self._token(Token("code", name_in(tokens.argument()), _line_of(token.place)))
        elif name in known.ACCENTS:
            self._print_text(known.accented(name, self._plain(tokens.argument())), token.place)
        elif name in known.SPACES:
            self._space = self._space or token.place
        elif name == "xspace":
            following = tokens.peek()
            if following and (following.text[:1].isalnum() or following.text.startswith("(")):
                self._space = token.place
        elif printed := known.symbol(name):
            self._print_text(printed, token.place)
        elif (following := tokens.peek()) and following.kind == "[":
            tokens.optional()
        elif tokens.take("="):
            # An assignment, such as \parskip=2pt.
            value = tokens.peek()
            if value and (number := _NUMBER.match(value.text)):
                next(tokens)
                tokens.push([Token("text", value.text[number.end() :], _line_of(value.place))])

    def _print_text(self, text: str, place: Place) -> None:
        self._token(Token("text", text, place if len(text) == 1 else _line_of(place)))

    def _write(self, text: str, place: Place) -> Span:
        if text:
            if self._space and not self._last.isspace():
                self._builder.add(" ", self._space)
            self._space, self._last = None, text[-1]
        return self._builder.add(text, place)

    def _placeholder(self, place: Place) -> None:
        """Keeps the words on either side from reading as one phrase."""
        if not self._in_preamble:
            self._builder.mark(self._write("\u2026", place), "code")

    def _part(self, separator: str) -> None:
        if separator == "\n":
            self._builder.end_line()
        else:
            self._builder.add(separator)
        self._last = separator

    def _end_paragraph(self) -> None:
        self._builder.end_paragraph()
        self._last = "\n"
        if self._notes and "heading" not in self._starts:
            self._tokens.push(self._notes)
            self._notes = []

    def _close(self, kind: str) -> None:
        if kind == "label":
            self._part("\t")
        elif kind in self._starts:
            self._builder.mark((self._starts.pop(kind), self._builder.length), kind)

    def _plain(self, tokens: list[Token]) -> str:
        if self._depth >= _DEEPEST:
            return ""
        self._reading.files.spend(5 + sum(1 + len(token.text) // 16 for token in tokens))
        builder = Builder()
        Printer(self._reading, builder, self._depth + 1).print(tokens)
        return " ".join(builder.finish("").text.split())

    def _break(self, token: Token) -> None:
        if token.text == "par":
            self._end_paragraph()
            return
        self._tokens.take("*")
        label = self._tokens.optional()
        if token.text in known.LINE_ENDS and not self._tables and "heading" in self._starts:
            self._space = token.place
            return
        self._part("\n")
        if token.text == "bibitem":
            self._tokens.argument()
        elif token.text == "item" and label:
            self._tokens.push([*label, Token("close", "label", token.place)])

    def _set_apart(self, token: Token) -> None:
        self._tokens.take("*")
        self._tokens.optional()
        body, end = self._tokens.argument(), Token("par", "", token.place)
        if token.text in known.NOTES:
            self._notes += [*body, end]
            return
        self._builder.end_paragraph()
        self._last = "\n"
        if token.text in known.HEADINGS:
            self._starts["heading"] = self._builder.length
            body.append(Token("close", "heading", token.place))
        if self._in_preamble:
            # The title and its like are the only text that a preamble prints.
            self._print_front_matter([*body, end])
        else:
            self._tokens.push([*body, end])

    def _print_front_matter(self, body: list[Token]) -> None:
        rest, self._in_preamble = self._tokens, False
        self._reading.files.spend(len(body))
        self._starts["document"] = 0
        self.print(body)
        self._tokens, self._in_preamble = rest, True

    def _environment(self, token: Token, full_name: str) -> None:
        name, begins = full_name.removesuffix("*"), token.text == "begin"
        if name in known.LEFT_OUT:
            if begins:
                self._skip_environment(name)
                self._part("\n")
                self._placeholder(token.place)
                self._part("\n")
            return
        if name == "document":
            self._in_preamble = False
            if begins:
                self._starts["document"] = 0
            elif token.place.file is None:
                self._tokens.clear()
        elif begins:
            counts = known.ENVIRONMENT_ARGUMENTS
            self._tokens.optional()
            self._tokens.skip(counts.get(full_name, counts.get(name, 0)))
        if name in known.TABLES:
            self._tables = max(self._tables + (1 if begins else -1), 0)
        if name == "thebibliography" and begins:
            self._starts["references"] = self._builder.length
        elif name == "thebibliography":
            self._close("references")
        self._end_paragraph()

    def _skip_environment(self, name: str) -> None:
        for token in self._tokens:
            if token.kind != "command" or self._expand(token) or token.text != "end":
                continue
            if name_in(self._tokens.argument()).removesuffix("*") == name:
                return
        self._reading.files.problems[
            f"{self._reading.files.name}: \\begin{{{name}}} is never closed, so the text after it "
            f"was not read; add \\end{{{name}}}"
        ] = None

    def _skip_false_branch(self) -> None:
        depth = 1
        for token in self._tokens:
            if token.kind == "command":
                name = token.text
                opens = name.startswith("if") and name not in ("iff", "ifthenelse", "iftoggle")
                depth += opens - (name == "fi")
                if depth == 0 or (depth == 1 and name == "else"):
                    return

    def _maths(self, opener: Token, closer: str, *, display: bool = False) -> None:
        kind = "$" if closer == "$" else "command"
        body = self._tokens.until(
            lambda token: token.kind == "par" or (token.kind, token.text) == (kind, closer),
            None if display else _LONGEST_INLINE_MATHS,
        )
        if body is None or display:
            self._placeholder(opener.place)
        else:
            self._formula(body, opener.place)

    def _formula(self, body: list[Token], place: Place) -> None:
        """Keep maths that can be part of a term, such as a Greek letter or a subscript."""
        commands = {token.text for token in body if token.kind == "command"}
        unknown = commands - known.MATHS_FONTS - self._reading.macros.keys()
        text = ""
        if len(body) <= _LONGEST_TERM and all(map(known.symbol, unknown)):
            text = re.sub(r"[_^ ]", "", self._plain(body))
        if len(text) > _LONGEST_TERM or not _TERM.fullmatch(text) or self._in_preamble:
            self._placeholder(place)
            return
        following = self._tokens.peek()
        joined = (not self._space and (self._last.isalnum() or self._last == "-")) or (
            following and following.kind == "text" and re.match(r"[\w-]", following.text)
        )
        span = self._write(text, place if len(text) == 1 else _line_of(place))
        if not joined and not commands & known.UPRIGHT:
            self._builder.mark(span, "code")

    def _include(self, command: Token) -> None:
        tokens = self._tokens
        tokens.optional()
        if (following := tokens.peek()) and following.kind == "{":
            name = name_in(tokens.argument())
        else:
            parts = []
            while (following := tokens.peek()) and following.kind in ("text", "_"):
                word, space, rest = next(tokens).text.partition(" ")
                parts.append(word)
                if space:
                    tokens.push([Token("text", rest, _line_of(following.place))])
                    break
            name = "".join(parts)
        # TeX installations, not documents, hold this file.
        if name.removesuffix(".tex") != "glyphtounicode":
            tokens.include(self._reading.files.include(name.strip('"'), command))

    def _define(self, definer: str) -> None:
        tokens = self._tokens
        tokens.take("*")
        name, default = name_in(tokens.argument()), None
        if definer == "let":
            tokens.take("=")
            tokens.argument()
            return
        if definer in known.DEFINERS:
            digit = name_in(tokens.optional() or [])
            count = int(digit) if re.fullmatch("[0-9]", digit) else 0
            default = tokens.optional()
        else:
            count = 0
            while (following := tokens.peek()) and following.kind not in ("{", "par"):
                count += next(tokens).kind == "parameter"
        body = tokens.argument()
        # What a document's own \section or \cite does is in TeX's internals; ours is nearer.
        if not (name in known.HEADINGS or name in known.NOTES or name in ("begin", "end", "cite")):
            self._reading.macros[name] = (min(count, 9), default, body)

    def _expand(self, use: Token) -> bool:
        if use.text not in self._reading.macros or use.text in use.within:
            return False
        if len(use.within) >= _DEEPEST:
            return False
        count, default, body = self._reading.macros[use.text]
        place, within = _line_of(use.place), use.within | {use.text}

        def made(token: Token) -> Token:
            return Token(token.kind, token.text, place, within)

        arguments = []
        if default is not None:
            given = self._tokens.optional()
            arguments.append(list(map(made, default)) if given is None else given)
        arguments += [self._tokens.argument() for _ in range(count - len(arguments))]
        for token in reversed(body):
            if token.kind == "parameter" and int(token.text[1]) <= len(arguments):
                self._tokens.push(arguments[int(token.text[1]) - 1])
            else:
                self._tokens.push([made(token)])
        return True

    def _form(self, entry: Entry, form: str, *, plural: bool = False) -> str:
        if plural and (whole := self._plain(entry.forms.get(f"{form}plural", []))):
            return whole
        text = self._plain(entry.forms.get(form, []))
        if text and plural:
            ending = entry.forms.get(f"{form}-plural")
            return text + ("s" if ending is None else self._plain(ending))
        return text

    def _write_pair(self, short: str, long: str, place: Place) -> tuple[Span, Span]:
        long_span = self._write(long, place)
        self._write(" (", place)
        short_span = self._write(short, place)
        self._write(")", place)
        return short_span, long_span

    def _use(self, command: Token) -> None:
        reading, place = self._reading, _line_of(command.place)
        form, plural = USES[command.text.lower()]
        self._tokens.take("*")
        self._tokens.optional()
        key = name_in(self._tokens.argument())
        if self._in_preamble:
            return
        entry = reading.entries.get(key) or Entry(place, {"short": [Token("text", key, place)]})
        if form == "first":
            form = "short" if key in reading.spelled_out or self._depth else "full"
        short = self._form(entry, "short", plural=plural)
        long = self._form(entry, "long", plural=plural) if form != "short" else ""
        first = long or short
        if command.text[0].isupper():
            first = (
                first.upper() if command.text.startswith("GLS") else first[:1].upper() + first[1:]
            )
        if command.text.lower() == "iac":
            self._write("an " if first[:1].lower() in "aeiou" else "a ", place)
        if form == "full" and long and short:
            spans = self._write_pair(short, first, place)
            if not self._depth:
                reading.spelled_out.add(key)
                self._state(key, entry, (short, long), spans)
        else:
            self._write(first, place)
        if not self._depth and (form != "long" or not long):
            reading.mentioned.add(key)

    def _state(
        self, key: str, entry: Entry, printed: tuple[str, str], spans: tuple[Span, Span]
    ) -> None:
        """State the declared pair, which in a regular plural is all but the endings."""
        reading = self._reading
        short, long = self._form(entry, "short"), self._form(entry, "long")
        if key in reading.stated:
            return
        if printed[0].startswith(short) and printed[1].startswith(long):
            (short_start, _), (long_start, _) = spans
            spans = (short_start, short_start + len(short)), (long_start, long_start + len(long))
        self._builder.state(*spans)
        reading.stated.add(key)
        if key not in reading.mentioned:
            reading.stated_at_first_use.add(key)


def _line_of(place: Place) -> Place:
    """Text that is not a copy of the source has no column, so nothing rewrites it in place."""
    return place._replace(column=None)
