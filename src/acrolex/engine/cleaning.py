"""Takes the layout out of a short or long form, so that it reads as it was meant."""

import re

LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
# Soft hyphens, zero-width spaces and direction marks.
INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff"

_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "st", "st")
_SPELLED_OUT = str.maketrans(
    {chr(0xFB00 + index): letters for index, letters in enumerate(_LIGATURES)}
    | dict.fromkeys(INVISIBLE)
)
_BREAK = rf"[ \t]*[{LINE_ENDS}]\s*"
_WRAP = rf"(\w+)([-‐\xad]){_BREAK}(?=(\w+))"
_IDEOGRAPH_WRAP = rf"(?<=[\u3040-\u9fff]){_BREAK}(?=[\u3040-\u9fff])"
# A hyphen before one of these is left hanging, as in "short- and long-term".
_CONJUNCTIONS = {"and", "or", "to", "och", "og", "eller", "und", "oder", "et", "ou"}


def clean(form: str, short: str = "", nearby: str = "") -> str:
    """The form on one line, with its split words rejoined and its ligatures spelled out.

    A hyphen at a line's end stays if the word is spelled with it in `nearby`. Where that does not
    tell, it stays in a phrase whose `short` form takes the first letters of both halves, as LDL
    does of "low-density lipoprotein".
    """

    def rejoin(wrap: re.Match[str]) -> str:
        head, hyphen, tail = wrap.groups()
        if hyphen == "\xad":
            return head
        if tail in _CONJUNCTIONS:
            return f"{head}{hyphen} "
        one_case = form.isupper() or (head[-1].islower() and tail[0].islower())
        if not (head[-1].isalpha() and tail[0].isalpha() and one_case):
            return head + hyphen
        around = nearby.casefold()
        if (head + hyphen + tail).casefold() in around:
            return head + hyphen
        if (head + tail).casefold() in around or len(form.split()) == 2:
            return head
        return head + hyphen if (head[0] + tail[0]).casefold() in short.casefold() else head

    if len(form.splitlines()) > 1:
        form = re.sub(_IDEOGRAPH_WRAP, "", re.sub(_WRAP, rejoin, form))
    return " ".join(form.translate(_SPELLED_OUT).split())
