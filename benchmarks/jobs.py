"""How much faster two jobs are than one, for the whole command."""

import filecmp
import json
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle
from pathlib import Path

from acrolex.errors import AcrolexError
from benchmarks.corpora import read_abstracts
from benchmarks.tables import Cell, Table
from benchmarks.timing import best_seconds

MEGABYTES = 130
TARGET_RATIO = 1.7


def measure(corpora: Path, rounds: int) -> list[Table]:
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.jsonl")
        write_corpus(corpus, read_abstracts(corpora), MEGABYTES * 1_000_000)
        outputs = {jobs: Path(folder, f"pairs-{jobs}.jsonl") for jobs in (1, 2)}
        runs = [partial(_extract, corpus, output, jobs) for jobs, output in outputs.items()]
        seconds = best_seconds(runs, rounds)
        if not filecmp.cmp(outputs[1], outputs[2], shallow=False):
            raise AcrolexError("two jobs gave other output than one")
    rows: list[list[Cell]] = [
        [jobs, f"{taken:.2f}", MEGABYTES / taken, f"{seconds[0] / taken:.2f}"]
        for jobs, taken in zip(outputs, seconds, strict=True)
    ]
    method = (
        f"`acrolex extract --jobs N` from start to exit, on one JSON Lines file of {MEGABYTES} MB "
        f"that repeats `pubmed-unlabelled`; best of {rounds}. The outputs are identical. "
        f"The target for two jobs is {TARGET_RATIO} times the speed of one."
    )
    return [Table("Jobs", method, ["Jobs", "Seconds", "MB/s", "Times as fast"], rows)]


def write_corpus(path: Path, texts: list[str], size: int) -> None:
    with path.open("wb") as file:
        for number, text in enumerate(cycle(texts)):
            if file.tell() >= size:
                return
            line = json.dumps({"id": str(number), "text": text}, ensure_ascii=False)
            file.write(f"{line}\n".encode())


def _extract(corpus: Path, output: Path, jobs: int) -> None:
    command = [sys.executable, "-m", "acrolex", "extract", corpus, "-o", output, f"--jobs={jobs}"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise AcrolexError(f"acrolex extract failed: {result.stderr.strip()}")
