"""The cost of importing acrolex and getting a first result."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.tables import Cell, Table

SCRIPT = Path(__file__).with_name("first_result.py")


def measure(rounds: int) -> list[Table]:
    _run_once()  # Writes the bytecode, as an installation does.
    samples = zip(*(_run_once() for _ in range(rounds)), strict=True)
    names = ["Import plus the first result, ms", "The whole process, ms", "Peak memory, MB"]
    rows: list[list[Cell]] = [
        [name, median(values), max(values)] for name, values in zip(names, samples, strict=True)
    ]
    method = f"{rounds} new processes. Memory is resident memory, the interpreter's included."
    return [Table("Start-up", method, ["Measure", "Median", "Worst"], rows)]


def _run_once() -> tuple[float, float, float]:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-P", SCRIPT], text=True, env=environment)
    whole = time.perf_counter() - start
    seconds, peak_bytes = map(float, output.split())
    return seconds * 1e3, whole * 1e3, peak_bytes / 1e6
