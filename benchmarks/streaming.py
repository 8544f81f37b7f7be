"""Whether memory stays flat as a PubMed file grows."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from acrolex.errors import AcrolexError
from benchmarks.scaling import different_definitions
from benchmarks.tables import Cell, Table

MEGABYTES = (100, 1000)
TARGET_MEGABYTES = 200
_AUTHOR = "<Author><CollectiveName>Study group</CollectiveName></Author>"
_ARTICLE = (
    "<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article>"
    "<ArticleTitle>Study <i>{pmid}</i></ArticleTitle><Abstract>"
    '<AbstractText Label="METHODS">{definition}</AbstractText>'
    f'<AbstractText Label="RESULTS">{"The groups did not differ at any visit. " * 30}'
    f"</AbstractText></Abstract><AuthorList>{_AUTHOR * 30}</AuthorList></Article>"
    "</MedlineCitation><PubmedData><PublicationStatus>ppublish</PublicationStatus></PubmedData>"
    "</PubmedArticle>\n"
)
# A child's peak starts at its parent's size, so a small process stands between us and the command.
_WATCHER = """
import resource, subprocess, sys
with open(sys.argv[1], "wb") as output:
    subprocess.run(sys.argv[2:], stdout=output, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(megabytes: Sequence[int] = MEGABYTES) -> list[Table]:
    rows: list[list[Cell]] = []
    with tempfile.TemporaryDirectory() as folder:
        path, output = Path(folder, "pubmed.xml"), Path(folder, "pairs.jsonl")
        for size in megabytes:
            articles = write_pubmed(path, size * 1_000_000)
            peak = peak_megabytes(path, output)
            with output.open(encoding="utf-8") as lines:
                pairs = [len(json.loads(line)["pairs"]) for line in lines]
            if len(pairs) != articles:
                raise AcrolexError(f"{len(pairs)} documents came out of {articles} articles")
            rows.append([f"{size:,} MB", articles, sum(pairs), peak])
    method = (
        "Peak resident memory of `acrolex extract --format jsonl` on generated PubMed XML. "
        f"The target is the same peak at each size, under {TARGET_MEGABYTES} MB."
    )
    return [Table("Streaming", method, ["File", "Articles", "Pairs", "Peak, MB"], rows)]


def write_pubmed(path: Path, size: int) -> int:
    """Write about `size` bytes, and return the number of articles."""
    definitions = different_definitions(10_000).removesuffix(".").split(". ")
    articles = written = 0
    with path.open("w", encoding="ascii") as file:
        file.write("<PubmedArticleSet>\n")
        while written < size:
            articles += 1
            definition = definitions[articles % len(definitions)]
            written += file.write(_ARTICLE.format(pmid=articles, definition=f"{definition}."))
        file.write("</PubmedArticleSet>\n")
    return articles


def peak_megabytes(path: Path, output: Path) -> float:
    command = [sys.executable, "-m", "acrolex", "extract", "--format", "jsonl", os.fspath(path)]
    watched = subprocess.run(
        [sys.executable, "-c", _WATCHER, output, *command], capture_output=True, text=True
    )
    if watched.returncode:
        raise AcrolexError(f"acrolex extract failed: {watched.stderr.splitlines()[0]}")
    return int(watched.stdout) * (1 if sys.platform == "darwin" else 1024) / 1e6
