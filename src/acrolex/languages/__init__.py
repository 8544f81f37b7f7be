"""What the engine knows about each language, from the data files beside this module."""

import os
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from acrolex.errors import AcrolexError

# In the order of the engine's Role and Cue.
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
CUES = ("none", "filler", "linking", "alternative", "naming", "defining", "glossary")
FOLDER = os.path.dirname(__file__)
_FUNCTION_ROLES = ROLES[1 : ROLES.index("naming")]


@dataclass(frozen=True, slots=True)
class Language:
    """A data file's lists, by word. `markers` are the words that identify the language."""

    roles: dict[str, str]
    symbols: dict[str, str]
    cues: dict[str, str]
    endings: frozenset[str]
    markers: frozenset[str]
    compounds: bool
    foreign: bool = False


def language_codes() -> list[str]:
    """The languages that have a data file, English first."""
    codes = (name.removesuffix(".toml") for name in os.listdir(FOLDER) if name.endswith(".toml"))
    return sorted(codes, key=lambda code: (code != "en", code))


def load_languages(choice: str) -> tuple[Language, ...]:
    """Every language for "auto"; else the one with that code, or in that .toml file."""
    if choice == "auto":
        return _all_shipped()
    if choice in language_codes():
        return (_shipped(choice),)
    if isinstance(choice, str) and choice.lower().endswith(".toml"):
        return (_with_english(_read(choice)),)
    choices = ", ".join(["auto", *language_codes()])
    raise AcrolexError(f"unknown language {choice!r}: choose one of {choices}, or a .toml file")


@cache
def _all_shipped() -> tuple[Language, ...]:
    """Each knows the others' long cue words, because a short text may be taken for another."""
    languages = [_shipped(code) for code in language_codes()]
    shared = {
        word: cue
        for language in languages
        for word, cue in language.cues.items()
        if len(word) > 6 and cue in ("defining", "glossary")
    }
    return tuple(replace(language, cues=shared | language.cues) for language in languages)


@cache
def _shipped(code: str) -> Language:
    language = _read(os.path.join(FOLDER, f"{code}.toml"))
    return language if code == "en" else _with_english(language)


def _with_english(own: Language) -> Language:
    """Text in any language has English long forms in it."""
    english = _shipped("en")
    return replace(
        own,
        roles=english.roles | own.roles,
        symbols=english.symbols | own.symbols,
        cues=english.cues | own.cues,
        endings=english.endings | own.endings,
        foreign=True,
    )


def _read(path: str) -> Language:
    try:
        with open(path, "rb") as file:
            data = tomllib.loads(file.read().decode("utf-8-sig"))
        roles = _by_word(data, "roles", ROLES)
        glossary = dict.fromkeys(data.get("glossary", "").split(), "glossary")
        return Language(
            roles,
            _by_word(data, "symbols", tuple("0123456789abcdefghijklmnopqrstuvwxyz")),
            _by_word(data, "cues", CUES) | glossary,
            frozenset(data.get("endings", "").split()),
            frozenset(word for word, role in roles.items() if role in _FUNCTION_ROLES),
            bool(data.get("compounds")),
        )
    except OSError as error:
        raise AcrolexError(
            f"{path}: cannot read the language ({error.strerror}); check the path"
        ) from None
    except (ValueError, AttributeError) as error:
        cause = error if isinstance(error, ValueError) else "each list must be one string of words"
        raise AcrolexError(
            f"{path}: not a language file ({cause}); see docs/languages.md"
        ) from None


def _by_word(data: dict[str, Any], table: str, names: tuple[str, ...]) -> dict[str, str]:
    lists = data.get(table, {})
    for name in lists.keys() - set(names):
        raise ValueError(f"[{table}] has the unknown key {name!r}")
    return {word: name for name, words in lists.items() for word in words.split()}
