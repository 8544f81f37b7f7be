"""Streams an input's lines, none of which may pass the size limit."""

import io
from collections.abc import Iterator

from acrolex.readers.decoding import decode, undecodable, wide_encoding
from acrolex.readers.source import ReadOptions, Source

# Past this many in one file, bad lines are only counted.
MAX_REPORTED_LINES = 20


def bounded_lines(source: Source, encoding: str | None, limit: int) -> Iterator[str | None]:
    """Yield each line, or None for one past the limit, which is never held whole."""
    # Latin-1 keeps the bytes as they are, so that each line can be decoded by itself.
    with io.TextIOWrapper(source.stream, encoding or "latin-1") as stream:
        try:
            while line := stream.readline(limit + 1):
                if len(line) <= limit or line.endswith("\n"):
                    yield line
                    continue
                yield None
                while line and not line.endswith("\n"):
                    line = stream.readline(io.DEFAULT_BUFFER_SIZE)
        except UnicodeError as error:
            raise undecodable(source.name, stream.encoding) from error


def decode_line(line: str, where: str, encoding: str | None) -> str:
    """Finish decoding a line from `bounded_lines`."""
    if line.isascii():
        return line
    return (line if encoding else decode(line.encode("latin-1"), where)).removeprefix("\ufeff")


def decoded_lines(source: Source, options: ReadOptions) -> Iterator[str]:
    """Every line as text. One past the limit is an error."""
    encoding = options.encoding or wide_encoding(source.head)
    for number, line in enumerate(bounded_lines(source, encoding, options.max_bytes), 1):
        where = f"{source.name}:{number}"
        if line is None:
            raise options.too_large(where)
        yield decode_line(line, where, encoding)
