"""Word (.docx): the text as it reads with every tracked change accepted.

Paragraphs that hold text are counted, and a table row counts as one. Notes and text boxes follow
the paragraph or table that they hang on, and take the number of that paragraph or row.
"""

import re
from collections.abc import Iterator

from acrolex.errors import AcrolexError
from acrolex.readers.flow import CELL, LINE, PARAGRAPH, ROW, Flow
from acrolex.readers.source import ReadOptions, Source
from acrolex.readers.word_package import Element, Package
from acrolex.records import Document, Place

# Fallback repeats its Choice for older programs, and `rt` is a reading aid above a word.
_UNSEEN = {"del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr"}
_CHARACTERS = {"noBreakHyphen": "-"}
_GAPS = {"tab": CELL, "ptab": CELL, "br": LINE, "cr": LINE}
_NOTES = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
_STYLE_KINDS = {
    "heading": re.compile(r"heading ?\d|(sub)?title|toc ?\d"),
    "code": re.compile(r"(source |html )?code( block| char)?|verbatim char|html preformatted"),
    "references": re.compile(r"(endnote )?bibliography"),
}
# The Symbol font keeps its Greek letters where the Latin ones would be.
_SYMBOL_FONT = str.maketrans(
    "abcdefghiklmnopqrstuwxyzDFGLPQSWXY", "αβχδεφγηικλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΞΨ"
)
_SYMBOL_LETTER = re.compile(r"(?:F0|00)([4-7][0-9A-F])", re.IGNORECASE)


def read_docx(source: Source, options: ReadOptions) -> Iterator[Document]:
    package = Package(source, options)
    reader = _Reader(package)
    try:
        reader.blocks(package.body)
    except RecursionError as error:
        raise AcrolexError(
            f"{source.name}: its tables or notes are nested too deeply; save it as PDF or text"
        ) from error
    if not reader.flow.builder.length and package.body.find(".//{*}altChunk") is not None:
        raise AcrolexError(
            f"{source.name}: its text is embedded in another format; "
            "open it in Word and save it again"
        )
    yield reader.flow.builder.finish(source.name)


class _Reader:
    def __init__(self, package: Package) -> None:
        self.flow = Flow()
        self._kinds = _style_kinds(package)
        self._notes = {
            (kind, _attribute(note, "id")): note
            for kind in _NOTES.values()
            for root in package.related(f"{kind}s")
            for note in root
        }
        self._asides: list[tuple[Element, int]] = []
        self._number = 1

    def blocks(self, body: Element) -> None:
        for block in _find(body, "p", "tbl"):
            if _name(block) == "tbl":
                self._table(block, counted=True)
            else:
                start = self.flow.builder.length
                if not self._paragraph(block):
                    continue
                self._number += self.flow.builder.length > start or bool(self._asides)
            self._write_asides()
        self._write_asides()

    def _write_asides(self) -> None:
        resume = self._number
        asides, self._asides = self._asides, []
        for aside, self._number in asides:
            self.flow.gap(PARAGRAPH)
            self._contents(aside)
            self._write_asides()
            self.flow.gap(PARAGRAPH)
        self._number = resume

    def _contents(self, container: Element) -> None:
        for block in _find(container, "p", "tbl"):
            if _name(block) == "tbl":
                self._table(block, counted=False)
            else:
                self._paragraph(block)

    def _table(self, table: Element, *, counted: bool) -> None:
        self.flow.gap(PARAGRAPH)
        for row in _find(table, "tr"):
            if row.find("{*}trPr/{*}del") is not None:
                continue
            start = self.flow.builder.length
            for index, cell in enumerate(_find(row, "tc")):
                self.flow.start_cell(first=index == 0)
                self._contents(cell)
                self.flow.end_cell()
            self.flow.gap(ROW)
            self._number += counted and self.flow.builder.length > start
        self.flow.gap(PARAGRAPH)

    def _paragraph(self, paragraph: Element) -> bool:
        """Write it, and say whether it ends: one whose mark was deleted runs into the next."""
        start = self.flow.builder.length
        for run in _find(paragraph, "r"):
            self._run(run)
        kind = self._kinds.get(_value(paragraph, "{*}pPr/{*}pStyle"))
        if kind := "heading" if _has_outline_level(paragraph) else kind:
            self.flow.builder.mark(self.flow.since(start), kind)
        if paragraph.find("{*}pPr/{*}rPr/{*}del") is not None:
            return False
        self.flow.gap(PARAGRAPH)
        return True

    def _run(self, run: Element) -> None:
        if _value(run, "{*}rPr/{*}vanish", absent="0") not in ("0", "false", "off"):
            return
        raised = _value(run, "{*}rPr/{*}vertAlign") == "superscript"
        start = self.flow.builder.length
        for piece in _find(run, "t", "sym", "txbxContent", *_CHARACTERS, *_GAPS, *_NOTES):
            name = _name(piece)
            if name in _GAPS:
                self.flow.gap(_GAPS[name])
            elif name == "txbxContent":
                self._asides.append((piece, self._number))
            elif name in _NOTES:
                note = self._notes.pop((_NOTES[name], _attribute(piece, "id")), None)
                if note is not None:
                    self._asides.append((note, self._number))
                # The rest of the run is a mark of the author's own.
                if _attribute(piece, "customMarkFollows") in ("1", "true", "on"):
                    break
            else:
                text = _symbol(piece) if name == "sym" else _CHARACTERS.get(name, piece.text or "")
                place = Place(paragraph=self._number)
                if raised:
                    self.flow.write_raised(text, place)
                else:
                    self.flow.write(text, place)
        if self._kinds.get(_value(run, "{*}rPr/{*}rStyle")) == "code":
            self.flow.builder.mark(self.flow.since(start), "code")


def _find(parent: Element, *names: str) -> Iterator[Element]:
    """The outermost visible elements of those names, through links, insertions and the like."""
    for child in parent:
        name = _name(child)
        if name in names:
            yield child
        elif name not in _UNSEEN:
            yield from _find(child, *names)


def _style_kinds(package: Package) -> dict[str, str]:
    """Map style ids to regions. Ids vary with the language, but built-in names do not."""
    styles = {
        _attribute(style, "styleId"): style
        for root in package.related("styles")
        for style in root.iterfind("{*}style")
    }
    kinds = {}
    for key, style in styles.items():
        name = _value(style, "{*}name").lower()
        base = styles.get(_value(style, "{*}basedOn"))
        if _has_outline_level(style) or (
            style.find("{*}pPr/{*}outlineLvl") is None
            and base is not None
            and _has_outline_level(base)
        ):
            kinds[key] = "heading"
        for kind, names in _STYLE_KINDS.items():
            if names.fullmatch(name):
                kinds[key] = kind
    return kinds


def _has_outline_level(element: Element) -> bool:
    # Level 9 is body text.
    return _value(element, "{*}pPr/{*}outlineLvl", absent="9") != "9"


def _symbol(element: Element) -> str:
    letter = _SYMBOL_LETTER.fullmatch(_attribute(element, "char"))
    if letter and _attribute(element, "font") == "Symbol":
        return chr(int(letter[1], 16)).translate(_SYMBOL_FONT)
    return " "


def _name(element: Element) -> str:
    """The tag without its namespace, which differs between strict and transitional files."""
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((str(value) for key, value in element.items() if key.endswith("}" + name)), "")


def _value(element: Element, path: str, absent: str = "") -> str:
    found = element.find(path)
    return absent if found is None else _attribute(found, "val")
