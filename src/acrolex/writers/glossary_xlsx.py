"""A glossary as an Excel workbook."""

from collections.abc import Sequence
from io import BytesIO

from acrolex.errors import AcrolexError
from acrolex.usage.glossary import Entry
from acrolex.writers.glossary import HEADER, cells

_MOST_ROWS = 1_048_576
_LONGEST_CELL = 32_767
_WIDTHS = (14, 50, 9, 28, 18, 12)


def xlsx_bytes(entries: Sequence[Entry]) -> bytes:
    from xlsxwriter import Workbook

    rows = [cells(entry) for entry in entries]
    if len(rows) >= _MOST_ROWS or any(len(str(c)) > _LONGEST_CELL for row in rows for c in row):
        raise AcrolexError("the glossary has more rows or a longer cell than Excel holds; use csv")
    stream = BytesIO()
    with Workbook(stream, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Glossary")
        sheet.write_row(0, 0, HEADER, workbook.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(HEADER) - 1)
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width)
        plain = workbook.add_format()
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(number, column, cell)
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this string for its own XML, and not escape it.
                    sheet.write_rich_string(number, column, cell[0], plain, cell[1:])
                elif cell:
                    sheet.write_string(number, column, cell)
    return stream.getvalue()
