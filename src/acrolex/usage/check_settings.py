"""Read the settings of `acrolex check` from acrolex.toml or pyproject.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrolex.errors import AcrolexError
from acrolex.usage.checks import check_rule_names

_KEYS = ("allow", "ignore", "together")


@dataclass(frozen=True, slots=True)
class Settings:
    allow: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    together: bool = False
    file: Path | None = None


def find_settings(start: Path) -> Settings:
    """The settings of the nearest folder that has any, from `start` upwards."""
    for folder in (start, *start.parents):
        own, shared = folder / "acrolex.toml", folder / "pyproject.toml"
        if own.is_file():
            table = _read(own)
            # The same table may be pasted from one file into the other.
            nested = _tool_table(table) if list(table) == ["tool"] else None
            return _settings(own, table if nested is None else nested)
        if shared.is_file() and (nested := _tool_table(_read(shared))) is not None:
            return _settings(shared, nested)
    return Settings()


def _read(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text("utf-8-sig"))
    except OSError as error:
        raise AcrolexError(f"{file}: {error.strerror}; make it readable") from error
    except ValueError as error:
        raise AcrolexError(f"{file}: is not valid TOML in UTF-8 ({error}); correct it") from error


def _tool_table(table: dict[str, Any]) -> object:
    tools = table.get("tool")
    return tools.get("acrolex") if isinstance(tools, dict) else None


def _settings(file: Path, table: object) -> Settings:
    if not isinstance(table, dict):
        raise AcrolexError(f"{file}: tool.acrolex must be a table; write [tool.acrolex]")
    for key in table:
        if key not in _KEYS:
            raise AcrolexError(f"{file}: there is no key {key!r}; use one of {', '.join(_KEYS)}")
    together = table.get("together", False)
    if not isinstance(together, bool):
        raise AcrolexError(f"{file}: together must be true or false, not {together!r}")
    ignore = _words(file, table, "ignore")
    try:
        check_rule_names(ignore)
    except AcrolexError as error:
        raise AcrolexError(f"{file}: {error}") from error
    return Settings(_words(file, table, "allow"), ignore, together, file)


def _words(file: Path, table: dict[str, Any], key: str) -> tuple[str, ...]:
    words = table.get(key, [])
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise AcrolexError(f'{file}: {key} must be a list of strings; write {key} = ["..."]')
    return tuple(words)
