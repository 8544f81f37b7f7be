"""The `acrolex` command: one module for each subcommand."""

import signal
import sys


def main() -> None:
    """Run the command line and exit with its status."""
    # Exiting by exception lets a half-written output be removed. The statuses are a shell's.
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda received, _: sys.exit(128 + received))

    from acrolex.cli.app import run

    run()
