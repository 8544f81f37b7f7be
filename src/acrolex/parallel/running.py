"""Hand batches to workers, and give back their results and errors in input order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Protocol, TypeVar

from acrolex.errors import AcrolexError
from acrolex.parallel.batches import Batch, WorkerDiedError
from acrolex.parallel.job import BadLine, EndOfLines, Event, Job, Read, read_plainly
from acrolex.parallel.planning import plan, size_of
from acrolex.parallel.progress import Progress
from acrolex.readers.formats import reader_for
from acrolex.readers.lines import MAX_REPORTED_LINES
from acrolex.readers.source import OnError, ReadOptions, raise_error, suffix_of

R = TypeVar("R")
Answer = Callable[[], list[Event]]

# With less plain text than this, starting workers takes longer than it saves.
_WORTHWHILE_BYTES = 16_000_000
# Roughly how much more work a byte of these is.
_EFFORT = {".pdf": 8, ".docx": 30, ".tex": 30, ".md": 20, ".html": 8, ".xml": 3, ".nxml": 3}
_GZIP_RATIO = 4
_BATCHES_AHEAD = 3


class Workers(Protocol):
    @property
    def count(self) -> int: ...

    def submit(self, batch: Batch) -> Answer: ...

    def close(self) -> None: ...


def run(
    files: Sequence[str],
    reading: ReadOptions,
    input_format: str | None,
    task: Callable[..., R],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    read: Read = read_plainly,
    progress: bool = True,
) -> Generator[tuple[str, R], None, None]:
    """Yield `(file, task(document))` in input order, and pass errors to `reading.on_error`.

    `task` and its results must pickle. Without `jobs`, large input gets every core. A `read` of
    your own may give the task more arguments, but for JSON Lines they must be optional.
    """
    if input_format is not None:
        reader_for(input_format)  # a wrong name is refused once, not for each file
    job = Job(replace(reading, on_error=raise_error), input_format, task, read)
    sizes = [size_of(file) for file in files]
    measurable = None not in sizes and not any(map(_is_zipped, files))
    total = sum(size or 0 for size in sizes) if measurable else None
    with closing(Progress(total, wanted=progress)) as shown:
        workers = _workers(job, jobs, scheduler, files, sizes)
        if workers is None:
            events = _alone(job, files, sizes, reading.on_error, shown)
            yield from _results(events, reading.on_error)
            return
        with closing(workers):
            steps = plan(files, sizes, job, workers.count, local=scheduler is None)
            yield from _results(_in_order(steps, job, workers, shown), reading.on_error)


def _workers(
    job: Job,
    jobs: int | None,
    scheduler: str | None,
    files: Sequence[str],
    sizes: Sequence[int | None],
) -> Workers | None:
    if scheduler is not None:
        from acrolex.parallel.cluster import ClusterWorkers

        return ClusterWorkers(job, scheduler, jobs)
    if jobs is None:
        effort = sum(
            (size or 0) * _EFFORT.get(suffix_of(file), 1) * (_GZIP_RATIO if _is_zipped(file) else 1)
            for file, size in zip(files, sizes, strict=True)
        )
        jobs = _cores() if effort >= _WORTHWHILE_BYTES else 1
    if jobs == 1:
        return None
    from acrolex.parallel.local import LocalWorkers

    return LocalWorkers(job, jobs)


def _is_zipped(file: str) -> bool:
    return file.lower().endswith(".gz")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _alone(
    job: Job, files: Sequence[str], sizes: Sequence[int | None], on_error: OnError, shown: Progress
) -> Iterator[Event]:
    for file, size in zip(files, sizes, strict=True):
        left = size or 0
        for item in job.items(file, on_error):
            yield file, job.outcome(item)
            left -= len(item[0].text)
            shown.advance(len(item[0].text))
        shown.advance(max(left, 0))


def _in_order(
    steps: Iterable[Batch | Event], job: Job, workers: Workers, shown: Progress
) -> Iterator[Event]:
    waiting: deque[tuple[Batch, Answer] | list[Event]] = deque()

    def oldest() -> Iterable[Event]:
        step = waiting.popleft()
        if isinstance(step, list):
            return step
        shown.advance(step[0].size)
        return _collect(*step, job, workers)

    for step in steps:
        waiting.append([step] if isinstance(step, tuple) else (step, workers.submit(step)))
        if len(waiting) >= _BATCHES_AHEAD * workers.count:
            yield from oldest()
    while waiting:
        yield from oldest()


def _collect(batch: Batch, answer: Answer, job: Job, workers: Workers) -> list[Event]:
    """If the worker died, narrow the batch down until only a deadly document is left out."""
    try:
        return answer()
    except WorkerDiedError:
        parts = batch.split(job)
    if parts:
        return [
            each for part in parts for each in _collect(part, workers.submit(part), job, workers)
        ]
    try:
        return workers.submit(batch)()
    except WorkerDiedError:
        return [batch.lost()]


def _results(events: Iterable[Event], on_error: OnError) -> Iterator[Event]:
    bad_lines = 0
    last_bad_file = None
    for event in events:
        file, outcome = event
        if not isinstance(outcome, (AcrolexError, BadLine, EndOfLines)):
            yield event
        elif isinstance(outcome, AcrolexError):
            on_error(outcome)
        elif isinstance(outcome, BadLine):
            bad_lines = bad_lines + 1 if file == last_bad_file else 1
            last_bad_file = file
            if bad_lines <= MAX_REPORTED_LINES:
                on_error(outcome.error)
        else:
            if file == last_bad_file and (unreported := bad_lines - MAX_REPORTED_LINES) > 0:
                on_error(AcrolexError(f"{file}: more bad lines skipped: {unreported}"))
            last_bad_file = None
