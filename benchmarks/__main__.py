"""Runs the benchmarks: python -m benchmarks [PART...] [--corpora DIR] [--json FILE]."""

import argparse
import json
import os
import platform
import sys
from dataclasses import asdict
from pathlib import Path

from acrolex.errors import AcrolexError
from benchmarks import (
    accuracy,
    indexing,
    jobs,
    pdf_reading,
    report_opening,
    resolving,
    scaling,
    senses,
    speed,
    startup,
    streaming,
)

PARTS = {
    "accuracy": lambda options: accuracy.measure(options.corpora),
    "speed": lambda options: speed.measure(options.corpora, options.rounds),
    "startup": lambda options: startup.measure(options.rounds),
    "scaling": lambda options: scaling.measure(options.corpora, options.rounds),
    "pdf": lambda options: pdf_reading.measure(
        options.corpora.parent / "documents", options.rounds
    ),
    "mentions": lambda options: resolving.accuracy(options.corpora),
    "resolve": lambda options: resolving.speed(options.corpora, options.rounds),
    "report": lambda options: report_opening.measure(),
    "senses": lambda options: senses.measure(options.corpora),
    "jobs": lambda options: jobs.measure(options.corpora, options.rounds),
    "indexing": lambda options: indexing.measure(options.corpora),
    "streaming": lambda options: streaming.measure(),
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Measure acrolex and its peers."
    )
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)"
    )
    parser.add_argument(
        "--corpora",
        type=Path,
        metavar="DIR",
        default=os.environ.get("CORPORA") or Path(__file__).parents[2] / "shared" / "corpora",
        help="the folder of corpora (default: $CORPORA, or ../shared/corpora)",
    )
    parser.add_argument("--rounds", type=int, default=5, help="timed rounds (default: 5)")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    options = parser.parse_args()
    for part in options.parts:
        if part not in PARTS:
            parser.error(f"there is no part {part!r}; choose from {', '.join(PARTS)}")
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if options.json and (options.json.is_dir() or not options.json.parent.is_dir()):
        parser.error(f"cannot write {options.json}; name a file in a folder that exists")
    return options


def describe_machine() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    processor = next(models, platform.machine())
    python = platform.python_version()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {python}"


def main() -> None:
    options = parse_options()
    machine = describe_machine()
    print(f"Measured on: {machine}.\n", flush=True)
    tables = []
    for part in options.parts or PARTS:
        for table in PARTS[part](options):
            print(table.markdown(), flush=True)
            tables.append(asdict(table))
    if options.json:
        options.json.write_text(json.dumps({"machine": machine, "tables": tables}, indent=2) + "\n")


if __name__ == "__main__":
    try:
        main()
    except AcrolexError as error:
        print(f"benchmarks: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
