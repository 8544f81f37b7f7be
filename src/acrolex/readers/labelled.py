"""Choose the reader for a labelled file, by how it begins."""

import os

from acrolex.errors import AcrolexError
from acrolex.readers.decoding import opening_text
from acrolex.readers.gold import Corpus
from acrolex.readers.labelled_jsonl import read_labelled_jsonl
from acrolex.readers.source import ReadOptions, open_source


def read_labelled(path: str | os.PathLike[str], options: ReadOptions | None = None) -> Corpus:
    """Read labelled JSON Lines or BioC XML, from standard input for "-"."""
    options = options or ReadOptions()
    with open_source(path) as source:
        opening = opening_text(source, options.encoding)
        if not opening:
            raise AcrolexError(f"{source.name}: is empty; give a file of labelled documents")
        if opening.startswith("<"):
            from acrolex.readers.labelled_bioc import read_labelled_bioc

            return read_labelled_bioc(source, options)
        if opening.startswith(("{", "[")) or source.suffix == ".jsonl":
            return read_labelled_jsonl(source, options)
        raise AcrolexError(
            f"{source.name}: is neither labelled JSON Lines nor BioC XML; to start labelling a "
            "text, run acrolex extract --format jsonl --with-text on it"
        )
