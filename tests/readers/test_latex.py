import json
import random
import re

import pytest

import acrolex
from acrolex.errors import AcrolexError
from acrolex.readers.latex import read_latex
from acrolex.readers.source import ReadOptions, open_source
from acrolex.records import Place

SAMPLE = r"""\documentclass{article}
\newacronym[longplural={bodies of water}]{w}{H2O}{body of water}
\DeclareAcronym{ml}{short = ML, long = {machine learning}}
\newcommand{\term}[2][deep]{\emph{#1 #2}}\def\beq{\begin{equation}}\def\eeq{\end{equation}}
\title{On \"a\\ things}
\begin{document} % hidden thing (HT)
\section*{Start} A \term{neural} network\footnote{A note.}~\cite[p.~2]{k} (DNN) of \acp{GR},
  \Gls{ml}, \gls{ml} and \acrshort{w}. $\beta$-amyloid \beq x \eeq \verb|%| 5\%
\iffalse gone \else kept \fi \href{a%20b}{link}
\begin{tabular}{ll} AB & a b \\ \end{tabular}
\begin{acronym}\acro{GR}{general relativity}\end{acronym}
\end{document} trailing
"""


def read(path, **options):
    with open_source(path) as source:
        (document,) = read_latex(source, ReadOptions(**options))
    return document


@pytest.fixture
def tex(tmp_path):
    def write_and_read(text, **options):
        (tmp_path / "main.tex").write_bytes(text.encode())
        return read(tmp_path / "main.tex", **options)

    return write_and_read


def pairs(document):
    return [(pair.short, pair.long) for pair in acrolex.extract(document)]


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("net% note\n  work\n\\label{x}\nend", "network end"),
        ("one % note\n\ntwo", "one\n\ntwo"),
        (r"a~b \citep[see][]{x} (AB~\cite{y})", "a b (AB)"),
        (r"TNF-$\alpha$, CO$_2$, $\Lambda$CDM", "TNF-\u03b1, CO2, \u039bCDM"),
        (r"$a=b$ $$c$$ \[d\] $a$$b$", "… … … ab"),
        (r"f\"or \aa{} na\"{\i}ve R\&D", "för å naïve R&D"),
        (r"a\footnote{Note} b", "a b\n\nNote"),
        ("\\pdfoutput=1\ntext", "text"),
        (r"\def\x{a\x}\x", "a"),
        (r"\item[AB] a b \item[CD] c d", "AB\ta b\nCD\tc d"),
        (r"\acro{a}[AB]{a b}\acp{a}, \ac{a}, \Acl{a}", "a bs (ABs), AB, A b"),
        (r"\newglossaryentry{t}{name=tree,description={a plant}}\Glspl{t}", "Trees"),
    ],
)
def test_prints(tex, source, printed):
    assert tex(source).text.strip() == printed


def test_declared_pairs_stand_before_their_first_use(tex):
    document = tex(SAMPLE)
    assert pairs(document) == [
        ("H2O", "body of water"),
        ("DNN", "deep neural network"),
        ("GR", "general relativity"),
        ("ML", "Machine learning"),
    ]
    assert [document.place(pair.short_span[0]).line for pair in document.stated] == [2, 7, 8]
    assert not re.search("hidden|gone|trailing|article", document.text)
    headings = [document.text[a:b] for a, b, kind in document.regions if kind == "heading"]
    assert headings == ["On ä things", "Start"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_columns_point_at_the_source(tex, line_end):
    document = tex(SAMPLE.replace("\n", line_end))
    assert document.text == tex(SAMPLE).text
    places = document.places(range(len(document.text)))
    copied = [
        (letter, SAMPLE.splitlines()[place.line - 1][place.column - 1])
        for letter, place in zip(document.text, places, strict=True)
        if place.column and letter.isascii() and letter.isalnum()
    ]
    assert len(copied) > 50
    assert all(letter == original for letter, original in copied)


def test_included_text_names_its_file(tex, tmp_path):
    (tmp_path / "part_1.tex").write_text("\n  inner")
    document = tex(r"\include{part_1} outer \input part_1")
    assert document.text == "inner outer inner"
    assert document.place(0) == Place(line=2, column=3, file=str(tmp_path / "part_1.tex"))
    assert document.place(6).file is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [("../other", "outside"), ("link", "outside"), ("main", "cycle"), ("absent", "no such")],
)
def test_a_refused_file_is_reported_and_the_rest_read(tmp_path, name, cause):
    (tmp_path / "other.tex").write_text("other")
    main = tmp_path / "paper" / "main.tex"
    main.parent.mkdir()
    (main.parent / "link.tex").symlink_to(tmp_path / "other.tex")
    main.write_text(f"a \\input{{{name}}} b")
    errors = []
    assert read(main, on_error=errors.append).text == "a b"
    assert len(errors) == 1
    assert cause in str(errors[0])


@pytest.mark.parametrize("source", [r"\documentclass{book} text", r"\begin{equation} text"])
def test_text_is_not_lost_in_silence(tex, source):
    with pytest.raises(AcrolexError, match=r"main\.tex.*begin"):
        tex(source)


def test_the_limit_covers_included_files(tex, tmp_path):
    (tmp_path / "part.tex").write_text("x" * 600)
    with pytest.raises(AcrolexError, match="larger than"):
        tex(r"\input{part}\input{part}", max_megabytes=0.001)


def test_macros_cannot_multiply_without_bound(tex):
    names = "ABCDEFGHIJKL"
    source = "".join(
        f"\\def\\{a}{{" + f"\\{b}" * 9 + "}" for a, b in zip(names, names[1:] + "Z", strict=True)
    )
    with pytest.raises(AcrolexError, match="repeat too much"):
        tex(source + r"\A")


def test_mutations_raise_only_our_error(tex):
    chance = random.Random(5)
    pieces = re.findall(r"\\[a-zA-Z]+|.", SAMPLE, re.DOTALL)
    read_whole = 0
    for _ in range(200):
        mutant = list(pieces)
        for _ in range(chance.randint(1, 30)):
            mutant[chance.randrange(len(mutant))] = chance.choice([*pieces, "", "\0", "\\input"])
        try:
            document = tex("".join(mutant), on_error=lambda error: None)
        except AcrolexError:
            continue
        read_whole += 1
        assert all(0 <= start < end <= len(document.text) for start, end, _ in document.regions)
    assert read_whole > 150


def test_a_real_paper(corpora):
    folder = corpora.parent / "documents"
    expected = json.loads((folder / "expected.json").read_text())["gw-polarizations.tex"]
    assert set(map(tuple, expected)) <= set(pairs(read(folder / "gw-polarizations.tex")))
