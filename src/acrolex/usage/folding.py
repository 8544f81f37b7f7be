"""Keys under which the spellings of one form are the same."""

import re
import unicodedata
from functools import lru_cache

_JOINERS = dict.fromkeys(map(ord, ".-‐‑– \xa0"))
_WORD = re.compile(r"[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b")
# British spellings, and plurals that are more than an s.
_SPELLINGS = re.compile(
    r"(?<=\w\w[iy])z(?=(?:e[dsr]?|ers|ing|ations?)\b)|(?<=\w\wo)u(?=r)|(?<!\w\w\w\w\w)[ao](?=e\w\w)|(?<=\w)a(?=emi)"
)
_RESPELLINGS = (
    (re.compile(r"(?<=\w[bt])re(?=s?\b)"), "er"),
    (re.compile(r"(?<=\w\wen)c(?=es?\b)"), "s"),
    (re.compile(r"(?<=gram)me(?=s?\b)|(?<=\w\w[ae]l)l(?=(?:ing|ed)\b)"), ""),
    (re.compile(r"(?<=sul)ph"), "f"),
)
_PLURALS = re.compile(r"(?<=\w\w)(?:ies|(?<=[sxh])es|(?<=s)is|(?<![su])s|(?<=[sxh])e)$")


def singular(short: str) -> str:
    """Without a plural s after a capital or a digit."""
    is_plural = len(short) > 2 and short[-1] == "s" and (short[-2].isupper() or short[-2].isdigit())
    return short[:-1] if is_plural else short


@lru_cache(maxsize=1 << 14)
def short_key(short: str) -> str:
    """The same for "U.S." and "US", "IL-6" and "IL6", "RTUs" and "RTU". Case matters."""
    if short.isalnum():
        return singular(short)
    return singular(short.removesuffix("'s").removesuffix("’s").translate(_JOINERS)) or short


@lru_cache(maxsize=1 << 14)
def long_key(long: str) -> str:
    """The same whatever the case, hyphens, possessives, plurals, and British or US spelling."""
    folded = _POSSESSIVE.sub(
        "", unicodedata.normalize("NFKC", long).casefold().replace("&", " and ")
    )
    folded = _SPELLINGS.sub(lambda match: "s" if match[0] == "z" else "", folded)
    for pattern, replacement in _RESPELLINGS:
        folded = pattern.sub(replacement, folded)
    words = (
        _PLURALS.sub(lambda match: "y" if match[0] == "ies" else "", word)
        for word in _WORD.findall(folded)
    )
    return "".join(words) or long
