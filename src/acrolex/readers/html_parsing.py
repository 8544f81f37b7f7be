"""From the bytes of a web page to its tree. Nothing that the page refers to is loaded."""

import codecs
import re
from contextlib import suppress
from typing import Any

from lxml import etree

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import decode, opening_text, wide_encoding
from acrolex.readers.source import ReadOptions, Source

Element = Any
_DECLARATION = re.compile(
    rb"<!--.*?(?:-->|\Z)"
    rb"|<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=\s*[\"']?\s*([\w-]+)",
    re.IGNORECASE | re.DOTALL,
)
_DECLARATION_BYTES = 1 << 14
# Browsers read these labels as the larger sets that pages really use.
_SUPERSETS = {"iso8859-1": "cp1252", "gb2312": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}
_NOT_BELIEVED = ("utf", "ascii", "punycode", "idna", "unicode", "raw")
# Browsers show what follows these tags, but the parser may drop it.
_PAGE_END = re.compile(r"</(?:body|html)[ \t]*>", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def parse_page(source: Source, options: ReadOptions) -> Element:
    """The root element, or None for an empty page."""
    opening_text(source, options.encoding)
    text = _decoded(source, options).replace("\r\n", "\n").replace("\r", "\n")
    text = _CONTROL.sub(" ", _PAGE_END.sub("", text))
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    unreadable = AcrolexError(
        f"{source.name}: its HTML is broken or nested too deeply; save the page again, or as text"
    )
    try:
        root = etree.fromstring(text.encode("utf-8", "replace") + b"\n", parser)
    except etree.LxmlError as error:
        raise unreadable from error
    if parser.error_log.filter_from_fatals():
        raise unreadable
    return root


def _decoded(source: Source, options: ReadOptions) -> str:
    data = source.read_all(options)
    if encoding := options.encoding or wide_encoding(source.head):
        return decode(data, source.name, encoding)
    # A page saved again as UTF-8 keeps its old declaration, and valid UTF-8 is no accident.
    if not (data.isascii() and b"\x1b" in data):
        with suppress(UnicodeError):
            return data.decode("utf-8-sig")
    labels = filter(None, _DECLARATION.findall(data[:_DECLARATION_BYTES]))
    with suppress(LookupError, UnicodeError):
        declared = codecs.lookup(next(labels, b"utf-8").decode()).name
        if not declared.startswith(_NOT_BELIEVED):
            return data.decode(_SUPERSETS.get(declared, declared))
    return decode(data, source.name)
