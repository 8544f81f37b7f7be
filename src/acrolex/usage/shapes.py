"""Tells an acronym that nothing defines from other words with capitals."""

import re
from functools import lru_cache
from pathlib import Path

from acrolex.records import Span

_CAPITAL = "A-ZÀ-ÖØ-ÞΑ-ΩА-Я"
_CAPITALS = rf"[^\W_]*?[{_CAPITAL}][^\W_]*?[{_CAPITAL}\d][^\W_]*+"
# U.S., R&D and I/O; or a word with the parts that belong to it, as in SARS-CoV-2 and TNF-α.
_EXTENT = re.compile(
    rf"(?:[{_CAPITAL}]\.){{2,8}}|[{_CAPITAL}]{{1,3}}&[{_CAPITAL}]{{1,3}}s?\b|[{_CAPITAL}]/[{_CAPITAL}]\b"
    rf"|[^\W_]++(?:[-‐‑](?:\d{{1,3}}[^\W_]?\b|[α-ω]\b|{_CAPITALS})){{0,3}}"
)
# Short numerals with L, C, D or M, such as CD and CLI, are more often acronyms.
_ROMAN = re.compile(
    r"(?:(?=.{4})M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})|X{0,3})(?:I[XV]|V?I{0,3})[a-d]?"
)
_NUMBERED = re.compile(r"\d[\d]+.*|[^\W\d_]{4,}\d+|.*\d{4}.*|.\d+[a-z]?")
_SYLLABLE = re.compile(r"[AEIOUYÅÄÖ]+")
_ADDRESS = re.compile(r"://|www\.|@|[_\\]|\.[a-z]{2,4}\b")
_SHOUTING = re.compile(rf"(?:\b[{_CAPITAL}]+\b[ ']){{2}}[{_CAPITAL}]+\b")
_LONGEST = 16
# Words that are often in capitals for emphasis, and that a text may never have in small letters.
_SHOUTED = frozenset(Path(__file__).with_name("shouted.txt").read_text("utf-8").split())


def extent(text: str, start: int) -> int:
    """Where the word that starts there ends, as an acronym."""
    match = _EXTENT.match(text, start, start + 4 * _LONGEST)
    return match.end() if match else start


@lru_cache(maxsize=1 << 14)
def has_acronym_shape(word: str) -> bool:
    """Not a Roman numeral, a label such as "S2", a name such as "McCoy", or a long word."""
    capitals = sum(map(str.isupper, word))
    if not 2 <= len(word) <= _LONGEST or word in _SHOUTED or _ROMAN.fullmatch(word):
        return False
    if capitals < 2:
        return bool(re.fullmatch(r"[A-Z]\d[A-Z]|\d[A-Z]{1,2}|[A-Z]\d\d", word))
    if _NUMBERED.fullmatch(word) or sum(map(str.islower, word)) > capitals + 1:
        return False
    return not (
        word.isupper() and word.isalpha() and len(word) >= 7 and len(_SYLLABLE.findall(word)) >= 2
    )


def has_addresses(text: str) -> bool:
    """False if no word of the text needs `is_in_address`."""
    return "_" in text or "@" in text or "\\" in text or "://" in text or "www." in text


def is_in_address(text: str, span: Span) -> bool:
    """Whether it is part of a URL, an e-mail address, a file name or an identifier."""
    start, end = span
    before = (
        text[max(0, start - 200) : start].rsplit(None, 1)[-1]
        if start and not text[start - 1].isspace()
        else ""
    )
    after = text[end : end + 200].split(None, 1)[0] if text[end : end + 1].strip() else ""
    return bool(_ADDRESS.search(f"{before}X{after}"))


def _has_a_word(run: str) -> bool:
    """Unlike the query "CT OR MRI", or the name "PCI DSS SAQ"."""
    words = set(run.split()) - {"AND", "OR", "NOT"}
    return not words.isdisjoint(_SHOUTED) or any(len(word) > 4 for word in words)


def is_shouted(text: str, span: Span) -> bool:
    """Whether it is among words in capitals: three in a row, or a line that has nothing else."""
    start, end = span
    near = max(0, start - 40)
    for run in _SHOUTING.finditer(text, near, end + 40):
        if (
            run.start() - 12 <= start <= run.end() + 12
            and _has_a_word(run[0])
            and text[min(start, run.start()) : max(end, run.end())].isupper()
        ):
            return True
    line = text[near:start].rpartition("\n")[2] + text[start : end + 40].partition("\n")[0]
    return (
        line.isupper()
        and all(word.strip(".:!").isalpha() for word in line.split())
        and len(line.split()) > 1
        and max(map(len, line.split())) > 4
    )
