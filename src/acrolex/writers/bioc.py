"""Pairs as BioC XML: ShortForm and LongForm annotations, joined by relations."""

from collections.abc import Iterable, Iterator

from acrolex.records import Document, Pair, Span
from acrolex.writers.escaping import xml_text

_TYPE = '<infon key="type">ABBR</infon>'


def bioc_lines(results: Iterable[tuple[Document, list[Pair]]]) -> Iterator[str]:
    """Yield one collection, a document at a time. Each text is one passage, at offset 0."""
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<!DOCTYPE collection SYSTEM "BioC.dtd">'
    # No date, so that the same input gives the same bytes.
    yield "<collection><source>acrolex</source><date></date><key></key>"
    for document, pairs in results:
        yield f"<document><id>{xml_text(document.id)}</id>"
        yield f"<passage><offset>0</offset><text>{xml_text(document.text)}</text>"
        for number, pair in enumerate(pairs):
            yield _annotation(f"SF{number}", "ShortForm", pair.short_span, document.text)
            yield _annotation(f"LF{number}", "LongForm", pair.long_span, document.text)
        for number, pair in enumerate(pairs):
            yield (
                f'<relation id="R{number}">{_TYPE}<infon key="score">{pair.score}</infon>'
                f'<node refid="LF{number}" role="LongForm"/>'
                f'<node refid="SF{number}" role="ShortForm"/></relation>'
            )
        yield "</passage></document>"
    yield "</collection>"


def _annotation(name: str, role: str, span: Span, text: str) -> str:
    # BioC wants the text exactly as the passage has it, layout included.
    start, end = span
    return (
        f'<annotation id="{name}"><infon key="ABBR">{role}</infon>{_TYPE}'
        f'<location offset="{start}" length="{end - start}"/>'
        f"<text>{xml_text(text[start:end])}</text></annotation>"
    )
