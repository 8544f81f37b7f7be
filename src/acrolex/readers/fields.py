"""Chooses which field of a record is its text, and which its id."""

from collections.abc import Collection

from acrolex.errors import AcrolexError
from acrolex.readers.source import ReadOptions

_TEXT_NAMES = ("text", "abstract", "body", "content", "contents", "document", "sentence", "note")
_ID_NAMES = ("id", "pmid", "doc_id", "docid", "document_id", "_id", "pmcid", "doi")


def _named(names: Collection[str], wanted: Collection[str]) -> list[str]:
    """Those of `names` that are wanted, whatever their case, in the order of `wanted`."""
    folded = {name.strip().casefold(): name for name in reversed(list(names))}
    return [
        name if name in names else folded[name.casefold()]
        for name in wanted
        if name.casefold() in folded
    ]


def is_header(names: Collection[str], options: ReadOptions) -> bool:
    """Whether a row names a text field."""
    return bool(_named(names, [options.text_field] if options.text_field else _TEXT_NAMES))


def choose_fields(
    names: Collection[str], options: ReadOptions, where: str
) -> tuple[str, str | None]:
    """The text field and the id field. A guess is made only where there is one candidate."""
    listed = ", ".join(name[:30] for name in list(names)[:12]) or "none"
    for option, given in (("--text-field", options.text_field), ("--id-field", options.id_field)):
        if given and not _named(names, [given]):
            raise AcrolexError(f'{where}: no "{given}" field (it has: {listed}); correct {option}')
    texts = _named(names, [options.text_field or "text"]) or _named(names, _TEXT_NAMES)
    if len(texts) != 1:
        raise AcrolexError(
            f'{where}: no "text" field (it has: {listed}); name the one to read with --text-field'
        )
    ids = _named(names, [options.id_field] if options.id_field else _ID_NAMES)
    return texts[0], ids[0] if ids else None
