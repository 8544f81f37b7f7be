"""Times jobs against each other."""

import gc
import time
from collections.abc import Callable, Sequence


def best_seconds(jobs: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """Return each job's best time, after one round that warms it up.

    The jobs take turns, so that a busy spell of the machine does not fall on one alone.
    """
    times: list[list[float]] = [[] for _ in jobs]
    # Otherwise a full collection charges one job for walking everything that the others loaded.
    gc.collect()
    gc.freeze()
    try:
        for _ in range(1 + rounds):
            for job, taken in zip(jobs, times, strict=True):
                start = time.perf_counter()
                job()
                taken.append(time.perf_counter() - start)
    finally:
        gc.unfreeze()
    return [min(taken[1:]) for taken in times]
