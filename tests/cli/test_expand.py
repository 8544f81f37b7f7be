import json

import pytest

MRI = "magnetic resonance imaging"
DEFINED = f"We used {MRI} (MRI) twice. "


@pytest.mark.parametrize(
    ("flags", "text", "expected"),
    [
        ("", DEFINED + "An MRI scan. MRI's cost.", f"A {MRI} scan. {MRI.capitalize()}'s cost."),
        ("--keep-short", DEFINED + "It is MRI-guided.", f"It is {MRI} (MRI)-guided."),
        ("--first-only", DEFINED + "It is MRI.", "It is MRI."),
        (
            "",
            DEFINED + "See https://x.example/MRI or MRI:n.",
            "See https://x.example/MRI or MRI:n.",
        ),
    ],
)
def test_uses_are_spelled_out_and_the_definition_stays(acrolex, flags, text, expected):
    assert acrolex(f"expand {flags}", stdin=text).stdout == DEFINED + expected


def test_first_only_takes_a_use_before_the_definition(acrolex):
    output = acrolex("expand --first-only", stdin="See MRI and MRI. " + DEFINED).stdout
    assert output == f"See {MRI} and MRI. " + DEFINED


def test_a_second_run_doubles_nothing(acrolex):
    text = "We drew a region of interest (ROI). Two ROIs and an ROI were kept."
    once = acrolex("expand --keep-short", stdin=text).stdout
    assert "Two regions of interest (ROIs) and a region of interest (ROI) were" in once
    assert acrolex("expand --keep-short", stdin=once).stdout == once


@pytest.mark.parametrize(
    ("encoding", "mark", "tail"),
    [
        ("utf-8", "\ufeff", b""),
        ("utf-8", "", b" \xe2\x82 "),
        ("utf-16-be", "\ufeff", b""),
        ("utf-16-le", "\ufeff", b""),
        ("cp1252", "", b""),
    ],
)
def test_every_other_byte_stays(acrolex, folder, encoding, mark, tail):
    pages = "".join(f"Café notes\r\nand {word} goes on\r\n\f" for word in ("this", "that", "it"))
    text = mark + DEFINED + "\r\n\f" + pages + "Café notes\rwith {} too"
    (folder / "in.txt").write_bytes(text.format("MRI").encode(encoding) + tail)
    acrolex("expand in.txt -o out.txt")
    assert (folder / "out.txt").read_bytes() == text.format(MRI).encode(encoding) + tail


def test_markdown_keeps_its_markup(acrolex, folder):
    source = "*[RD]: research & *design\r\n\r\n> Our **{}** is `RD`, [RD].\r\n\r\n[RD]: /RD\r\n"
    (folder / "a.md").write_bytes(source.format("RD").encode())
    assert "left 1 use" in acrolex("expand a.md -o b.md").stderr
    assert (folder / "b.md").read_bytes().decode() == source.format(r"research &amp; \*design")


def test_latex_is_edited_only_where_it_holds_the_short_form(acrolex, folder, refused):
    source = r"""\documentclass{article}
\newacronym{RD}{RD}{research \& design}
\begin{document}
\newcommand{\ours}{RD}
Our \gls{RD}, \gls{RD}, \ours{} and \emph{HERE} work.\label{RD} % RD
\input{part}
\end{document}
"""
    (folder / "a.tex").write_text(source.replace("HERE", "RD"))
    (folder / "part.tex").write_text("More RD here.")
    assert acrolex("expand a.tex").stdout == source.replace("HERE", r"research \& design")
    assert "both an input and the output" in refused("expand a.tex -o part.tex")


def test_other_formats_give_the_text_as_read(acrolex, folder):
    (folder / "a.html").write_text(f"<p>{DEFINED}It is <b>MRI</b>.</p>")
    assert acrolex("expand a.html").stdout.strip() == f"{DEFINED}It is {MRI}."


def test_keyphrases_borrow_definitions(acrolex):
    output = acrolex(
        "expand --definitions-from scan.txt", stdin="MRI\nMRI safety\nCT OR MRI"
    ).stdout
    assert output == f"{MRI}\n{MRI} safety\nCT OR {MRI}"


def test_own_definitions_beat_borrowed_ones(acrolex):
    text = "We met the Marine Research Institute (MRI). We like the MRI."
    output = acrolex("expand --definitions-from scan.txt", stdin=text).stdout
    assert output.endswith("like the Marine Research Institute.")


def test_mentions_as_json_lines(acrolex):
    output = acrolex("expand --format jsonl --definitions-from scan.txt", stdin="an MRI").stdout
    (mention,) = json.loads(output)["mentions"]
    assert 0 < mention.pop("score") <= 1
    where = {"span": [3, 6], "line": 1, "column": 4}
    assert mention == {"short": "MRI", "long": MRI, "origin": "dictionary", **where}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("scan.txt -o scan.txt", "both an input and the output"),
        ("--definitions-from scan.txt -o scan.txt", "both an input and the output"),
        ("scan.txt --definitions-from none.txt", "no such file"),
        ("none.txt -o scan.txt", "no such file"),
        ("scan.txt -o out.docx", "writes text"),
        ("--definitions-from -", "only once"),
    ],
)
def test_refusals_lose_nothing(refused, folder, arguments, cause):
    assert cause in refused(f"expand {arguments}")
    assert (folder / "scan.txt").read_text() == DEFINED.strip()
