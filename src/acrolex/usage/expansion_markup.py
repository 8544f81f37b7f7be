"""Carry expansions from the text as read to its Markdown or LaTeX source."""

import re
from collections import Counter
from collections.abc import Sequence

from acrolex.markup import Stretches
from acrolex.records import Document, Span
from acrolex.usage.expansion import Edit, Expansion

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "[": "{[}",
        "]": "{]}",
    }
    # pdfLaTeX knows no Greek letter in text.
    | {
        letter: f"\\ensuremath{{\\{name}}}"
        for letter, name in zip(
            "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
            [
                "alpha",
                "beta",
                "gamma",
                "delta",
                "epsilon",
                "zeta",
                "eta",
                "theta",
                "iota",
                "kappa",
                "lambda",
                "mu",
                "nu",
                "xi",
                "pi",
                "rho",
                "sigma",
                "tau",
                "upsilon",
                "phi",
                "chi",
                "psi",
                "omega",
                "Gamma",
                "Delta",
                "Theta",
                "Lambda",
                "Xi",
                "Pi",
                "Sigma",
                "Phi",
                "Psi",
                "Omega",
            ],
            strict=True,
        )
    }
)
_MARKDOWN = str.maketrans(
    {character: f"\\{character}" for character in "\\`*_[]|~$#"}
    | {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
)
_LINK_LABEL = re.compile(r"^ {0,3}\[([^\[\]\r\n]+)\]:", re.M)
_BARE_LINK = re.compile(r"\[([^\[\]]+)\](?!\(|\[[^\]])")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\s*?\n\S.*?\n(?:\1|\.\.\.)", re.S)
_LATEX_BODY = re.compile(r"^[^%\r\n]*?\\begin\s*\{document\}", re.M)


def in_source(
    document: Document, source: str, markup: str, found: Sequence[Expansion]
) -> list[Expansion]:
    """Those of the expansions that the source holds, at its offsets and escaped for it."""
    spans = [each.span for each in found] + [each.article.span for each in found if each.article]
    moved = _source_spans(document, source, spans)
    fixed = Stretches(_latex_fixed(source) if markup == "latex" else _markdown_fixed(source))
    front = _FRONT_MATTER.match(source) if markup == "markdown" else None
    escapes = _LATEX if markup == "latex" else _MARKDOWN
    kept = []
    for span, long, article in found:
        if span not in moved or moved[span][0] in fixed:
            continue
        if front and moved[span][0] < front.end() and re.search(r"[^\w ,-]|_", long):
            continue  # its quoting rules are not Markdown's
        edit = (
            Edit(moved[article.span], article.text) if article and article.span in moved else None
        )
        kept.append(Expansion(moved[span], long.translate(escapes), edit))
    return kept


def _source_spans(document: Document, source: str, spans: list[Span]) -> dict[Span, Span]:
    lines = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", source))]
    moved = {}
    for span, place in zip(spans, document.places([start for start, _ in spans]), strict=True):
        if place.file is None and place.line and place.column and place.line <= len(lines):
            start = lines[place.line - 1] + place.column - 1
            if source.startswith(document.text[slice(*span)], start):
                moved[span] = start, start + span[1] - span[0]
    # What a macro prints twice may need different words each time.
    printed = Counter(moved.values())
    return {span: there for span, there in moved.items() if printed[there] == 1}


def _latex_fixed(source: str) -> list[Span]:
    """The preamble's declarations and macros must stay."""
    body = _LATEX_BODY.search(source)
    return [(0, body.end())] if body else []


def _markdown_fixed(source: str) -> list[Span]:
    """A link whose text is its label would break."""
    labels = {label.casefold() for label in _LINK_LABEL.findall(source)}
    return [link.span() for link in _BARE_LINK.finditer(source) if link[1].casefold() in labels]
