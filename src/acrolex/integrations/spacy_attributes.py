"""`doc._.abbreviations` and `span._.long_form`, computed from plain values in `doc.user_data`.

Spans cannot be serialised, so only offsets and strings are stored. Each use has a key of the
shape that spaCy gives a token's attribute, and its other offsets count from its own start:
`Doc.from_docs` and `Span.as_doc` shift such keys, but never look inside a value.
"""

import warnings
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from acrolex.errors import AcrolexError
from acrolex.records import Mention

_PREFIX = ("._.", "acrolex_use")


class _Use(NamedTuple):
    offset: int
    short_form: Span
    long_form: Span | None
    mention: Mention


def store(doc: Doc, mention: Mention, long_span: tuple[int, int] | None) -> None:
    """Record a use of an acronym. `long_span` is None if the text does not hold its meaning."""
    start, end = mention.span
    to_long = long_span and (long_span[0] - start, long_span[1] - start)
    meaning = (mention.long, mention.origin, mention.score)
    doc.user_data[_key(start)] = (mention.short, end - start, to_long, *meaning)


def clear(doc: Doc) -> None:
    """Forget every use."""
    for offset in _offsets(doc):
        del doc.user_data[_key(offset)]


def register_where_free() -> None:
    """Register the attributes, but leave alone any that another package has registered."""
    for owner, name, getter, setter in _ATTRIBUTES:
        if not owner.has_extension(name):
            owner.set_extension(name, getter=getter, setter=setter)


def take_over() -> None:
    """Register the attributes, with a warning if that replaces another package's."""
    for owner, name, getter, setter in _ATTRIBUTES:
        if owner.has_extension(name):
            _, _, registered_getter, _ = owner.get_extension(name)
            if registered_getter is getter:
                continue
            warnings.warn(
                f"acrolex replaces {owner.__name__}._.{name}, which other code (such as "
                "scispaCy's abbreviation_detector) has registered; spaCy shares it between all "
                "pipelines, so remove that component or run it in another process",
                stacklevel=2,
            )
        owner.set_extension(name, getter=getter, setter=setter, force=True)


def _key(offset: int) -> Any:
    return (*_PREFIX, offset, None)


def _offsets(doc: Doc) -> list[int]:
    keys: Iterable[Any] = doc.user_data
    return sorted(key[2] for key in keys if isinstance(key, tuple) and key[:2] == _PREFIX)


def _uses(doc: Doc, offsets: Iterable[int]) -> Iterator[_Use]:
    """The uses that start at those offsets, widened to whole tokens."""
    size = doc[-1].idx + len(doc[-1]) if len(doc) else 0
    for start in offsets:
        if _key(start) not in doc.user_data:
            continue
        short, length, to_long, long, origin, score = doc.user_data[_key(start)]
        end = start + length
        long_start, long_end = (start + to_long[0], start + to_long[1]) if to_long else (start, end)
        # `Span.as_doc` copies every use, even those that reach outside the span.
        if min(start, long_start) < 0 or max(end, long_end) > size:
            continue
        short_form = doc.char_span(start, end, alignment_mode="expand", span_id=short)
        long_form = doc.char_span(long_start, long_end, alignment_mode="expand")
        if short_form is not None and long_form is not None:
            mention = Mention(short, (start, end), long, origin, score)
            yield _Use(start, short_form, long_form if to_long else None, mention)


def _uses_at(span: Span) -> list[_Use]:
    """The uses with the span's own tokens. Its id tells apart acronyms that share a token."""
    uses = [
        use
        for use in _uses(span.doc, range(span.start_char, span.end_char))
        if (use.short_form.start, use.short_form.end) == (span.start, span.end)
    ]
    return [use for use in uses if use.short_form.id == span.id] or uses


def _get_abbreviations(doc: Doc) -> list[Span]:
    return [use.short_form for use in _uses(doc, _offsets(doc))]


def _set_abbreviations(doc: Doc, spans: Iterable[Span]) -> None:
    kept: set[int] = set()
    for span in spans:
        uses = _uses_at(span) if isinstance(span, Span) and span.doc is doc else []
        if not uses:
            raise AcrolexError(
                f"doc._.abbreviations takes Spans of that Doc which have a long form, not "
                f"{span!r}; set span._.long_form first"
            )
        kept.update(use.offset for use in uses)
    for offset in set(_offsets(doc)) - kept:
        del doc.user_data[_key(offset)]


def _get_long_form(span: Span) -> Span | None:
    uses = _uses_at(span)
    return uses[0].long_form if uses else None


def _set_long_form(span: Span, long_form: Span | None) -> None:
    doc = span.doc
    if long_form is not None and not (isinstance(long_form, Span) and long_form.doc is doc):
        raise AcrolexError(
            f"span._.long_form takes a Span of the same Doc, or None, not {long_form!r}"
        )
    places = []
    for use in _uses_at(span):
        short, length, *_ = doc.user_data.pop(_key(use.offset))
        places.append((short, (use.offset, use.offset + length)))
    if long_form is not None:
        for short, place in places or [(span.text, (span.start_char, span.end_char))]:
            mention = Mention(short, place, long_form.text, "defined", 1.0)
            store(doc, mention, (long_form.start_char, long_form.end_char))


def _get_mentions(doc: Doc) -> list[Mention]:
    """The meaning of each of `doc._.abbreviations`, in the same order."""
    return [use.mention for use in _uses(doc, _offsets(doc))]


_ATTRIBUTES: tuple[tuple[type[Doc] | type[Span], str, Any, Any], ...] = (
    (Doc, "abbreviations", _get_abbreviations, _set_abbreviations),
    (Doc, "acronym_mentions", _get_mentions, None),
    (Span, "long_form", _get_long_form, _set_long_form),
)
