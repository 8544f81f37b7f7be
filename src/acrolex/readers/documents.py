"""Reads the documents of a file, a folder or standard input."""

import os
from collections.abc import Iterator

from acrolex.errors import AcrolexError
from acrolex.readers.formats import READERS, SUFFIXES, detect_format, reader_for
from acrolex.readers.references import with_references
from acrolex.readers.source import STANDARD_INPUT, ReadOptions, open_source, suffix_of
from acrolex.records import Document

__all__ = ["COLLECTIONS", "READERS", "files_in", "read_documents"]

# Their records are abstracts or cells, which have no reference lists.
COLLECTIONS = ("jsonl", "csv", "tsv", "pubmed", "pubtator")


def read_documents(
    path: str | os.PathLike[str],
    options: ReadOptions | None = None,
    *,
    input_format: str | None = None,
) -> Iterator[Document]:
    """Yield the documents of a file, or of standard input for "-"."""
    options = options or ReadOptions()
    with open_source(path) as source:
        name = input_format or detect_format(source, options)
        documents = reader_for(name)(source, options)
        yield from documents if name in COLLECTIONS else map(with_references, documents)


def files_in(path: str) -> tuple[list[str], int]:
    """A folder's documents in a stable order, and how many other files it has; or the one file.

    Hidden files and folders, Word's lock files and links to folders are left out.
    """
    if path == STANDARD_INPUT or not os.path.isdir(path):
        return [path], 0
    files = []
    skipped = 0
    # A folder that cannot be listed is passed on, so that reading it gives the error.
    for folder, folders, names in os.walk(path, onerror=lambda error: files.append(error.filename)):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            file = os.path.join(folder, name)
            if (
                suffix_of(name) in SUFFIXES
                and not name.startswith((".", "~$"))
                and os.path.isfile(file)
            ):
                files.append(file)
            else:
                skipped += 1
    if not files:
        raise AcrolexError(
            f"{path}: the folder has no document in a known format; name its files one by one"
        )
    return files, skipped
