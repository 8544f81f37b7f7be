"""What the engine knows about each language, from the data files beside this module."""

import json
import os
from functools import cache
from typing import Any, NamedTuple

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


class Language(NamedTuple):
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
    codes = (name.removesuffix(".json") for name in os.listdir(FOLDER) if name.endswith(".json"))
    return sorted(codes, key=lambda code: (code != "en", code))


def load_languages(choice: str) -> tuple[Language, ...]:
    """Every language for "auto"; else the one with that code, or in that file."""
    if choice == "auto":
        return _all_shipped()
    if choice in language_codes():
        return (_shipped(choice),)
    if isinstance(choice, str) and choice.lower().endswith((".json", ".toml")):
        return (_with_english(_read(choice)),)
    choices = ", ".join(["auto", *language_codes()])
    raise AcrolexError(
        f"unknown language {choice!r}: choose one of {choices}, or a .json or .toml file"
    )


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
    return tuple(language._replace(cues=shared | language.cues) for language in languages)


@cache
def _shipped(code: str) -> Language:
    language = _read(os.path.join(FOLDER, f"{code}.json"))
    return language if code == "en" else _with_english(language)


def _with_english(own: Language) -> Language:
    """Text in any language has English long forms in it."""
    english = _shipped("en")
    return own._replace(
        roles=english.roles | own.roles,
        symbols=english.symbols | own.symbols,
        cues=english.cues | own.cues,
        endings=english.endings | own.endings,
        foreign=True,
    )


def _read(path: str) -> Language:
    try:
        with open(path, "rb") as file:
            data = _parse(file.read().decode("utf-8-sig"), is_toml=path.lower().endswith(".toml"))
        roles = _by_word(data, "roles", ROLES)
        glossary = dict.fromkeys(_words(data.get("glossary", "")), "glossary")
        return Language(
            roles,
            _by_word(data, "symbols", tuple("0123456789abcdefghijklmnopqrstuvwxyz")),
            _by_word(data, "cues", CUES) | glossary,
            frozenset(_words(data.get("endings", ""))),
            frozenset(word for word, role in roles.items() if role in _FUNCTION_ROLES),
            bool(data.get("compounds")),
        )
    except OSError as error:
        raise AcrolexError(
            f"{path}: cannot read the language ({error.strerror}); check the path"
        ) from None
    except (ValueError, AttributeError, TypeError) as error:
        cause = error if isinstance(error, ValueError) else "each value must be a string of words"
        raise AcrolexError(
            f"{path}: not a language file ({cause}); see docs/languages.md"
        ) from None


def _parse(content: str, *, is_toml: bool) -> Any:
    if not is_toml:
        return json.loads(content)
    # The shipped files are JSON because this parser would add a sixth to the start-up time.
    import tomllib

    return tomllib.loads(content)


def _words(value: str | list[str]) -> list[str]:
    return (value if isinstance(value, str) else " ".join(value)).split()


def _by_word(data: dict[str, Any], table: str, names: tuple[str, ...]) -> dict[str, str]:
    lists = data.get(table, {})
    for name in lists.keys() - set(names):
        raise ValueError(f"[{table}] has the unknown key {name!r}")
    return {word: name for name, words in lists.items() for word in _words(words)}
