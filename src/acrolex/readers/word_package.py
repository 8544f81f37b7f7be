"""The XML parts of a Word file, unpacked within a bound. Pictures and the like are never read."""

import io
import lzma
import posixpath
import zipfile
import zlib
from typing import Any
from urllib.parse import unquote

from lxml import etree

from acrolex.errors import AcrolexError
from acrolex.readers.source import ReadOptions, Source

Element = Any
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class Package:
    """`body` is the main text, and `related` gives the parts that it refers to."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        self._name = source.name
        self._options = options
        self._room = options.max_bytes
        data = source.read_all(options)
        if data.startswith(_OLD_OFFICE):
            raise AcrolexError(
                f"{self._name}: is an old .doc file or is encrypted; "
                "save it as .docx with no password"
            )
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS as error:
            raise self._damaged("it is cut short or is no zip archive") from error
        self._members = {member.filename.lower(): member for member in self._archive.infolist()}
        main = self._targets("").get("officeDocument", ["word/document.xml"])[0]
        root = self._parse(main)
        self.body: Element = None if root is None else root.find("{*}body")
        if self.body is None:
            raise AcrolexError(
                f"{self._name}: is a zip archive but not a Word document; "
                "unpack it, or save it as .docx, PDF or text"
            )
        self._related = self._targets(main)

    def related(self, kind: str) -> list[Element]:
        """The roots of the parts of one kind, such as "footnotes"."""
        roots = map(self._parse, dict.fromkeys(self._related.get(kind, ())))
        return [root for root in roots if root is not None]

    def _targets(self, part: str) -> dict[str, list[str]]:
        folder, name = posixpath.split(part)
        root = self._parse(posixpath.join(folder, "_rels", f"{name}.rels"))
        targets: dict[str, list[str]] = {}
        for link in () if root is None else root.iter("{*}Relationship"):
            if link.get("TargetMode") != "External":
                path = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", ""))))
                kind = link.get("Type", "").rpartition("/")[2]
                targets.setdefault(kind, []).append(path.lstrip("/"))
        return targets

    def _parse(self, part: str) -> Element:
        member = self._members.get(part.lower())
        if member is None:
            return None
        if member.flag_bits & 1:
            raise AcrolexError(f"{self._name}: is encrypted; save it with no password")
        # Word uses no other method, and zipfile does not bound the others as it unpacks.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._damaged(f"{part!r} is compressed in a way that Word does not use")
        self._room -= member.file_size
        if self._room < 0:
            raise self._options.too_large(f"{self._name} (unpacked)")
        try:
            with self._archive.open(member) as stream:
                data = stream.read(member.file_size + 1)
        except _ZIP_FAULTS as error:
            raise self._damaged(f"{part!r} cannot be unpacked") from error
        parser = etree.XMLParser(
            load_dtd=False,
            no_network=True,
            resolve_entities=False,
            remove_comments=True,
            remove_pis=True,
        )
        try:
            root = etree.fromstring(data, parser)
        except (etree.LxmlError, ValueError) as error:
            raise self._damaged(f"{part!r} is broken XML") from error
        if root.getroottree().docinfo.internalDTD is not None:
            raise self._damaged(f"{part!r} has a DTD, which Word never writes")
        return root

    def _damaged(self, cause: str) -> AcrolexError:
        return AcrolexError(
            f"{self._name}: is not a readable Word file ({cause}); save it again as .docx"
        )
