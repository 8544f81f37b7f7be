import json
import subprocess
import sys

import pytest

LONG_FORMS = [
    "magnetic resonance imaging",
    "virtual private network",
    "body mass index",
    "central nervous system",
    "support vector machine",
    "gross domestic product",
    "polymerase chain reaction",
    "random access memory",
    "natural language processing",
    "intensive care unit",
    "global positioning system",
    "central processing unit",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A working folder with a text, `scan.txt`, and a labelled file, `gold.jsonl`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scan.txt").write_text("We used magnetic resonance imaging (MRI) twice.")
    with open("gold.jsonl", "w") as gold:
        for long in LONG_FORMS:
            short = "".join(word[0] for word in long.split()).upper()
            text = f"We studied the {long} ({short}) in two small towns (see Table 2)."
            record = {"id": short, "text": text, "pairs": [{"short": short, "long": long}]}
            print(json.dumps(record), file=gold)
    return tmp_path


@pytest.fixture
def command():
    return [sys.executable, "-m", "acrolex"]


@pytest.fixture
def acrolex(command):
    """Run the real command, and check its exit status."""

    def run(arguments, *, stdin="", status=0):
        result = subprocess.run(
            [*command, *arguments.split()], input=stdin, capture_output=True, encoding="utf-8"
        )
        assert result.returncode == status, result.stderr
        assert "Traceback" not in result.stderr
        return result

    return run


@pytest.fixture
def refused(acrolex):
    """Run a command that must fail with one line and no output, and return that line."""

    def run(arguments):
        result = acrolex(arguments, status=2)
        assert result.stdout == ""
        (message,) = result.stderr.splitlines()
        return message

    return run
