"""Tells acronyms from the names, codes and symbols that nobody would spell out."""

import re

from acrolex.records import Mention

_UNIT = re.compile(r"[kMGTPmµμnpfd]?(?:Hz|eV|Pa|Da|Wh?|Bq|Gy|Sv|Ci|[VAJLMBKNF]|i?B|b|bps|pc)")


class Lookalikes:
    """Judges the mentions of one text."""

    def __init__(self, text: str) -> None:
        self._text = text

    def asks_for_definition(self, mention: Mention, *, defined: bool) -> bool:
        """Whether a reader would expect to have been told its meaning by this place."""
        return defined or not _UNIT.fullmatch(mention.short)
