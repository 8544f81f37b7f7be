"""Read documents together with their source, so that it can be written back with changes."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from acrolex.readers.decoding import wide_encoding
from acrolex.readers.documents import COLLECTIONS
from acrolex.readers.formats import detect_format, reader_for
from acrolex.readers.references import with_references
from acrolex.readers.source import ReadOptions, open_source
from acrolex.readers.text import decoded
from acrolex.records import Document

_EDITABLE = ("text", "markdown", "latex")
_DAMAGE = re.compile("[\ufffd\udc80-\udcff]+")


@dataclass(frozen=True, slots=True)
class Original:
    """A source as its reader saw it, and what it takes to get its bytes back."""

    format: str
    text: str
    encoding: str
    mark: str
    damage: tuple[str, ...]

    def encode(self, text: str) -> bytes:
        """`text` in the source's encoding, with its byte-order mark and any invalid bytes."""
        if len(_DAMAGE.findall(text)) == len(self.damage):
            runs = iter(self.damage)
            text = _DAMAGE.sub(lambda _: next(runs), text)
        return (self.mark + text).encode(self.encoding, "surrogateescape")


def read_originals(
    path: str, options: ReadOptions, input_format: str | None = None
) -> Iterator[tuple[Document, Original | None]]:
    """Yield each document, with its source if that is plain text, Markdown or LaTeX."""
    with open_source(path) as source:
        name = input_format or detect_format(source, options)
        original = None
        if name in _EDITABLE:
            data = source.read_all(options)
            text = decoded(replace(source, stream=io.BytesIO(data)), options)
            original = _original(name, text, data, options.encoding or wide_encoding(source.head))
            source = replace(source, stream=io.BytesIO(data))
        for document in reader_for(name)(source, options):
            yield document if name in COLLECTIONS else with_references(document), original


def _original(name: str, text: str, data: bytes, known: str | None) -> Original:
    for encoding in _encodings(data, known):
        if data.decode(encoding, "replace").removeprefix("\ufeff") == text:
            exact = data.decode(encoding, "surrogateescape")
            mark = "\ufeff" if exact.startswith("\ufeff") else ""
            return Original(name, text, encoding, mark, tuple(_DAMAGE.findall(exact)))
    return Original(name, text, "utf-8", "", ())


def _encodings(data: bytes, known: str | None) -> Iterator[str]:
    """Those that the reader may have used, in forms that add no mark of their own."""
    if known:
        name = codecs.lookup(known).name.removesuffix("-sig")
        yield from (f"{name}-le", f"{name}-be") if name in ("utf-16", "utf-32") else (name,)
    yield from ("utf-8", "cp1252", "latin-1")

    from charset_normalizer import from_bytes

    yield from (guess.encoding for guess in from_bytes(data))
