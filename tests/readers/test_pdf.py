import json
import random

import pytest

import acrolex
from acrolex.errors import AcrolexError
from acrolex.readers.pdf import read_pdf
from acrolex.readers.source import ReadOptions, open_source

PICTURE = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"
FILLER = "and the work went on as it had before"
LEFT = [FILLER] * 4 + ["so that we came to use a support vector"]
RIGHT = ["machine (SVM) for all of the later work"] + [FILLER] * 4
SVM = [("SVM", "support vector machine")]


def text(*lines, x=72, y=700, size=10):
    """Draws lines downwards. What stands between two "^" is small and raised."""
    drawn = ""
    for row, line in enumerate(lines):
        drawn += f"BT {x} {y - row * size * 1.2} Td "
        for index, part in enumerate(line.split("^")):
            style = f"{size * 0.6} Tf {size * 0.4}" if index % 2 else f"{size} Tf 0"
            drawn += f"/F {style} Ts <{part.encode('latin-1').hex()}> Tj "
        drawn += "ET\n"
    return drawn


def pdf(*pages, trailer=""):
    font = "/Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[128/fi/dieresis]>>"
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F<<{font}>>>>>>>>"
        )
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    end = f"trailer<</Root 1 0 R/Size {len(objects) + 1}{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return (body + table + end).encode()


def read_path(path, **options):
    with open_source(path) as source:
        (document,) = read_pdf(source, ReadOptions(**options))
    return document


@pytest.fixture
def read(tmp_path):
    def read_bytes(data, **options):
        (tmp_path / "paper.pdf").write_bytes(data)
        return read_path(tmp_path / "paper.pdf", **options)

    return read_bytes


def pairs(document):
    return [(pair.short, pair.long) for pair in acrolex.extract(document)]


def rows(shift):
    return "".join(
        text(left, y=700 - 12 * row) + text(right, x=320, y=700 - 12 * row - shift)
        for row, (left, right) in enumerate(zip(LEFT, RIGHT, strict=True))
    )


@pytest.mark.parametrize("turn", ["", "0 1 -1 0 792 0 cm "], ids=["upright", "turned"])
@pytest.mark.parametrize(
    "page",
    [text(*LEFT) + text(*RIGHT, x=320), text(*RIGHT, x=320) + text(*LEFT), rows(0), rows(6)],
    ids=["by column", "right first", "by row", "by uneven row"],
)
def test_columns_are_read_in_order_however_they_are_drawn(read, page, turn):
    title = "A title that runs across both columns of the page"
    document = read(pdf(turn + text(title, y=740, size=16) + page))
    assert document.text.split() == " ".join([title, *LEFT, *RIGHT]).split()
    assert pairs(document) == SVM
    assert document.regions == ((0, len(title), "heading"),)


def test_a_definition_crosses_a_page_break_with_heads_and_notes(read):
    def page(number, lines):
        return text("Notes on Methods", y=760) + text(*lines) + text(str(number), x=300, y=40)

    note = text("^1^Flight data recorder (FDR).", y=80, size=8)
    document = read(pdf(page(1, LEFT) + note, page(2, RIGHT)))
    assert pairs(document) == [*SVM, ("FDR", "Flight data recorder")]
    assert document.text.count("Notes on Methods") == 1
    svm, fdr = acrolex.extract(document)
    starts = [svm.long_span[0], svm.short_span[0], fdr.short_span[0]]
    assert [place.page for place in document.places(starts)] == [1, 2, 1]


@pytest.mark.parametrize(
    ("lines", "short", "long"),
    [
        (["A convolu-", "tional neural network (CNN) won."], "CNN", "convolutional neural network"),
        (["We saw low-", "density lipoprotein (LDL) rise."], "LDL", "low-density lipoprotein"),
        (["We use arti\x80cial intelligence (AI) here."], "AI", "artificial intelligence"),
        (["The angle of attack^12^ (AOA) rose too fast."], "AOA", "angle of attack"),
        (["The angle of attack (AOA^3,4^) rose too fast."], "AOA", "angle of attack"),
        (["We then measured interleukin 8 (IL-8) too."], "IL-8", "interleukin 8"),
    ],
)
def test_layout_stays_out_of_a_pair(read, lines, short, long):
    assert pairs(read(pdf(text(*lines)))) == [(short, long)]


def test_powers_and_isotopes_stay(read):
    document = read(pdf(text("^13^C was found in 4 m^2^ of the soil")))
    assert "".join(document.text.split()) == "13Cwasfoundin4m2ofthesoil"


@pytest.mark.parametrize("word", ["(Malm) -111 (\\201) 444 (o)", "(Malmo) 444 (\\201)"])
def test_an_overprinted_accent_joins_its_letter(read, word):
    assert read(pdf(f"BT /F 10 Tf 72 700 Td [{word}] TJ ET")).text.strip() == "Malmö"


def test_a_glossary_keeps_its_rows(read):
    entries = [("AOA", "angle of attack"), ("FCC", "flight control computer"), *SVM]
    page = "".join(
        text(short, y=700 - 12 * row) + text(long, x=150, y=700 - 12 * row)
        for row, (short, long) in enumerate(entries)
    )
    assert pairs(read(pdf(page))) == entries


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (pdf(PICTURE), "no text layer.*OCR"),
        (pdf(PICTURE + text("Scanned on 3 May")), "no text layer.*OCR"),
        (pdf(PICTURE, PICTURE, text(*LEFT)), "2 of 3 pages have no text layer.*OCR"),
        (pdf(text(*LEFT), trailer=LOCK), "encrypted"),
        (pdf(text(*LEFT))[:-200], "truncated"),
        (pdf(text(*LEFT)).replace(b"/Count 1", b"/Count 2"), "1 of 2 pages cannot be read"),
        (pdf(), "damaged"),
        (b"%PDF-1.4\nnothing\n%%EOF", "damaged"),
        (b"", "not a PDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_the_file_and_the_cause(read, data, message):
    with pytest.raises(AcrolexError, match=f"paper.pdf: .*{message}"):
        read(data)


def test_the_text_pages_of_a_partial_scan_are_still_read(read):
    errors = []
    document = read(pdf(PICTURE, PICTURE, text(*LEFT, *RIGHT)), on_error=errors.append)
    assert (pairs(document), len(errors)) == (SVM, 1)


def test_mutated_files_raise_only_acrolex_errors(read):
    generator = random.Random(0)
    original = pdf(rows(0), text("^1^A note.", *RIGHT), PICTURE)
    outcomes = set()
    for _ in range(400):
        data = bytearray(original)
        for _ in range(generator.randint(1, 8)):
            at = generator.randrange(len(data))
            insert = generator.choice([generator.randbytes(2), b"0", b"-", b"9" * 30, b""])
            data[at : at + generator.randint(0, 4)] = insert
        try:
            acrolex.extract(read(bytes(data)))
            outcomes.add("read")
        except AcrolexError as error:
            outcomes.add("refused" if "paper.pdf" in str(error) else str(error))
    assert outcomes == {"read", "refused"}


def test_real_documents(corpora):
    folder = corpora.parent / "documents"
    if not folder.is_dir():
        pytest.skip(f"no documents at {folder}")
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    for name in ("creativity-two-column.pdf", "federal-register.pdf"):
        found = {(short, long.lower()) for short, long in pairs(read_path(folder / name))}
        assert {(short, long.lower()) for short, long in expected[name]} <= found
    with pytest.raises(AcrolexError, match="no text layer"):
        read_path(folder / "scanned-no-text.pdf")
