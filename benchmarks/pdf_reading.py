"""What reading a PDF costs beyond pypdfium2's bare text extraction."""

from functools import partial
from pathlib import Path

import pypdfium2

from acrolex.readers.pdf import read_pdf
from acrolex.readers.source import ReadOptions, open_source
from acrolex.records import Document
from benchmarks.tables import Cell, Table
from benchmarks.timing import best_seconds


def measure(documents_folder: Path, rounds: int) -> list[Table]:
    rows: list[list[Cell]] = []
    for path in sorted(documents_folder.glob("*.pdf")):
        pages = bare_text(path)
        if not any(page.strip() for page in pages):
            continue
        bare, ours = best_seconds([partial(bare_text, path), partial(read, path)], rounds)
        rows.append([path.name, len(pages), bare * 1e3, ours * 1e3, ours / bare])
    method = (
        "From the path to a document in reading order, against opening the file with pypdfium2 and "
        f"calling `get_text_range` on each page. Best of {rounds} interleaved rounds after a "
        "warm-up. Files with no text layer are left out."
    )
    columns = ["File", "Pages", "pypdfium2, ms", "acrolex, ms", "Ratio"]
    return [Table("Reading PDF", method, columns, rows)]


def bare_text(path: Path) -> list[str]:
    pdf = pypdfium2.PdfDocument(path)
    try:
        return [page.get_textpage().get_text_range() for page in pdf]
    finally:
        pdf.close()


def read(path: Path) -> list[Document]:
    with open_source(path) as source:
        return list(read_pdf(source, ReadOptions()))
