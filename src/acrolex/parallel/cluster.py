"""The workers of an existing Dask cluster."""

import logging
import pickle
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import lru_cache, partial
from typing import Any

from acrolex.errors import AcrolexError
from acrolex.parallel.batches import Batch, WorkerDiedError
from acrolex.parallel.job import Event, Job

_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 60
_POLL_SECONDS = 1


class ClusterWorkers:
    def __init__(self, job: Job, address: str, jobs: int | None) -> None:
        try:
            import distributed
        except ImportError as error:
            raise AcrolexError(
                "--scheduler needs Dask; install it with: pip install 'acrolex[dask]'"
            ) from error
        self._dask: Any = distributed
        self._address = address
        self._jobs = jobs
        # It would log a traceback for each failure that we report in a line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise AcrolexError(
                f"{address}: no Dask scheduler answers there; "
                "give --scheduler the address that `dask scheduler` prints"
            ) from error
        self._threads = sum(self._client.nthreads().values())
        # The result of a task, unlike scattered data, is made again if its worker dies.
        self._job = self._client.submit(bytes, pickle.dumps(job), pure=False)

    @property
    def count(self) -> int:
        return self._jobs or max(self._threads, 2)

    def submit(self, batch: Batch) -> Callable[[], list[Event]]:
        try:
            future = self._client.submit(_work, self._job, pickle.dumps(batch), pure=False)
        except Exception as error:
            raise self._gone() from error
        return partial(self._result, future)

    def close(self) -> None:
        self._client.close()

    def _result(self, future: Any) -> list[Event]:
        last_seen = time.monotonic()
        while True:
            try:
                events: list[Event] = pickle.loads(future.result(timeout=_POLL_SECONDS))
                return events
            except TimeoutError:
                if self._count_threads():
                    last_seen = time.monotonic()
            except self._dask.KilledWorker as error:
                raise WorkerDiedError from error
            except (CancelledError, OSError) as error:
                raise self._gone() from error
            except Exception as error:
                raise AcrolexError(
                    f"{self._address}: a worker failed with {error!r}; "
                    "install this version of acrolex on every worker"
                ) from error
            if time.monotonic() - last_seen > _SECONDS_WITHOUT_WORKERS:
                raise AcrolexError(
                    f"{self._address}: the cluster has no workers; start some with `dask worker`"
                )

    def _count_threads(self) -> int:
        try:
            self._threads = sum(self._client.nthreads().values())
        except Exception as error:
            raise self._gone() from error
        return self._threads

    def _gone(self) -> AcrolexError:
        return AcrolexError(f"{self._address}: lost the scheduler; start it and run this again")


@lru_cache(maxsize=2)
def _load(job: bytes) -> Any:
    return pickle.loads(job)


def _work(job: bytes, batch: bytes) -> bytes:
    # Bytes both ways, or Dask would search every document for futures, and weigh every result.
    return pickle.dumps(pickle.loads(batch).work(_load(job)))
