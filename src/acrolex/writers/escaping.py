"""Keep a document's text from acting on the terminal, spreadsheet or parser that gets it."""

import json
import re

# Controls, line separators, overrides of the writing direction, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_encode_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def printable(text: str) -> str:
    """Return `text` on one line, with each unsafe character as a visible escape."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def json_line(value: object) -> str:
    """Return `value` as JSON that is safe to show. The escapes are JSON's, so nothing is lost."""
    line = _encode_json(value)
    return line if line.isascii() and "\x7f" not in line else printable(line)


def spreadsheet_cell(text: str) -> str:
    """Return `text` on one line, after an apostrophe if it could be taken for a formula."""
    cell = printable(text)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def xml_text(text: str) -> str:
    """Return `text` as an element's content, which parses to just as many characters."""
    allowed = _NOT_XML.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)
    escaped = allowed.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # A parser would turn a bare "\r\n" into "\n", and so move every later offset.
    return _UNSAFE.sub(
        lambda match: match[0] if match[0] in "\t\n" else f"&#{ord(match[0])};", escaped
    )
