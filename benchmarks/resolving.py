"""How well `resolve` links acronyms to meanings, and what it costs beside `extract`."""

import string
import time
from collections.abc import Callable, Sequence
from itertools import islice, product
from pathlib import Path

import acrolex
from acrolex.records import Document, Pair
from acrolex.training.marked import read_marked
from acrolex.training.scoring import compare, total
from acrolex.training.shipped import TRAINED_ON, predict_held_out, read_raw
from acrolex.usage.mentions import find_usage
from benchmarks.accuracy import OWN_TRAINING_DATA
from benchmarks.corpora import read_corpus
from benchmarks.tables import Cell, Table


def accuracy(folder: Path) -> list[Table]:
    corpora = {name: read_corpus(folder, name).documents for name in TRAINED_ON}
    found = predict_held_out(corpora, read_marked(OWN_TRAINING_DATA), read_raw(folder))
    rows: list[list[Cell]] = []
    for origins in (["defined"], ["defined", "spelled-out"]):
        counts = []
        for document, pairs in zip(corpora["wikipedia"], found["wikipedia"], strict=True):
            mentions = find_usage(Document("", document.text), pairs).mentions
            known = [
                Pair(each.short, each.long, each.span, each.span, 1)
                for each in mentions
                if each.origin in origins
            ]
            counts.append(compare(document, known).counts)
        summed = total(counts)
        rows.append(
            [" and ".join(origins), 100 * summed.precision, 100 * summed.recall, 100 * summed.f1]
        )
    method = (
        "The meanings that `resolve` gives, against `wikipedia`. The model is cross-validated; the "
        "least score of a spelled-out pair was chosen on this corpus."
    )
    return [Table("Mentions", method, ["Origins", "Precision", "Recall", "F1"], rows)]


def _best_time(work: Callable[[str], object], texts: Sequence[str], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        for text in texts:
            work(text)
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def _distinct(count: int) -> str:
    """A text that defines that many acronyms, uses each again, and has as many undefined."""
    sentences = []
    for letters in islice(product(string.ascii_lowercase, repeat=4), count):
        short, long = "".join(letters).upper(), " ".join(f"{letter}olumn" for letter in letters)
        sentences.append(f"We tried the {long} ({short}) twice. Later {short} beat Z{short} too.")
    return " ".join(sentences)


def speed(folder: Path, rounds: int) -> list[Table]:
    abstracts = [document.text for document in acrolex.read(folder / "pubmed-unlabelled.jsonl")]
    cases = {"Abstracts": abstracts} | {
        f"{count:,} distinct acronyms": [_distinct(count // 2)] for count in (2000, 20_000)
    }
    rows: list[list[Cell]] = []
    for label, texts in cases.items():
        extract, resolve = (
            _best_time(work, texts, rounds) for work in (acrolex.extract, acrolex.resolve)
        )
        rows.append([label, extract, resolve, resolve / extract])
    return [
        Table(
            "Resolving",
            f"Best of {rounds} rounds.",
            ["Text", "extract, ms", "resolve, ms", "Ratio"],
            rows,
        )
    ]
