"""`acrolex.read`, apart from the readers so that `import acrolex` does not load them."""

import os
from collections.abc import Iterator

from acrolex.records import Document


def read(
    path: str | os.PathLike[str],
    *,
    input_format: str | None = None,
    encoding: str | None = None,
    text_field: str | None = None,
    id_field: str | None = None,
    max_size: float | None = None,
) -> Iterator[Document]:
    """The documents of a file or folder, lazily. Bad input raises `AcrolexError`.

    The options are those of `acrolex extract`; `max_size` is in MB.
    """
    from acrolex.readers.documents import files_in, read_documents
    from acrolex.readers.source import DEFAULT_MAX_MEGABYTES, ReadOptions

    limit = DEFAULT_MAX_MEGABYTES if max_size is None else max_size
    options = ReadOptions(encoding, limit, text_field=text_field, id_field=id_field)
    for file in files_in(os.fspath(path))[0]:
        yield from read_documents(file, options, input_format=input_format)
