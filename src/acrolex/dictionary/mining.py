"""Reduce a document to what a dictionary keeps of it. Workers do this, away from the file."""

from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

from acrolex.dictionary.context import context_of
from acrolex.dictionary.database import storable
from acrolex.records import Document
from acrolex.usage.folding import long_key, short_key

if TYPE_CHECKING:
    from acrolex.extractor import Extractor


class Definition(NamedTuple):
    key: tuple[str, str]
    short: str
    long: str


class Mined(NamedTuple):
    """`digest` stands for the text and `findings` for its definitions, one for each sense."""

    name: str
    digest: bytes
    findings: bytes
    definitions: tuple[Definition, ...]
    context: bytes | None


def definition_of(short: str, long: str) -> Definition:
    short, long = storable(short), storable(long)
    return Definition((short_key(short), long_key(long)), short, long)


def mine(extractor: "Extractor", document: Document) -> Mined:
    by_sense: dict[tuple[str, str], Definition] = {}
    for pair in extractor.extract(document):
        definition = definition_of(pair.short, pair.long)
        by_sense.setdefault(definition.key, definition)
    definitions = tuple(by_sense.values())
    return Mined(
        storable(document.id),
        _digest(" ".join(document.text.split()), 16),  # a copy may have other line ends
        _digest("\n".join(f"{each.short}\t{each.long}" for each in definitions), 8),
        definitions,
        context_of(document.text) if definitions else None,
    )


def _digest(text: str, size: int) -> bytes:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=size).digest()
