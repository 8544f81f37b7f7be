"""What the engine knows about each language, from the data files beside this module."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache

from acrolex.errors import AcrolexError

# In the order of the engine's Role.
ROLES = (
    "content",
    "article",
    "link",
    "conjunction",
    "preposition",
    "pronoun",
    "verb",
    "adverb",
    "naming",
    "aside",
    "unit",
    "numeral",
    "greek",
)
_FOLDER = os.path.dirname(__file__)


@dataclass(frozen=True, slots=True)
class Language:
    """Each listed word's role, and the character that may stand for it in a short form."""

    roles: dict[str, str]
    symbols: dict[str, str]


def language_codes() -> list[str]:
    """The languages that have a data file."""
    return sorted(
        name.removesuffix(".toml") for name in os.listdir(_FOLDER) if name.endswith(".toml")
    )


@cache
def load_language(code: str) -> Language:
    """The language with that code. "auto" is English, the only one so far."""
    if code != "auto" and code not in language_codes():
        choices = ", ".join(["auto", *language_codes()])
        raise AcrolexError(f"unknown language {code!r}: choose one of {choices}")
    with open(os.path.join(_FOLDER, "en.toml" if code == "auto" else f"{code}.toml"), "rb") as file:
        data = tomllib.load(file)
    return Language(_by_word(data["roles"]), _by_word(data["symbols"]))


def _by_word(lists: dict[str, str]) -> dict[str, str]:
    return {word: name for name, words in lists.items() for word in words.split()}
