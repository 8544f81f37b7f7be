"""Takes the layout out of a short or long form, so that it reads as it was meant."""

import re

_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "st", "st")
_SPELLED_OUT = str.maketrans(
    {chr(0xFB00 + index): letters for index, letters in enumerate(_LIGATURES)}
    | dict.fromkeys("\xad\u200b\u2060")
)
_WRAP = r"(\w+)([-‐\xad])[^\S\r\n]*[\r\n]\s*(?=(\w+))"


def clean(form: str, short: str = "", nearby: str = "") -> str:
    """The form on one line, with its split words rejoined and its ligatures spelled out.

    A hyphen at a line's end stays if the word is spelled with it in `nearby`, or, where that does
    not tell, if the `short` form takes the first letters of both halves, as LDL does of
    "low-density".
    """

    def rejoin(wrap: re.Match[str]) -> str:
        head, hyphen, tail = wrap.groups()
        if hyphen == "\xad":
            return head
        if not (head[-1].isalpha() and tail[0].islower()) or head.isupper():
            return head + hyphen
        around = nearby.casefold()
        if (head + hyphen + tail).casefold() in around:
            return head + hyphen
        if (head + tail).casefold() in around:
            return head
        return head + hyphen if (head[0] + tail[0]).casefold() in short.casefold() else head

    if "\n" in form or "\r" in form:
        form = re.sub(_WRAP, rejoin, form)
    return " ".join(form.translate(_SPELLED_OUT).split())
