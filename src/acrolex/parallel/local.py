"""Worker processes on this machine.

Each has pipes of its own. In the standard library's pools they share one, so a worker that is
killed while it answers can hang all the others.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from acrolex.errors import AcrolexError
from acrolex.parallel.batches import BATCH_BYTES, Batch, WorkerDiedError
from acrolex.parallel.job import Event, Job

_SERVE = "from acrolex.parallel.worker import serve; serve()"


class LocalWorkers:
    def __init__(self, job: Job, count: int) -> None:
        self.count = count
        self._job = pickle.dumps(job)
        self._threads = ThreadPoolExecutor(count)
        self._own = threading.local()
        self._started: list[subprocess.Popen[bytes]] = []
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, batch: Batch) -> Callable[[], list[Event]]:
        future = self._threads.submit(self._ask, batch)
        return future.result

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._started:
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._started:
            _end(process)

    def _ask(self, batch: Batch) -> list[Event]:
        process = getattr(self._own, "process", None)
        greeting = b""
        if process is None or process.poll() is not None:
            process = self._own.process = self._start()
            greeting = self._job
        assert process.stdin is not None and process.stdout is not None
        try:
            process.stdin.write(greeting)
            pickle.dump(batch, process.stdin, pickle.HIGHEST_PROTOCOL)
            process.stdin.flush()
            events: list[Event] = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            _end(process)
            raise WorkerDiedError from error
        return events

    def _start(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise WorkerDiedError
            try:
                process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _SERVE],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                    # Out of the terminal's reach: Ctrl-C stops us, and we stop the workers.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            except OSError as error:
                raise AcrolexError(
                    f"cannot start a worker: {error.strerror}; use fewer --jobs"
                ) from error
            self._started.append(process)
        _widen_pipes(process)
        return process


def _widen_pipes(process: subprocess.Popen[bytes]) -> None:
    """A batch then passes in one step. The system may refuse, which only costs time."""
    if sys.platform == "linux":
        import fcntl

        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, BATCH_BYTES)


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
