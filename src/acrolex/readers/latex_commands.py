"""What LaTeX's commands and environments mean to a reader."""

import unicodedata
from functools import cache, lru_cache

from pylatexenc.latex2text import get_default_latex_context_db


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _counts(*groups: str) -> dict[str, int]:
    return {name: count for count, names in enumerate(groups) for name in names.split()}


HEADINGS = _names(
    "title subtitle part chapter section subsection subsubsection paragraph subparagraph frametitle"
)
BLOCKS = _names("caption author affiliation address institute date keywords abstract")
NOTES = _names("footnote footnotetext thanks marginpar endnote sidenote tablefootnote")
INCLUDES = _names("input include subfile loadglsentries")
DEFINERS = _names("newcommand renewcommand providecommand DeclareRobustCommand")
LINE_ENDS = _names("\\ newline tabularnewline")
SPACES = _names(", ; : > quad qquad space enspace thinspace hfill and nobreakspace") | {" ", "\t"}
CODE = _names("url path nolinkurl lstinline mintinline email")
REFERENCES = _names("ref eqref pageref autoref cref Cref vref nameref")
UPRIGHT = _names("mathrm text textrm rm operatorname mbox textsc mathsf")
MATHS_FONTS = UPRIGHT | _names("mathit mathbf mathcal mathbb bm boldsymbol textit textbf , ! ;")
# How many of a command's first arguments print nothing. Any others are read as text.
UNPRINTED = _counts(
    "- / ! @ protect relax today maketitle",
    """label index documentclass usepackage RequirePackage includegraphics bibliography
    bibliographystyle addbibresource hypersetup graphicspath vspace hspace color textcolor colorbox
    pagestyle thispagestyle pagenumbering href deleted sout todo phantom cline cmidrule rowcolor
    cellcolor includeonly geometry usetikzlibrary tikzset lstset captionsetup acsetup sisetup
    selectlanguage foreignlanguage setacronymstyle setabbreviationstyle glsadd glslink glsdisp
    lstinputlisting scalebox rotatebox raisebox parbox newcounter stepcounter theoremstyle
    hypertarget hyperlink newlength bibinfo bibfield markright""",
    """setlength addtolength setcounter addtocounter multicolumn multirow resizebox newtheorem rule
    DeclareMathOperator numberwithin markboth fontsize inputminted newcolumntype""",
    "definecolor addcontentsline newenvironment renewenvironment NewDocumentCommand",
)
ENVIRONMENT_ARGUMENTS = _counts(
    "",
    "tabular longtable supertabular minipage multicols subfigure thebibliography otherlanguage",
    "tabularx tabulary tabular* wrapfigure wraptable list",
)
TABLES = _names("tabular tabularx tabulary longtable supertabular")
LEFT_OUT = _names(
    """equation align alignat flalign gather multline eqnarray displaymath math dmath IEEEeqnarray
    tikzpicture picture pspicture algorithmic"""
)
ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        strict=True,
    )
)
_SYMBOLS = {"LaTeX": "LaTeX", "TeX": "TeX", "slash": "/", **{mark: mark for mark in "&%$#_{}"}}
_database = cache(get_default_latex_context_db)


@lru_cache(maxsize=4096)
def symbol(name: str) -> str:
    """The character that a command prints, or "" if it is not a symbol."""
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    printed = getattr(_database().get_macro_spec(name), "simplify_repl", None)
    if isinstance(printed, str) and "%" not in printed:
        return printed.strip()
    return symbol(name[2:]) if name.startswith("up") and len(name) < 12 else ""


def accented(accent: str, letters: str) -> str:
    first = letters[:1].replace("\u0131", "i")
    return unicodedata.normalize("NFC", first + ACCENTS[accent]) + letters[1:] if first else ""
