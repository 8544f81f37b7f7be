"""Reads the text layer of a PDF as one document."""

import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from acrolex.errors import AcrolexError
from acrolex.readers.pdf_flow import flow
from acrolex.readers.pdf_lines import Line, page_lines
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import Document

# PDFium must never run in two threads at once, even on different files.
_PDFIUM = threading.Lock()
_TRAILER_BYTES = 4096
# Scanners and archives stamp a line or two of real text on the picture of a page.
_STAMP_CHARACTERS = 150
_SCAN_COVER = 0.7
_OCR = "run OCR on it first, for example with ocrmypdf"
_COPY = "download or export it again"


def read_pdf(source: Source, options: ReadOptions) -> Iterator[Document]:
    """The file's text in reading order, with the page of each part."""
    name = source.name
    data = source.read_all(options)
    if b"%PDF-" not in data[:1024]:
        raise AcrolexError(f"{name}: not a PDF, as it has no PDF header; {_COPY}")
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-_TRAILER_BYTES:]:
        raise AcrolexError(f"{name}: the PDF is truncated, as its end is missing; {_COPY}")
    with _PDFIUM, closing(_opened(name, data)) as pdf:
        pages, scanned, damaged = _read_pages(pdf, name, options)
    if len(damaged) == len(pages):
        raise AcrolexError(f"{name}: the PDF is damaged and no page can be read; {_COPY}")
    if damaged:
        options.on_error(
            AcrolexError(
                f"{name}: {len(damaged)} of {len(pages)} pages cannot be read, "
                f"starting at page {damaged[0]}; {_COPY}"
            )
        )
    if all(number in scanned or not lines for number, lines in enumerate(pages, 1)):
        raise AcrolexError(f"{name}: the PDF has no text layer and may be a scan; {_OCR}")
    # A cover or a few full-page figures are no cause for alarm.
    if 2 * len(scanned) > len(pages):
        options.on_error(
            AcrolexError(f"{name}: {len(scanned)} of {len(pages)} pages have no text layer; {_OCR}")
        )
    yield flow(pages, name)


def _opened(name: str, data: bytes) -> Any:
    # PdfDocument reports the previous file's error for a file that has no pages.
    handle = pdfium.FPDF_LoadMemDocument64(data, len(data), None)
    if handle:
        return pypdfium2.PdfDocument(handle)
    if pdfium.FPDF_GetLastError() in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
        raise AcrolexError(f"{name}: the PDF is encrypted; save a copy without the password")
    raise AcrolexError(f"{name}: the PDF is damaged; {_COPY}")


def _read_pages(
    pdf: Any, name: str, options: ReadOptions
) -> tuple[list[list[Line]], set[int], list[int]]:
    """Each page's lines, then the numbers of the scanned pages and of the unreadable ones."""
    pages: list[list[Line]] = []
    scanned = set()
    damaged = []
    total = 0
    for number in range(1, len(pdf) + 1):
        try:
            with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as text_page:
                characters = text_page.count_chars()
                total += characters
                if total > options.max_bytes:
                    raise options.too_large(name)
                if characters < _STAMP_CHARACTERS and _is_picture(page):
                    scanned.add(number)
                lines = page_lines(text_page.raw, number)
        except pypdfium2.PdfiumError:
            damaged.append(number)
            lines = []
        pages.append(lines)
    return pages, scanned, damaged


def _is_picture(page: Any) -> bool:
    width, height = page.get_size()
    covered = 0.0
    for image in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE]):
        matrix = image.get_matrix()
        covered += abs(matrix.a * matrix.d - matrix.b * matrix.c)
    return bool(covered > _SCAN_COVER * width * height)
