"""Send results to standard output or to the `-o` file, and never onto an input."""

import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, BinaryIO

from acrolex.atomic import atomic_write
from acrolex.errors import AcrolexError
from acrolex.readers.source import STANDARD_INPUT

_CLOSED_PIPE = 141  # What a shell reports for a filter that SIGPIPE ended.


def check_output(output: Path | None, inputs: Iterable[str | Path | None]) -> None:
    """Refuse, before any work is done, an output that cannot be written or that is an input."""
    file = _output_file(output)
    if file is not None:
        if file.suffix.lower() == ".gz":
            raise AcrolexError(
                f"{file}: output is not compressed; leave out -o and pipe it to gzip"
            )
        if os.path.isdir(file):
            raise AcrolexError(f"{file}: is a folder; give -o a file name")
        if not os.path.isdir(file.parent):
            raise AcrolexError(f"{file}: its folder does not exist; create the folder first")
    target = _file_identity(file or sys.stdout)
    for name in inputs:
        source = sys.stdin if name == STANDARD_INPUT else name
        if target is not None and _file_identity(source) == target:
            raise AcrolexError(
                f"{file or name}: is both an input and the output; write to another file"
            )


def write_lines(lines: Iterable[str], output: Path | None) -> None:
    """Write UTF-8 lines as they come."""
    write_chunks((f"{line}\n".encode() for line in lines), output)


def write_chunks(chunks: Iterable[bytes], output: Path | None) -> None:
    """Write bytes as they come. A file is replaced only when the last have come."""
    file = _output_file(output)
    if file is None and sys.stdout is None:
        raise AcrolexError("standard output is closed; name a file with -o")
    try:
        if file is None:
            _write(chunks, sys.stdout.buffer)
        else:
            with atomic_write(file) as stream:
                _write(chunks, stream)
    except OSError as error:
        # Or Python would try the unwritten bytes again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            sys.exit(_CLOSED_PIPE)
        raise AcrolexError(
            f"cannot write to standard output: {error.strerror}; send it elsewhere"
        ) from error


def _write(chunks: Iterable[bytes], stream: BinaryIO) -> None:
    watched = stream.isatty()
    for chunk in chunks:
        stream.write(chunk)
        if watched:
            stream.flush()
    stream.flush()


def _output_file(output: Path | None) -> Path | None:
    return None if output == Path("-") else output


def _file_identity(file: str | Path | IO[Any] | None) -> tuple[int, int] | None:
    """Return what all the names and links of one regular file share."""
    if file is None:
        return None
    try:
        status = os.stat(file if isinstance(file, str | Path) else file.fileno())
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
