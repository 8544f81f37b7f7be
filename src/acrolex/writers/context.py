"""The words around a place in a text."""

from acrolex.records import Span

_MARGIN = 40


def context(text: str, *spans: Span) -> str:
    """Return the text that covers `spans` on one line, with a margin on both sides."""
    start = max(min(span[0] for span in spans) - _MARGIN, 0)
    end = max(span[1] for span in spans) + _MARGIN
    words = " ".join(text[start:end].split())
    return ("..." if start else "") + words + ("..." if end < len(text) else "")
