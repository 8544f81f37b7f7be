"""Fit a long form into a sentence: its number, its first letter and the article before it.

The rules are English ones, and each leaves the words as they are when in doubt.
"""

import re
from collections.abc import Container

_WORD = re.compile(r"[^\W\d_]+")
_AFTER_HEAD = re.compile(r" (?:of|for|in|on|to|with|per) |$")
_PLURALS = {
    "bacterium": "bacteria",
    "child": "children",
    "criterion": "criteria",
    "foot": "feet",
    "index": "indices",
    "locus": "loci",
    "man": "men",
    "matrix": "matrices",
    "medium": "media",
    "mouse": "mice",
    "nucleus": "nuclei",
    "phenomenon": "phenomena",
    "spectrum": "spectra",
    "stimulus": "stimuli",
    "woman": "women",
}
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
_UNCHANGING = re.compile("data|people|series|species|diabetes|aircraft|equipment|.*ware|.*ics")
# Each list is tried in order, and the first ending that fits is replaced.
_TO_PLURAL = (
    ("sis", "ses"),
    ("(ss|us|bias|gas|lens|x|z|ch|sh)", r"\1es"),
    ("s", "s"),
    ("([^aeiou])y", r"\1ies"),
    ("", "s"),
)
_TO_SINGULAR = (
    ("(ly|gno|the)ses", r"\1sis"),
    ("(ss|virus|status|bias|gas|lens|x|(?<!a)ch|oach|sh)es", r"\1"),
    ("(.[^aeiou])ies", r"\1y"),
    ("([^siu])s", r"\1"),
)
_NOT_A_NAME = re.compile(r".{3,}(?:etic|ical|onal|ural|tral|ular|[ts]ion|ive|ous|ase|ity|ment|zed)")
_SENTENCE_END = re.compile(r"(?:([\w.]*)[.!?][\"'\u201d\u2019)\]]*\s+|\n\s*\n\s*)[\"\u201c(]?\Z")
_SHORTENED = re.compile(r"\w|.*\..*|vs|cf|al|etc|fig|eq|no|approx|incl|resp|dr|prof|ca", re.I)
_ARTICLE = re.compile(r"(?<![^\s(\"\u201c])(an?|An?)\s+[\"\u201c]?\Z")
_CONSONANT_SOUND = re.compile(r"e[uw]|onc?e\b|uni(?![mn]|de)|u[bkrstv][aeiou]|ukr")
_VOWEL_SOUND = re.compile(r"[aeiou]|hour|hono|honest|heir")
_REACH = 80


def in_number(long: str, *, plural: bool) -> str:
    """The long form with its head noun in that number: "regions of interest"."""
    end = next(_AFTER_HEAD.finditer(long)).start()
    head = re.search(r"\b[A-Za-z][a-z]{2,}\Z", long[:end])
    if not head or _UNCHANGING.fullmatch(word := head[0].lower()):
        return long
    irregular, done = (_PLURALS, _SINGULARS) if plural else (_SINGULARS, _PLURALS)
    if word in irregular:
        word = irregular[word]
    elif word not in done:
        for ending, replacement in _TO_PLURAL if plural else _TO_SINGULAR:
            word, fitted = re.subn(ending + r"\Z", replacement, word, count=1)
            if fitted:
                break
    return long[: head.start() + 1] + word[1:] + long[end:]


def starts_sentence(text: str, offset: int) -> bool:
    before = text[max(offset - _REACH, 0) : offset]
    if not before.strip(' \t\r\n"\u201c('):
        return True
    end = _SENTENCE_END.search(before)
    return end is not None and not (
        end[1] and not end[1].isdigit() and _SHORTENED.fullmatch(end[1])
    )


def capitalised(long: str) -> str:
    """With a capital, unless the first word's case means something: "mRNA", "p53", "t-test"."""
    return (
        long[0].upper() + long[1:] if re.match(r"[^\W\d_]{2,}\b", long) and _lower(long) else long
    )


def _lower(long: str) -> bool:
    return bool(_WORD.findall(long)[0].islower())


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def uncapitalised(long: str, words: Container[str]) -> str:
    """Without a capital that only began a sentence. `words` are those of the document."""
    first = _WORD.match(long)
    if not first or len(first[0]) < 3 or not long[1:].islower():
        return long
    word = first[0].lower()
    return long[0].lower() + long[1:] if word in words or _NOT_A_NAME.fullmatch(word) else long


def article_before(text: str, offset: int) -> tuple[int, int] | None:
    """The span of the "a" or "an" just before the offset. That of "vitamin A" is no article."""
    found = _ARTICLE.search(text, max(offset - _REACH, 0), offset)
    if not found or (found[1] == "A" and not starts_sentence(text, found.start())):
        return None
    return found.span(1)


def article_for(long: str) -> str | None:
    """The indefinite article, or None where the spelling does not tell the sound."""
    first = _WORD.match(long)
    if not first or not first[0][0].isascii():
        return None
    if len(first[0]) == 1:
        return "an" if first[0].lower() in "aefhilmnorsx" else "a"
    if not first[0][1:].islower():
        return None
    word = first[0].lower()
    return "an" if _VOWEL_SOUND.match(word) and not _CONSONANT_SOUND.match(word) else "a"
