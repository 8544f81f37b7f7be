"""How the time grows with the text, on prose and on inputs that tempt quadratic work."""

import random
from functools import partial
from pathlib import Path
from string import ascii_lowercase

import acrolex
from benchmarks.corpora import read_abstracts
from benchmarks.tables import Cell, Table
from benchmarks.timing import best_seconds

FACTOR = 10
CHARACTERS = 500_000
DEFINITIONS = 9_000


def measure(corpora: Path, rounds: int) -> list[Table]:
    prose = "\n\n".join(read_abstracts(corpora))
    prose_length = min(CHARACTERS, len(prose) // FACTOR)
    inputs = {
        "Prose": lambda scale: prose[: prose_length * scale],
        'Only "("': lambda scale: "(" * CHARACTERS * scale,
        "One endless word": lambda scale: "a" * CHARACTERS * scale,
        f"{DEFINITIONS * FACTOR:,} different definitions": lambda scale: different_definitions(
            DEFINITIONS * scale
        ),
    }
    rows: list[list[Cell]] = []
    for name, make_text in inputs.items():
        texts = [make_text(1), make_text(FACTOR)]
        small, large = best_seconds([partial(acrolex.extract, text) for text in texts], rounds)
        pairs = len(acrolex.extract(texts[1]))
        rows.append([name, len(texts[1]), pairs, small * 1e3, large * 1e3, large / small])
    method = (
        f"One `acrolex.extract` call on a text, against one on a tenth of it. Best of {rounds} "
        "interleaved rounds after a warm-up. Linear growth gives a ratio of 10."
    )
    columns = ["Text", "Characters", "Pairs", "A tenth, ms", "Whole, ms", "Ratio"]
    return [Table("Scaling", method, columns, rows)]


def different_definitions(count: int) -> str:
    """Return `count` sentences that each define another four-letter short form."""
    generator = random.Random(0)
    sentences: dict[str, str] = {}
    while len(sentences) < count:
        words = ["".join(generator.choices(ascii_lowercase, k=6)) for _ in range(4)]
        short = "".join(word[0] for word in words).upper()
        sentences.setdefault(short, f"We measured the {' '.join(words)} ({short}) again.")
    return " ".join(sentences.values())
