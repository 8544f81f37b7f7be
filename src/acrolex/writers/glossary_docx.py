"""A glossary as a table in a Word file."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO

from acrolex.usage.glossary import Entry
from acrolex.writers.glossary import HEADER, cells

_INCHES = (0.9, 1.8, 0.6, 1.0, 0.85, 0.85)


def docx_bytes(entries: Iterable[Entry]) -> bytes:
    import docx
    from docx.oxml.parser import OxmlElement
    from docx.shared import Inches

    document = docx.Document()
    properties = document.core_properties
    properties.author = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    table = document.add_table(rows=0, cols=len(HEADER), style="Table Grid")
    for column, inches in zip(table.columns, _INCHES, strict=True):
        column.width = Inches(inches)
    header = table.add_row()
    # Repeats the row on each page; python-docx has no public way to ask for that.
    header._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    for cell, title in zip(header.cells, HEADER, strict=True):
        cell.paragraphs[0].add_run(title).bold = True
    for entry in entries:
        for cell, value in zip(table.add_row().cells, cells(entry), strict=True):
            cell.text = str(value)
    stream = BytesIO()
    document.save(stream)
    return stream.getvalue()
