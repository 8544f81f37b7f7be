"""Apply a task to every document of many files: here, on local workers or on a cluster."""

from acrolex.parallel.running import run

__all__ = ["run"]
