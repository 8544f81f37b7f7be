"""An ordered, lazy map over threads, for work that releases the GIL."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# One abstract takes less time than handing it to a thread.
BATCH_SIZE = 64


def map_in_threads(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Iterator[Result]:
    """Like `map`, reading at most two batches ahead for each thread."""

    def work_through(batch: list[Item]) -> list[Result]:
        return [work(item) for item in batch]

    remaining = iter(items)
    pending: deque[Future[list[Result]]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        while True:
            batch, failure = _take_batch(remaining)
            pending.append(pool.submit(work_through, batch))
            if len(batch) < BATCH_SIZE:
                break
            if len(pending) == 2 * jobs:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    if failure is not None:
        raise failure


def _take_batch(items: Iterator[Item]) -> tuple[list[Item], Exception | None]:
    """An error in reading waits until the items before it have their results."""
    batch: list[Item] = []
    try:
        batch.extend(islice(items, BATCH_SIZE))
    except Exception as error:
        return batch, error
    return batch, None
