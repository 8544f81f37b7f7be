import gzip
import io
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acrolex.parallel import run
from acrolex.parallel.planning import blocks
from acrolex.readers.source import ReadOptions

COMMAND = [sys.executable, "-m", "acrolex"]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
def test_results_and_errors_are_those_of_one_job(tmp_path, corpus, events, ending):
    lines = Path(corpus({300: "long " * 600_000})).read_bytes().splitlines()
    lines[5::25] = [b"{broken"] * len(lines[5::25])
    lines[7], lines[8] = b"", b'{"text": "caf\xe9"}'
    data = ending.join(lines)
    contents = {
        "a.jsonl": data,
        "b.txt": b"One text.",
        "c.jsonl.gz": gzip.compress(data, 0)[:-900_000],
        "d.json": b"[" + data,
        "e.jsonl": b"\n".join(lines[:50]).decode("latin-1").encode("utf-16") * 3,
        "f.csv": b"id,text\n" + b"1,%s\n" % (b"word " * 900) * 300,
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    files = [tmp_path / name for name in [*contents, "missing.txt", "a.jsonl"]]
    alone = events(files, repr, jobs=1, max_megabytes=0.5)
    for words in ("more bad lines", "larger than", "gzip data", "one JSON value", "no such file"):
        assert any(words in each for each in alone)
    assert events(files, repr, jobs=2, max_megabytes=0.5) == alone


@settings(derandomize=True, deadline=None)
@given(st.text("a\r\n").map(str.encode), st.integers(1, 9), st.integers(1, 9))
def test_blocks_keep_every_line_within_the_limit(data, limit, size):
    def lines(parts):
        return [each if len(each) <= limit else None for p in parts for each in p.splitlines()]

    assert lines(blocks(io.BytesIO(data), limit, size)) == lines([data])


def test_a_dead_worker_loses_nothing(tmp_path, corpus, events, task):
    found = events([corpus({300: "once"})], partial(task, tmp_path / "died"), jobs=2)
    assert (tmp_path / "died").exists()
    assert found == [str(number) for number in range(600)]


def test_only_the_bad_documents_are_lost(tmp_path, corpus, events, task):
    file = corpus({2: "deadly", 4: "raise"}, count=6)
    found = events([file], partial(task, tmp_path / "died"), jobs=2)
    assert "2: skipped, as every worker" in found.pop(2)
    assert "4: skipped after an unexpected ValueError" in found.pop(3)
    assert found == ["0", "1", "3", "5"]


def test_input_is_not_read_far_ahead(corpus):
    file = corpus(count=4000)
    results = run([file], ReadOptions(), None, repr, jobs=2)
    next(results)
    with open(file, "a") as stream:
        stream.write('{"text": "added late"}\n')
    assert "added late" in list(results)[-1][1]


@pytest.mark.parametrize(
    "arguments",
    [
        "extract",
        "extract --format csv",
        "expand",
        "check",
        "check --together",
        "glossary",
        "report",
    ],
)
def test_commands_write_the_same(corpus, arguments):
    file = corpus({1: None}, count=220)
    one, two = (
        subprocess.run([*COMMAND, *arguments.split(), file, "--jobs", jobs], capture_output=True)
        for jobs in "12"
    )
    assert one.stdout and b"must be a string" in one.stderr
    assert (two.stdout, two.stderr, two.returncode) == (one.stdout, one.stderr, 2)


def test_ctrl_c_is_quiet(corpus):
    with subprocess.Popen(
        [*COMMAND, "extract", corpus(), "--format", "ab3p", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        # Workers share standard error, so its end shows that they are gone too.
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")


def test_a_terminal_shows_progress(corpus, events, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("acrolex.parallel.progress._QUIET_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", Terminal())
    events([corpus()], repr, jobs=2)
    assert "/3.0 MB" in sys.stderr.getvalue() or "/3.1 MB" in sys.stderr.getvalue()
