"""A glossary as `\\newacronym` lines for LaTeX's glossaries package."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from acrolex.usage.glossary import Entry
from acrolex.writers.escaping import printable
from acrolex.writers.glossary import flag
from acrolex.writers.places import place_words

_GREEK = dict(
    zip(
        "αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΥΦΨΩ",
        re.findall(
            r"\w+",
            "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho "
            "varsigma sigma tau upsilon varphi chi psi omega "
            "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega",
        ),
        strict=True,
    )
)
_MATHS = {
    **{letter: f"\\{name}" for letter, name in _GREEK.items()},
    **{"−": "-", "′": "'", "≤": r"\leq", "≥": r"\geq", "≈": r"\approx", "∞": r"\infty"},
    **{raised: f"^{{{c}}}" for raised, c in zip("⁰⁴⁵⁶⁷⁸⁹⁺⁻", "0456789+-", strict=True)},
    **{lowered: f"_{{{digit}}}" for digit, lowered in enumerate("₀₁₂₃₄₅₆₇₈₉")},
}
_COMMANDS = {
    **{character: f"\\{character}" for character in "#$%&_"},
    **{character: rf"\ensuremath{{{maths}}}" for character, maths in _MATHS.items()},
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "\u2010": "-",
    "\u2011": "-",
}
# pdfLaTeX knows these, but has them only in the T1 font encoding.
_T1_ONLY = "«»‹›‚„ÐðÞþĐđŊŋĄąĘęĮįŲųǪǫ˛"
# Any other character is set if the engine can, and otherwise shown by its code point.
_FALLBACK = (
    r"\DeclareRobustCommand{\acrolexchar}[2]{\ifdefined\Umathcode#1\else"
    r"\ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\fi\fi}"
)
_ALWAYS_SET = re.compile("[ -~¡-ÿ–—‘’“”…]")


def latex_lines(entries: Iterable[Entry]) -> Iterator[str]:
    lines = []
    taken: Counter[str] = Counter()
    for entry in entries:
        where = ", ".join(filter(None, (entry.document, place_words(entry.place))))
        note = printable(f"% {flag(entry)}: {entry.short} ({where})")
        if entry.long is None:
            lines.append(note)
            continue
        stem = _key(entry.short)
        taken[stem] += 1
        key = stem if taken[stem] == 1 else f"{stem}-{taken[stem]}"
        short, long = _latex_text(entry.short), _latex_text(entry.long)
        # glossaries sorts by the short form, and cannot sort commands.
        options = "" if short == entry.short and short.isascii() else f"[sort={key}]"
        line = rf"\newacronym{options}{{{key}}}{{{short}}}{{{long}}}"
        lines.append(f"{line} {note}" if flag(entry) else line)
    if any(r"\acrolexchar{" in line for line in lines):
        yield _FALLBACK
    yield from lines


def _key(short: str) -> str:
    """Lower-case ASCII letters and digits, which are safe in a label."""
    letters = unicodedata.normalize("NFKD", short).lower()
    return re.sub("[^a-z0-9]", "", "".join(_GREEK.get(c, c) for c in letters)) or "acronym"


def _latex_text(text: str) -> str:
    escaped = "".join(map(_character, printable(unicodedata.normalize("NFC", text))))
    # TeX would join these pairs into dashes and quotation marks.
    return re.sub(r"([-',])(?=\1)", r"\1{}", escaped)


def _character(character: str) -> str:
    if character in _COMMANDS:
        return _COMMANDS[character]
    if character.isspace():
        return " "
    if character in _T1_ONLY:
        return rf"{{\fontencoding{{T1}}\selectfont {character}}}"
    if _ALWAYS_SET.match(character):
        return character
    return rf"\acrolexchar{{{character}}}{{{ord(character):04X}}}"
