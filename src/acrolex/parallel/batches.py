"""The pieces of input that a worker takes, each of which can be split if it kills the worker."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from acrolex.errors import AcrolexError
from acrolex.parallel.job import BadLine, Event, Item, Job
from acrolex.readers.jsonl import to_document, to_record
from acrolex.readers.lines import bounded_lines, decode_line
from acrolex.readers.source import Source, suffix_of

BATCH_BYTES = 1 << 20
_BATCH_ITEMS = 2000
# Their readers are native code, which is not tried again outside a worker.
_BINARY = (".pdf", ".docx", ".docm")


class WorkerDiedError(Exception):
    """A worker ended before it had answered."""


class Batch(Protocol):
    @property
    def size(self) -> int:
        """Roughly how many bytes of input it stands for."""

    def work(self, job: Job) -> list[Event]:
        """What came of each document, in order."""

    def split(self, job: Job) -> list["Batch"]:
        """The same input in smaller pieces, or none if it is one document."""

    def lost(self) -> Event:
        """The error to give if it cannot be split and no worker survives it."""


@dataclass(frozen=True, slots=True)
class Lines:
    """Whole lines of a JSON Lines file, still to be decoded and parsed."""

    file: str
    name: str
    first_number: int
    data: bytes

    @property
    def size(self) -> int:
        return len(self.data)

    def work(self, job: Job) -> list[Event]:
        events: list[Event] = []
        source = Source(self.name, b"", io.BytesIO(self.data), self.size)
        lines = bounded_lines(source, None, job.reading.max_bytes)
        for number, line in enumerate(lines, self.first_number):
            where = f"{self.name}:{number}"
            try:
                if line is None:
                    raise job.reading.too_large(where)
                line = decode_line(line, where, None)
                if line and not line.isspace():
                    document = to_document(to_record(line, where), where, job.reading)
                    events.append((self.file, job.outcome((document,))))
            except AcrolexError as error:
                events.append((self.file, BadLine(error)))
        return events

    def split(self, job: Job) -> list[Batch]:
        lines = self.data.splitlines(keepends=True)
        half = len(lines) // 2
        parts = ((0, lines[:half]), (half, lines[half:])) if half else ()
        return [
            Lines(self.file, self.name, self.first_number + start, b"".join(part))
            for start, part in parts
        ]

    def lost(self) -> Event:
        return self.file, _deadly(f"{self.name}:{self.first_number}")


@dataclass(frozen=True, slots=True)
class Documents:
    """Documents that are already read, with the reader's errors in their places."""

    file: str
    items: list[Item | AcrolexError]
    size: int

    def work(self, job: Job) -> list[Event]:
        return [
            (self.file, item if isinstance(item, AcrolexError) else job.outcome(item))
            for item in self.items
        ]

    def split(self, job: Job) -> list[Batch]:
        half = len(self.items) // 2
        parts = (self.items[:half], self.items[half:]) if half else ()
        return [Documents(self.file, part, self.size // 2) for part in parts]

    def lost(self) -> Event:
        (item,) = self.items
        return self.file, item if isinstance(item, AcrolexError) else _deadly(item[0].id)


@dataclass(frozen=True, slots=True)
class Files:
    """Files that the worker opens itself."""

    files: list[str]
    size: int

    def work(self, job: Job) -> list[Event]:
        return [(file, outcome) for file in self.files for outcome in _outcomes(file, job)]

    def split(self, job: Job) -> list[Batch]:
        if len(self.files) > 1:
            return [Files([file], self.size // len(self.files)) for file in self.files]
        if suffix_of(self.files[0]) in _BINARY or job.input_format in ("pdf", "docx"):
            return []
        return list(read_here(self.files[0], job))

    def lost(self) -> Event:
        return self.files[0], _deadly(self.files[0])


def read_here(file: str, job: Job) -> Iterator[Documents]:
    """Read a file in this process, and leave only the task to the workers."""
    items: list[Item | AcrolexError] = []
    size = 0
    for item in job.items(file, items.append):
        items.append(item)
        size += len(item[0].text)
        if size >= BATCH_BYTES or len(items) >= _BATCH_ITEMS:
            yield Documents(file, items.copy(), size)
            items.clear()
            size = 0
    if items:
        yield Documents(file, items, size)


def _outcomes(file: str, job: Job) -> list[object]:
    outcomes: list[object] = []
    for item in job.items(file, outcomes.append):
        outcomes.append(job.outcome(item))
    return outcomes


def _deadly(name: str) -> AcrolexError:
    return AcrolexError(
        f"{name}: skipped, as every worker that took it died, perhaps for lack of memory; "
        "try it alone, or with fewer --jobs"
    )
