"""Open a file or standard input so that its first bytes can be seen before it is read."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, BinaryIO, NoReturn

from acrolex.errors import AcrolexError

STANDARD_INPUT = "-"
DEFAULT_MAX_MEGABYTES = 200.0
_HEAD_BYTES = 4096

OnError = Callable[[AcrolexError], None]


def raise_error(error: AcrolexError) -> NoReturn:
    raise error


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read. `on_error` hears of each bad record; if it returns, the rest are still read."""

    encoding: str | None = None
    max_megabytes: float = DEFAULT_MAX_MEGABYTES
    on_error: OnError = raise_error
    text_field: str | None = None
    id_field: str | None = None

    @property
    def max_bytes(self) -> int:
        return int(min(self.max_megabytes * 1_000_000, sys.maxsize // 2))

    def too_large(self, where: str) -> AcrolexError:
        return AcrolexError(
            f"{where}: larger than the limit of {self.max_megabytes:g} MB for one document; "
            "split it or raise --max-size"
        )


@dataclass(frozen=True, slots=True)
class Source:
    """An open input. `stream` starts at the first byte; `size` is 0 where it is not known."""

    name: str
    head: bytes
    stream: BinaryIO
    size: int

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    def read_all(self, options: ReadOptions) -> bytes:
        """The whole input, which is one document and so must be within the limit."""
        if self.size > options.max_bytes:
            raise options.too_large(self.name)
        chunks = []
        size = 0
        while chunk := self.stream.read(1 << 20):
            size += len(chunk)
            if size > options.max_bytes:
                raise options.too_large(self.name)
            chunks.append(chunk)
        return b"".join(chunks)


def suffix_of(name: str) -> str:
    """The suffix that tells the format: ".xml" for "A.XML.gz"."""
    return os.path.splitext(name.lower().removesuffix(".gz"))[1]


@contextmanager
def open_source(path: str | os.PathLike[str]) -> Iterator[Source]:
    """Open `path`, or standard input for "-", which is left open."""
    name = os.fspath(path)
    try:
        if name == STANDARD_INPUT:
            name = "<stdin>"
            if sys.stdin is None:
                raise AcrolexError(f"{name}: standard input is closed; name a file")
            yield _unzipped(_peek(name, sys.stdin.buffer, size=0))
        else:
            with open(name, "rb") as stream:
                yield _unzipped(_peek(name, stream, size=os.fstat(stream.fileno()).st_size))
    except FileNotFoundError as error:
        raise AcrolexError(f"{name}: no such file; check the path") from error
    except IsADirectoryError as error:
        raise AcrolexError(f"{name}: is a folder; name the files in it") from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise AcrolexError(
            f"{name}: the gzip data is damaged or cut short; fetch the file again"
        ) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise AcrolexError(
            f"{name}: cannot read: {error.strerror or error}; check the path and its permissions"
        ) from error


def _unzipped(source: Source) -> Source:
    if not source.head.startswith(b"\x1f\x8b"):
        return source
    return _peek(source.name, gzip.GzipFile(fileobj=source.stream), size=0)


def _peek(name: str, stream: Any, *, size: int) -> Source:
    head = b""
    ended = False
    while not ended and len(head) < _HEAD_BYTES and not _enough_to_go_on(head):
        chunk = stream.read1(_HEAD_BYTES)
        head += chunk
        ended = not chunk
    rest = io.BytesIO() if ended else stream
    return Source(name, head, io.BufferedReader(_Replay(head, rest), 1 << 16), size)


def _enough_to_go_on(head: bytes) -> bool:
    """A pipe may deliver little at a time. One line will do, unless it only opens XML or JSON."""
    head = head.lstrip()
    return b"\n" in head and not head.startswith((b"<", b"[", b"{\n", b"{\r"))


class _Replay(io.RawIOBase):
    """The bytes already taken from a stream, followed by the rest of it."""

    def __init__(self, head: bytes, rest: io.BufferedIOBase) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or self._rest.readinto1(buffer)
