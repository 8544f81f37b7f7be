"""Keep a document's text from acting on the terminal that shows it."""

import json
import re

# Controls, line separators, overrides of the writing direction, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_encode_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def printable(text: str) -> str:
    """Return `text` on one line, with each unsafe character as a visible escape."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def json_line(value: object) -> str:
    """Return `value` as JSON that is safe to show. The escapes are JSON's, so nothing is lost."""
    line = _encode_json(value)
    return line if line.isascii() and "\x7f" not in line else printable(line)
