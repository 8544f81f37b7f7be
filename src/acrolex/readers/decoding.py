"""Turn bytes into text, in the encodings that ordinary programs save."""

import codecs
import re

from acrolex.errors import AcrolexError
from acrolex.readers.source import Source

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_WIDE_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word file or zip archive",
    b"\xd0\xcf\x11\xe0": "an old Office file",
    b"{\\rtf": "an RTF file",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MAX_CONTROL_SHARE = 0.05
# Western text has an accent here and there; other scripts fill whole words with high bytes.
_HIGH_RUN = re.compile(rb"[\x80-\xff]{3,}")
_MAX_WESTERN_RUN_SHARE = 0.1
_SAMPLE_BYTES = 1 << 20


def wide_encoding(head: bytes) -> str | None:
    """Name the form of UTF-16 or UTF-32 that `head` begins, if it is one."""
    for marks, encoding in _WIDE_MARKS:
        if head.startswith(marks):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) // 4, 1) and min(even, odd) <= len(head) // 40:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def opening_text(source: Source, encoding: str | None = None) -> str:
    """Return roughly how the source begins, to tell its format by. Refuse what is not text."""
    for signature, kind in _SIGNATURES.items():
        if source.head.startswith(signature):
            raise AcrolexError(f"{source.name}: is {kind}, not text; convert it to plain text")
    try:
        text = source.head.decode(encoding or wide_encoding(source.head) or "utf-8", "replace")
    except (LookupError, UnicodeError) as error:
        raise AcrolexError(
            f"{source.name}: unknown text encoding {encoding!r}; use a name such as cp1252"
        ) from error
    if len(_CONTROL.findall(text)) > max(len(text) * _MAX_CONTROL_SHARE, 1):
        raise AcrolexError(f"{source.name}: is a binary file, not text; convert it to plain text")
    return text.lstrip("\ufeff").lstrip()


def decode(data: bytes, where: str, encoding: str | None = None) -> str:
    """Decode `data` without its byte-order mark, and guess the encoding if none is given."""
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeError as error:
        if encoding:
            raise undecodable(where, encoding) from error
    return _decode_damaged_utf8(data) or _decode_legacy(data, where)


def undecodable(where: str, encoding: str) -> AcrolexError:
    return AcrolexError(f"{where}: is not valid {encoding}; name its encoding with --encoding")


def _decode_damaged_utf8(data: bytes) -> str | None:
    """Other encodings seldom form valid UTF-8 sequences, so a majority of those settles it."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    intact = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return text.removeprefix("\ufeff") if intact >= damaged else None


def _decode_legacy(data: bytes, where: str) -> str:
    sample = data[:_SAMPLE_BYTES]
    # Detectors mistake short Western texts for other code pages, so those are settled first.
    if sum(map(len, _HIGH_RUN.findall(sample))) <= len(sample) * _MAX_WESTERN_RUN_SHARE:
        try:
            return data.decode("cp1252")
        except UnicodeError:
            return data.decode("latin-1")

    from charset_normalizer import from_bytes

    guess = from_bytes(data).best()
    if guess is None:
        raise undecodable(where, "UTF-8")
    return str(guess)
