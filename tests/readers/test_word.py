import io
import random
import zipfile

import pytest

import acrolex
from acrolex.errors import AcrolexError
from acrolex.readers.source import ReadOptions, open_source
from acrolex.readers.word import read_docx

NAMESPACES = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="mc"'


def archive(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as target:
        for name, content in members.items():
            target.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def members(body, **parts):
    links = "".join(f'<Relationship Type="x/{kind}" Target="{kind}.xml"/>' for kind in parts)
    parts["document"] = f"<w:body>{body}</w:body>"
    return {
        f"word/{kind}.xml": f"<w:{kind} {NAMESPACES}>{xml}</w:{kind}>"
        for kind, xml in parts.items()
    } | {"word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>"}


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*pieces):
    return "<w:p>" + "".join(p if p.startswith("<") else run(p) for p in pieces) + "</w:p>"


def row(*cells):
    return "<w:tr>" + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in cells) + "</w:tr>"


def read(path, **options):
    with open_source(path) as source:
        (document,) = read_docx(source, ReadOptions(**options))
    return document


BOX = f"<w:txbxContent>{paragraph('Boxed')}</w:txbxContent>"
REPORT = members(
    paragraph('<w:pPr><w:pStyle w:val="Rubrik1"/></w:pPr>', "Methods")
    + paragraph()
    + paragraph(
        "A hid",
        "den ",
        f"<w:del>{run('Gauss ')}</w:del><w:ins>{run('Markov ')}</w:ins>",
        run("secret ", "<w:vanish/>"),
        f"<w:r><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></w:r>",
        "model",
        run("12", '<w:vertAlign w:val="superscript"/>'),
        '<w:r><w:footnoteReference w:id="2"/></w:r>',
        " (HMM)",
    )
    + f"<w:tbl>{row('CI', 'confidence interval')}{row('OR', 'odds ratio')}</w:tbl>",
    footnotes=f'<w:footnote w:id="2">{paragraph("Noted")}</w:footnote>',
    styles='<w:style w:styleId="Rubrik1"><w:name w:val="heading 1"/></w:style>',
)


def test_text_places_and_regions(saved):
    document = read(saved("a.docx", archive(REPORT)))
    assert document.text == (
        "Methods\n\nA hidden Markov model (HMM)\n\nBoxed\n\nNoted\n\n"
        "CI\tconfidence interval\nOR\todds ratio"
    )
    assert document.regions == ((0, 7, "heading"),)
    places = document.places([document.text.index(w) for w in ("HMM", "Noted", "CI", "OR")])
    assert [place.paragraph for place in places] == [2, 2, 3, 4]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", "one ") + paragraph("two"), "one two"),
        (
            paragraph("TNF", '<w:r><w:noBreakHyphen/><w:sym w:font="Symbol" w:char="F061"/></w:r>'),
            "TNF-α",
        ),
        (paragraph("Ca", run("2", '<w:vertAlign w:val="superscript"/>')), "Ca2"),
        (paragraph("<w:r><w:instrText>PAGEREF</w:instrText></w:r>", "3"), "3"),
    ],
)
def test_what_word_shows(saved, body, text):
    assert read(saved("a.docx", archive(members(body)))).text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (archive({"notes.txt": "text"}), "not a Word document"),
        (archive(REPORT)[:200], "cut short"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "old .doc"),
        (archive(members(paragraph("a" * 200_000))), "larger than the limit"),
        (archive({"word/document.xml": '<!DOCTYPE d [<!ENTITY e "x">]><d>&e;</d>'}), "DTD"),
    ],
    ids=range(5),
)
def test_bad_files_name_the_cause(saved, content, cause):
    with pytest.raises(AcrolexError, match=f"bad.docx.*{cause}"):
        read(saved("bad.docx", content), max_megabytes=0.1)


def test_mutations_raise_only_our_error(saved):
    chance = random.Random(1)

    def mutated(data):
        data = bytearray(data)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        return bytes(data)

    refused = 0
    for _ in range(300):
        name = chance.choice(list(REPORT))
        inside = archive(REPORT | {name: mutated(REPORT[name].encode())})
        for content in (inside, mutated(archive(REPORT))):
            try:
                read(saved("bad.docx", content))
            except AcrolexError as error:
                assert "bad.docx" in str(error)
                refused += 1
    assert 0 < refused < 600


def test_real_report(corpora):
    document = read(corpora.parent / "documents" / "fedramp-monitoring.docx")
    assert {"3PAO", "NIST", "US-CERT"} <= {pair.short for pair in acrolex.extract(document)}
