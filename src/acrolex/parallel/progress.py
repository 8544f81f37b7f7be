"""Progress, rate and time left, on a terminal and once a run has proved long."""

import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich import progress

_QUIET_SECONDS = 1.0
_UPDATE_SECONDS = 0.1


class Progress:
    """Counts bytes of input. `total` is None where it cannot be known."""

    def __init__(self, total: int | None, *, wanted: bool) -> None:
        self._shown = wanted and sys.stderr is not None and sys.stderr.isatty()
        self._total = total
        self._done = 0
        self._due = time.monotonic() + _QUIET_SECONDS
        self._bar: progress.Progress | None = None

    def advance(self, size: int) -> None:
        self._done += size
        if self._shown and time.monotonic() >= self._due:
            self._due = time.monotonic() + _UPDATE_SECONDS
            bar = self._bar or self._start()
            done = min(self._done, self._total or self._done)
            bar.update(bar.task_ids[0], completed=done, refresh=True)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.stop()

    def _start(self) -> "progress.Progress":
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.DownloadColumn(),
            progress.TransferSpeedColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True, soft_wrap=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        )
        self._bar.add_task("", total=self._total, completed=self._done)
        self._bar.start()
        return self._bar
