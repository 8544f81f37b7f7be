"""What the commands tell the user on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from acrolex.errors import AcrolexError
from acrolex.writers.escaping import printable

BAD_INPUT = 2


def say(message: str) -> None:
    # Nobody listening is no reason to lose the results.
    if sys.stderr is not None:
        with suppress(OSError):
            print(printable(message), file=sys.stderr)


def say_error(error: AcrolexError) -> None:
    say(f"acrolex: {error}")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Problems:
    """Reports bad inputs as they come, so that the run can go on and still end as a failure."""

    def __init__(self) -> None:
        self.seen = False

    def report(self, error: AcrolexError) -> None:
        self.seen = True
        say_error(error)

    def exit_if_any(self) -> None:
        if self.seen:
            sys.exit(BAD_INPUT)


@contextmanager
def working(activity: str) -> Iterator[None]:
    """Show a spinner while the block runs, on a terminal only."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return

    from rich.console import Console

    with Console(stderr=True).status(activity):
        yield
