"""What a dictionary costs to build, how that grows, and how fast it answers."""

import json
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from acrolex.dictionary import Dictionary
from acrolex.dictionary.indexing import Writer
from acrolex.dictionary.mining import Mined, definition_of
from acrolex.dictionary.store import writing
from acrolex.errors import AcrolexError
from benchmarks.corpora import read_abstracts
from benchmarks.tables import Cell, Table

COPIES = 10
SENSES = 1_000_000
SENSES_PER_SHORT = 10
LOOKUPS = 2000
ROUNDS = 2
# A child's peak starts at its parent's size, so a small process stands between us and the command.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(corpora: Path) -> list[Table]:
    with tempfile.TemporaryDirectory() as folder:
        return [_building(corpora, Path(folder)), _looking_up(Path(folder, "million.db"))]


def _building(corpora: Path, folder: Path) -> Table:
    texts = read_abstracts(corpora)
    corpus, larger = corpora / "pubmed-unlabelled.jsonl", folder / "larger.jsonl"
    _write_copies(texts, larger)
    extracted = min(_run("extract", corpus, "--format", "jsonl") for _ in range(ROUNDS))
    once = min(_run("index", corpus, "--dictionary", folder / f"{n}.db") for n in range(ROUNDS))
    tenfold = _run("index", larger, "--dictionary", folder / "larger.db")
    rows: list[list[Cell]] = [
        ["`extract`", len(texts), *extracted, None, None, None],
        ["`index`", len(texts), *once, once[0] / extracted[0], *_size(folder / "0.db")],
        [
            f"`index`, {COPIES} times the corpus",
            COPIES * len(texts),
            *tenfold,
            tenfold[0] / once[0],
            *_size(folder / "larger.db"),
        ],
    ]
    method = (
        f"Whole commands with `--jobs 1` on `pubmed-unlabelled`, best of {ROUNDS}. The larger "
        f"corpus, run once, is {COPIES} copies with their consonants exchanged in different ways, "
        "so its documents are distinct and its senses new. The targets for the ratios are at most "
        "10 and 12, with a peak under 500 MB."
    )
    columns = ["Command", "Documents", "Seconds", "Peak, MB", "÷ row above", "Senses", "File, MB"]
    return Table("Indexing", method, columns, rows)


def _write_copies(texts: list[str], path: Path) -> None:
    # Exchanging letters in both forms alike keeps a definition a definition. The letters of
    # plurals and of the commonest small words stay.
    letters = "bcgjklmpqvxz"
    with path.open("w", encoding="utf-8") as file:
        for copy in range(COPIES):
            shifted = letters[copy:] + letters[:copy]
            table = str.maketrans(letters + letters.upper(), shifted + shifted.upper())
            for number, text in enumerate(texts):
                record = {"id": f"{copy}-{number}", "text": text.translate(table)}
                print(json.dumps(record), file=file)


def _run(*arguments: str | Path) -> tuple[float, float]:
    """The seconds and the peak megabytes of one command."""
    command = [sys.executable, "-m", "acrolex", *arguments, "--jobs", "1"]
    watched = subprocess.run(
        [sys.executable, "-c", _WATCHER, *command], capture_output=True, text=True
    )
    if watched.returncode:
        raise AcrolexError(f"acrolex {arguments[0]} failed: {watched.stderr.splitlines()[0]}")
    seconds, peak = map(float, watched.stdout.split())
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def _size(path: Path) -> tuple[int, float]:
    with Dictionary(path, create=False) as dictionary:
        return sum(1 for _ in dictionary.all_senses()), path.stat().st_size / 1e6


def _looking_up(path: Path) -> Table:
    chance = random.Random(0)
    rows: list[list[Cell]] = []
    with Dictionary(path) as dictionary:
        with writing(dictionary) as writer:
            _fill(writer)
        for name, side, expected in (("Short form", 0, SENSES_PER_SHORT), ("Long form", 1, 1)):
            taken = []
            for number in chance.sample(range(SENSES), LOOKUPS):
                term = _forms(number)[side]
                start = time.perf_counter()
                senses = dictionary.lookup(term)
                taken.append(1000 * (time.perf_counter() - start))
                if len(senses) != expected:
                    raise AcrolexError(f"{term} has {len(senses)} senses, not {expected}")
            rows.append([name, statistics.median(taken), statistics.quantiles(taken, n=100)[-1]])
    method = (
        f"`Dictionary.lookup` of {LOOKUPS:,} random terms among {SENSES:,} generated senses, "
        f"{SENSES_PER_SHORT} for each short form, with their sources and no context. The file is "
        "in the system's cache. The target is under 5 ms."
    )
    return Table("Lookup", method, ["Term", "Median, ms", "99th percentile, ms"], rows)


def _fill(writer: Writer) -> None:
    def document(first: int) -> Mined:
        numbers = range(first, first + SENSES_PER_SHORT)
        definitions = tuple(definition_of(*_forms(number)) for number in numbers)
        return Mined(f"d{first}", random.Random(first).randbytes(16), b"", definitions, b"")

    writer.add_documents((None, document(first)) for first in range(0, SENSES, SENSES_PER_SHORT))


def _forms(number: int) -> tuple[str, str]:
    group = number // SENSES_PER_SHORT
    short = "".join(string.ascii_uppercase[group // 26**place % 26] for place in range(4))
    return short, f"{short.lower()} factor {number}"
