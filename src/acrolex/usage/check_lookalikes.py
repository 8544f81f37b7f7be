"""Tells acronyms from the names, codes and symbols that nobody would spell out."""

import re
from collections.abc import Iterable

from acrolex.records import Mention, Pair
from acrolex.usage.folding import short_key

_NEAR = 60
_UNIT = re.compile(r"[kMGTPmµμnpfd]?(?:Hz|eV|Pa|Da|Wh?|Bq|Gy|Sv|Ci|[VAJLMBKNF]|i?B|b|bps|pc)")
# Genes, formulas and part numbers have digits or Greek; identifiers have most of a word.
_CODE = re.compile(r"(?!\d[A-Z]{3}).*\d|.*[α-ω]|.*[a-z]{3}|(?:[A-Z][a-z]){2}|[A-Z][a-z][A-Z][a-z]")
_STEM = re.compile(r"[A-Za-z]{2,}(?=[ -]?[\dα-ω])")
_POSTAL_BEFORE = re.compile(r"\b[A-Z][a-z.]+,\s+\Z|\b(?:Street|St\.|Avenue|Ave\.?|Road),?\s+\Z")
_POSTAL_AFTER = re.compile(r"\s*(?:[).,;\d]|\Z)|[ \t]*\n")
_LABEL_BEFORE = re.compile(
    r"\b(?:fig(?:ure)?|tab(?:le)?|sec(?:tion)?|appendix|annex|chapter|part|eq(?:uation)?|panel"
    r"|room|no|type|class|grade|phase|stage|version|series)s?\.?\s+\Z",
    re.IGNORECASE,
)
_NUMBER_BEFORE = re.compile(r"(?:\d[-‐‑\u2013]|\b\d{3,}\s|[A-Z]\u2013)\Z")
_NUMBER_AFTER = re.compile(
    r"/[A-Z]?\d|(?:\s+(?:[A-Z]{2,4}|part|No\.))?\s+§?\d|[-‐‑\u2013]\d|\u2013[A-Z]"
)
_NAME_AFTER = re.compile(r"[ ]?[®™]|(?:[ ][A-Z]{2,}|[ ]c?[A-Z]{3})*[ -][A-Z][a-z]{2}")
_CONTENTS_AFTER = re.compile(r"[^\r\n]*(?:\.{5}|(?:\. ){5})")
_QUOTED_BEFORE = re.compile(r"[\"“\u2018](?:[A-Z]+ )*\Z")
_QUOTED_AFTER = re.compile(r"(?: [A-Z]+)*[.,]?[\"”\u2019](?!s\b)")
_KEY_BEFORE = re.compile(r"\[(?:[\w.+-]+[,;] ?)*\Z")
_KEY_AFTER = re.compile(r"[\w.+-]*(?:[,;] ?[\w.+-]+)*\](?![(\[]\w+[:/.])")
_LINE_START = re.compile(r"[\r\n][ \t]*\Z")
_MODEL_NUMBER = re.compile(r"\b(?!19|20)\d{3,4} \Z")
_SURNAME = re.compile(r"(?:[(,;]|and)\s*[A-Z][a-z]+ \Z")
_AFTER_INITIALS = re.compile(
    r",\s+(?:[A-Z][a-z]+ [A-Z]{1,3}\b|et al|unpublished|personal|\d{4})| et al"
)
_BASES = re.compile(r"[ACGTU]{6,}|[ACGTU]+(?=[- ](?:box|rich|content|repeat|motif))")
_METHOD_NAME = re.compile(r"(?:to|is|as|on|get|set)[A-Z]")
_NAMED_BEFORE = re.compile(
    r"\b(?:called|named|dubbed)\s+\Z|\bgenes?\s+\(?\s*(?:[\w-]+,\s+(?:and )?)*\Z"
)
_SMALL_WORD = re.compile(r"\b[a-zà-ÿ]{2,}\b")
_IDENTIFIER = re.compile(r"[a-z]+[A-Z]\w*")


def is_symbol_or_misreading(pair: Pair) -> bool:
    """A variable, a word in small letters, or a phrase that merely contains its short form."""
    short = short_key(pair.short)
    return (
        len(short) < 2
        or (short.islower() and len(short) < 3)
        or short in pair.long.split()
        or bool(_IDENTIFIER.fullmatch(pair.long))
    )


def stems(shorts: Iterable[str]) -> dict[str, str]:
    """For each form such as "FIPS 199", its key and the acronym that it extends."""
    return {short_key(short): stem[0] for short in shorts if (stem := _STEM.match(short))}


def settles_meaning(text: str, mention: Mention, *, defined: bool) -> bool:
    """Whether later uses need no definition after this one.

    Alone in brackets, it is a definition that was not recognised, or a maker's name. In quotation
    marks it is a literal value, and after a model number, "called" or "gene" it is a name.
    """
    before, after = _around(text, mention)
    if before.endswith("(") and after.startswith(")"):
        return True
    quoted = _QUOTED_BEFORE.search(before) and _QUOTED_AFTER.match(after)
    return not defined and bool(
        quoted or _MODEL_NUMBER.search(before) or _NAMED_BEFORE.search(before)
    )


def asks_for_definition(text: str, mention: Mention, *, defined: bool) -> bool:
    """Whether a reader would expect to have been told its meaning by this place."""
    before, after = _around(text, mention)
    if _is_reference(before, after) or _is_postal(before, mention.short, after):
        return False
    if _is_fragment(before, after):
        return False
    if defined:
        return True
    return not (
        _UNIT.fullmatch(mention.short)
        or (mention.long is None and _CODE.match(mention.short))
        or _METHOD_NAME.match(mention.short)
        or _BASES.match(mention.short + after)
        or _is_name(before, after)
    )


def _around(text: str, mention: Mention) -> tuple[str, str]:
    start, end = mention.span
    return text[max(0, start - _NEAR) : start], text[end : end + 2 * _NEAR]


def _is_reference(before: str, after: str) -> bool:
    """Part of a label, a serial number, a citation key or a table of contents."""
    return bool(
        _LABEL_BEFORE.search(before)
        or _NUMBER_BEFORE.search(before)
        or _CONTENTS_AFTER.match(after)
        or (_KEY_BEFORE.search(before) and _KEY_AFTER.match(after))
        or (after[:1] in "-\u2013" and after[1:4].isdigit())
    )


def _is_fragment(before: str, after: str) -> bool:
    """In a title, a menu or a table cell, where there is no room for a definition."""
    line = re.split(r"[\n\t]", before)[-1] + " " + re.split(r"[\n\t]", after)[0]
    return not _SMALL_WORD.search(line) and not line.rstrip().endswith((".", ",", "?", "!"))


def _is_postal(before: str, short: str, after: str) -> bool:
    return len(short) == 2 and bool(_POSTAL_BEFORE.search(before) and _POSTAL_AFTER.match(after))


def _is_name(before: str, after: str) -> bool:
    """Of a product, a numbered standard, an author, a tag or a field."""
    return bool(
        _NAME_AFTER.match(after)
        or _NUMBER_AFTER.match(after)
        or (_SURNAME.search(before) and _AFTER_INITIALS.match(after))
        or before.endswith(("<", "</"))
        or (after.startswith(":") and _LINE_START.search(before))
    )
