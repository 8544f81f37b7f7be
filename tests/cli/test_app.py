import subprocess
import sys
from importlib.metadata import version


def test_version(acrolex):
    assert acrolex("--version").stdout == f"acrolex {version('acrolex')}\n"


def test_wrong_usage_exits_2(acrolex):
    assert "jsonl" in acrolex("extract --format yaml", status=2).stderr


def test_extracting_and_scoring_load_nothing_heavy():
    for arguments in ("extract scan.txt", "evaluate gold.jsonl"):
        command = [sys.executable, "-X", "importtime", "-m", "acrolex", *arguments.split()]
        log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
        assert "typer" in loaded
        assert not loaded & {"numpy", "scipy", "lxml", "charset_normalizer"}
