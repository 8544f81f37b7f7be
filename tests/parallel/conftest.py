import importlib
import json

import pytest

from acrolex.parallel import run
from acrolex.readers.source import ReadOptions

TASK = """
import os, signal

def task(marker, document):
    if document.text == "raise":
        raise ValueError("odd")
    if document.text == "deadly" or (document.text == "once" and not os.path.exists(marker)):
        open(marker, "w").close()
        os.kill(os.getpid(), signal.SIGKILL)
    return document.id
"""


@pytest.fixture
def task(tmp_path, monkeypatch):
    """A task that workers can import. Some texts make it fail, or kill its process."""
    (tmp_path / "fragile.py").write_text(TASK)
    monkeypatch.syspath_prepend(tmp_path)
    return importlib.import_module("fragile").task


@pytest.fixture
def corpus(tmp_path):
    """Write JSON Lines of several batches, with the given texts at the given numbers."""

    def write(special=None, count=600):
        usual = "We used magnetic resonance imaging (MRI), then MRI and XYZ. " + "and so on " * 500
        path = tmp_path / "corpus.jsonl"
        records = ({"id": n, "text": (special or {}).get(n, usual)} for n in range(count))
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        return str(path)

    return write


@pytest.fixture
def events():
    """Results and error messages, in the order in which they came."""

    def collect(files, task, *, max_megabytes=200, **how):
        seen = []
        reading = ReadOptions(None, max_megabytes, lambda error: seen.append(str(error)))
        for _, result in run([str(file) for file in files], reading, None, task, **how):
            seen.append(result)
        return seen

    return collect
