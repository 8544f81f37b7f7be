"""Streams the records of an XML file, and never loads a DTD or follows an entity."""

import codecs
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html.entities import html5
from typing import Any, TypeVar

from lxml import etree

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import opening_text, undecodable
from acrolex.readers.source import ReadOptions, Source

Element = Any
Parsed = TypeVar("Parsed")

_CHUNK_BYTES = 1 << 15


@dataclass(frozen=True, slots=True)
class Dialect:
    """A kind of XML: the tags of its records, and of the roots that may hold them."""

    name: str
    records: tuple[str, ...]
    roots: tuple[str, ...]


def read_elements(
    source: Source,
    options: ReadOptions,
    dialect: Dialect,
    convert: Callable[[Element, str], Parsed],
) -> Iterator[Parsed]:
    """Yield `convert(record, "file:line")` for each record, and report the records that fail."""
    for element in _records(source, options, dialect):
        where = f"{source.name}:{element.sourceline}"
        try:
            _simplify(element, where)
            parsed = convert(element, where)
        except AcrolexError as error:
            options.on_error(error)
        else:
            yield parsed


def _records(source: Source, options: ReadOptions, dialect: Dialect) -> Iterator[Element]:
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{tag}" for tag in dialect.records],
        encoding="utf-8" if options.encoding else None,
        load_dtd=False,
        no_network=True,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
    )
    held, found = 0, False
    for chunk in _chunks(source, options, min(_CHUNK_BYTES, options.max_bytes // 8 + 1)):
        held += len(chunk)
        if held > options.max_bytes:
            raise options.too_large(source.name)
        root, fault = _feed(parser, chunk)
        # When a file is cut short, closing the parser also ends the record that was cut.
        for _, element in () if fault and not chunk else parser.read_events():
            yield element
            _discard(element)
            held, found = 0, True
        if fault:
            cause = " ".join(fault.split())
            options.on_error(AcrolexError(f"{source.name}: broken XML ({cause}); export it again"))
            return
    if not found and _local(root.tag) not in dialect.roots:
        raise AcrolexError(
            f"{source.name}: is <{_local(root.tag)}> XML, not a {dialect.name} "
            f"<{dialect.roots[0]}>; check the file's format"
        )


def _chunks(source: Source, options: ReadOptions, size: int) -> Iterator[bytes]:
    """The input in pieces, and then an empty one. A named encoding is turned into UTF-8."""
    chunks: Iterator[bytes] = iter(lambda: source.stream.read(size), b"")
    if options.encoding:
        opening_text(source, options.encoding)  # Refuses an unknown encoding.
        chunks = (text.encode() for text in codecs.iterdecode(chunks, options.encoding))
    try:
        yield from chunks
    except UnicodeError as error:
        raise undecodable(source.name, str(options.encoding)) from error
    yield b""


def _feed(parser: Any, chunk: bytes) -> tuple[Element, str | None]:
    """Return the root if the input has ended, and what is wrong with the XML if anything is."""
    try:
        root = parser.feed(chunk) if chunk else parser.close()
    except etree.XMLSyntaxError as error:
        return None, str(error.msg)
    # At an undeclared entity lxml stops without raising, and would start afresh on the next chunk.
    for entry in parser.feed_error_log.filter_from_fatals():
        return None, f"{entry.message}, line {entry.line}"
    return root, None


def _discard(record: Element) -> None:
    """Free the record and what came before it, so that memory stays flat."""
    record.clear(keep_tail=True)
    for element in (record, *record.iterancestors()):
        while element.getprevious() is not None and element.getparent() is not None:
            del element.getparent()[0]


def _simplify(record: Element, where: str) -> None:
    """Drop namespaces, and spell out the standard named characters, such as &alpha;."""
    entities = []
    for element in record.iter():
        if element.tag is etree.Entity:
            entities.append(element)
        elif element.tag.startswith("{"):
            element.tag = _local(element.tag)
    for entity in entities:
        character = html5.get(f"{entity.name};")
        if character is None:
            raise AcrolexError(f"{where}: the entity {entity.text} is not expanded; write it out")
        entity.tail = character + (entity.tail or "")
    if entities:
        etree.strip_elements(record, etree.Entity, with_tail=False)


def _local(tag: str) -> str:
    return tag.rpartition("}")[2]
