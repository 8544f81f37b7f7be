"""The commands of the glossaries, acronym and acro packages."""

from dataclasses import dataclass
from typing import NamedTuple

from acrolex.readers.latex_tokens import Token, Tokens, name_in, settings_in
from acrolex.records import Place

_KEY_SHORT_LONG = ("newacronym", "newabbreviation")
_KEY_LONG = ("acro", "acrodef", "newacro")
_PLURALS = ("acroplural", "acrodefplural", "newacroplural")
DECLARATIONS = frozenset(
    (*_KEY_SHORT_LONG, *_KEY_LONG, *_PLURALS, "DeclareAcronym", "newglossaryentry")
)


class Use(NamedTuple):
    """`form` is "short", "long", "full", or "first": full the first time and then short."""

    form: str
    plural: bool


USES = {
    name: Use(form, bool(plural))
    for form, groups in {
        "first": ("gls ac cgls iac", "glspl acp cglspl"),
        "short": (
            "acrshort acs acsu glsxtrshort glsentryshort glstext glsentrytext glsname glsfmtshort",
            "acrshortpl acsp glsxtrshortpl glsentryshortpl glsplural",
        ),
        "long": (
            "acrlong acl aclu glsxtrlong glsentrylong glsfmtlong",
            "acrlongpl aclp glsxtrlongpl glsentrylongpl",
        ),
        "full": (
            "acrfull acf acfi glsxtrfull glsentryfull glsfirst",
            "acrfullpl acfp glsxtrfullpl glsfirstplural",
        ),
    }.items()
    for plural, names in enumerate(groups)
    for name in names.split()
}


@dataclass(frozen=True, slots=True)
class Entry:
    """A declaration. A glossary term that is no acronym has no "long" among its forms."""

    place: Place
    forms: dict[str, list[Token]]


def declare(command: Token, tokens: Tokens, entries: dict[str, Entry]) -> None:
    """Read the arguments of one of `DECLARATIONS` into `entries`."""
    tokens.take("*")
    forms = settings_in(tokens.optional() or [])
    label = tokens.argument()
    key = name_in(label)
    if command.text in _KEY_SHORT_LONG:
        forms |= {"short": tokens.argument(), "long": tokens.argument()}
    elif command.text in _KEY_LONG:
        forms = {"short": tokens.optional() or label, "long": tokens.argument()}
    elif command.text in _PLURALS:
        short, long = tokens.optional(), tokens.argument()
        if key in entries:
            entries[key].forms.update(longplural=long, shortplural=short or [])
        return
    else:
        forms = settings_in(tokens.argument())
        forms.setdefault("short", forms.get("text") or forms.get("name") or label)
        if "acronym" in name_in(forms.get("type", [])):
            forms.setdefault("long", forms.get("description", []))
    if "plural" in forms:
        forms.setdefault("shortplural", forms["plural"])
    for form in ("short", "long"):
        if whole := forms.get(f"{form}-plural-form"):
            forms[f"{form}plural"] = whole
    entries.setdefault(key, Entry(command.place, forms))
