"""Reads the benchmark's corpora by name."""

from pathlib import Path

from acrolex.errors import AcrolexError
from acrolex.readers.documents import read_documents
from acrolex.readers.gold import Corpus
from acrolex.readers.labelled import read_labelled


def read_corpus(folder: Path, name: str) -> Corpus:
    return read_labelled(_find(folder, name))


def read_abstracts(folder: Path) -> list[str]:
    return [document.text for document in read_documents(_find(folder, "pubmed-unlabelled"))]


def _find(folder: Path, name: str) -> Path:
    path = folder / f"{name}.jsonl"
    if not path.is_file():
        raise AcrolexError(f"{path}: no such file; name the folder of corpora with --corpora DIR")
    return path
