"""Throughput on real abstracts."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import acrolex
from benchmarks.corpora import read_abstracts
from benchmarks.peers import load_peers, silenced_stderr
from benchmarks.tables import Cell, Table
from benchmarks.timing import best_seconds

SLOW_PEER_STRIDE = 10


def measure(corpora: Path, rounds: int) -> list[Table]:
    texts = read_abstracts(corpora)
    entrants = [("acrolex", acrolex.extract, texts)] + [
        (peer.name, peer.extract, texts[::SLOW_PEER_STRIDE] if peer.slow else texts)
        for peer in load_peers()
    ]
    jobs = [partial(_extract_each, extract, given) for _, extract, given in entrants]
    with silenced_stderr():
        seconds = best_seconds(jobs, rounds)
    sizes = [sum(len(text.encode()) for text in given) / 1e6 for _, _, given in entrants]
    speeds = [size / taken for size, taken in zip(sizes, seconds, strict=True)]
    rows: list[list[Cell]] = [
        [name, size, speed, speeds[0] / speed]
        for (name, _, _), size, speed in zip(entrants, sizes, speeds, strict=True)
    ]
    method = (
        f"`pubmed-unlabelled` ({len(texts):,} abstracts), one thread, one abstract a call. Best of "
        f"{rounds} interleaved rounds after a warm-up. scispaCy gets every "
        f"{SLOW_PEER_STRIDE}th abstract."
    )
    return [Table("Speed", method, ["Tool", "MB of UTF-8", "MB/s", "acrolex ÷ tool"], rows)]


def _extract_each(extract: Callable[[str], object], texts: Sequence[str]) -> None:
    for text in texts:
        extract(text)
