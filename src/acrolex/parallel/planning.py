"""Cut the input into batches, in order and without reading far ahead."""

import io
import os
import re
import stat
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

from acrolex.errors import AcrolexError
from acrolex.parallel.batches import BATCH_BYTES, Batch, Files, Lines, read_here
from acrolex.parallel.job import EndOfLines, Event, Job
from acrolex.readers.decoding import wide_encoding
from acrolex.readers.formats import detect_format
from acrolex.readers.jsonl import read_jsonl
from acrolex.readers.source import STANDARD_INPUT, open_source

# A worker holds all the results of a file that it reads, so larger files are streamed to it.
_MAX_WHOLE_FILE_BYTES = 32 << 20
_BATCH_FILES = 32
_LINE_END = re.compile(rb"[\r\n]")


def size_of(file: str) -> int | None:
    """None for what only this process can read, and only once, such as a pipe."""
    if file == STANDARD_INPUT or file.startswith(("/dev/fd/", "/dev/stdin", "/proc/")):
        return None
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def plan(
    files: Sequence[str], sizes: Sequence[int | None], job: Job, workers: int, *, local: bool
) -> Iterator[Batch | Event]:
    """Batches, and between them the events that need no worker. Remote workers open no file."""
    share = sum(size or 0 for size in sizes) // workers
    whole_limit = min(max(share, BATCH_BYTES), _MAX_WHOLE_FILE_BYTES)
    most_files = min(len(files) // (4 * workers), _BATCH_FILES)
    group: list[str] = []
    held = 0
    for file, size in zip(files, sizes, strict=True):
        small = local and size is not None and size <= BATCH_BYTES
        in_lines = not small and _has_lines(file, job, can_peek=size is not None)
        whole = local and size is not None and size <= whole_limit and not in_lines
        if group and (not whole or held >= BATCH_BYTES or len(group) >= most_files):
            yield Files(group, held)
            group, held = [], 0
        if whole:
            group.append(file)
            held += size or 0
        else:
            yield from _line_batches(file, job) if in_lines else read_here(file, job)
    if group:
        yield Files(group, held)


def _has_lines(file: str, job: Job, *, can_peek: bool) -> bool:
    """Whether it is JSON Lines that can be cut at line ends before it is decoded."""
    if job.reading.encoding or not can_peek:
        return False
    try:
        with open_source(file) as source:
            name = job.input_format or detect_format(source, job.reading)
            return name == "jsonl" and not wide_encoding(source.head)
    except AcrolexError:
        return False  # Reading it will give the error in its turn.


def _line_batches(file: str, job: Job) -> Iterator[Batch | Event]:
    try:
        with open_source(file) as source:
            # With no lines to read, the reader only checks how the file opens.
            list(read_jsonl(replace(source, stream=io.BytesIO()), job.reading))
            number = 1
            for block in blocks(source.stream, job.reading.max_bytes):
                yield Lines(file, source.name, number, block)
                number += block.count(b"\n")
                if b"\r" in block:
                    number += block.count(b"\r") - block.count(b"\r\n")
    except AcrolexError as error:
        yield file, error
    else:
        yield file, EndOfLines()


def blocks(stream: BinaryIO, limit: int, size: int = BATCH_BYTES) -> Iterator[bytes]:
    """Runs of whole lines. Of a line past the limit, only enough is kept to show that it is."""
    pieces: list[bytes] = []
    held = unfinished = 0
    try:
        # Unlike `read`, this keeps what comes before the damage in a gzip file.
        while piece := stream.read1(size):  # type: ignore[attr-defined]
            if unfinished > limit and not _LINE_END.search(piece):
                continue
            end = _after_last_line(piece)
            unfinished = len(piece) - end if end else unfinished + len(piece)
            if piece.endswith(b"\r"):
                unfinished = 0
            held += len(piece)
            if end and held >= size:
                yield b"".join([*pieces, memoryview(piece)[:end]])
                pieces, held = [piece[end:]], len(piece) - end
            else:
                pieces.append(piece)
    except Exception:
        data = b"".join(pieces)
        yield data[: _after_last_line(data)]
        raise
    if held:
        yield b"".join(pieces)


def _after_last_line(data: bytes) -> int:
    # A final carriage return may be half of a line end.
    end = data.rfind(b"\n") + 1
    return max(end, data.rfind(b"\r", end, -1) + 1)
