"""Prints both papers' tables: python -m benchmarks.reproduce CORPORA."""

import argparse
import sys
from pathlib import Path

from acrolex.errors import AcrolexError
from benchmarks.reproduce import dannells, nadeau_turney

parser = argparse.ArgumentParser(prog="python -m benchmarks.reproduce")
parser.add_argument("corpora", type=Path, help="the folder of corpora")
folder = parser.parse_args().corpora
try:
    for paper in (nadeau_turney, dannells):
        for table in paper.tables(folder):
            print(table.markdown(), flush=True)
except AcrolexError as error:
    print(f"reproduce: {error}", file=sys.stderr)
    sys.exit(2)
except KeyboardInterrupt:
    sys.exit(130)
