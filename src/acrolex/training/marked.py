"""Reads the project's own training passages, whose format training-data/README.md gives."""

import re
from pathlib import Path

from acrolex.errors import AcrolexError
from acrolex.records import GoldPair, LabelledDocument


def read_marked(folder: Path) -> list[LabelledDocument]:
    """Every passage in the folder's .txt files, in a stable order."""
    return [
        _parse(f"{path.name}:{number}", line)
        for path in sorted(folder.glob("*.txt"))
        for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
        if line and not line.startswith("#")
    ]


def _parse(place: str, line: str) -> LabelledDocument:
    line = line.replace("\\n", "\n").replace("\\t", "\t")
    line, *appended = line.split(" ⇒ ")
    longs = [_unmarked(form) for form in re.findall("⟦(.*?)⟧", line, re.DOTALL)]
    shorts = [_unmarked(form) for form in re.findall("⟪(.*?)⟫", line, re.DOTALL)]
    if len(longs) != len(shorts):
        raise AcrolexError(f"{place}: mark as many long forms as short forms")
    for pair in appended:
        short, _, long = pair.partition(" = ")
        shorts.append(short)
        longs.append(long)
    return LabelledDocument(place, _unmarked(line), tuple(map(GoldPair, shorts, longs)))


def _unmarked(text: str) -> str:
    return re.sub("[⟦⟧⟪⟫]", "", text)
