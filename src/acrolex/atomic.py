"""Write a file whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from acrolex.errors import AcrolexError


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Yield a stream whose bytes replace `path` only if the block ends without an error."""
    try:
        mode = _existing_mode(path)
        if mode is None or stat.S_ISREG(mode):
            with _replacing(os.path.realpath(path), mode) as stream:
                yield stream
        else:
            # Renaming over a device or a named pipe would destroy it.
            with open(path, "wb") as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise AcrolexError(f"{path}: cannot write: {_explain(error)}") from error


def _existing_mode(path: str | os.PathLike[str]) -> int | None:
    try:
        return os.stat(path).st_mode
    except FileNotFoundError:
        return None


@contextmanager
def _replacing(target: str, mode: int | None) -> Iterator[BinaryIO]:
    if mode is not None and not os.access(target, os.W_OK):
        raise PermissionError
    temporary = os.path.join(os.path.dirname(target), f".acrolex-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as stream:
            if mode is not None:
                os.chmod(temporary, stat.S_IMODE(mode))
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(temporary, target)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _explain(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "its folder does not exist; create the folder first"
    if isinstance(error, IsADirectoryError):
        return "it is a folder; give a file name"
    if isinstance(error, PermissionError):
        return "permission denied; choose another place"
    return f"{error.strerror or error}; choose another place"
