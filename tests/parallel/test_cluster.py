import socket
import subprocess
import sys
from functools import partial

import pytest

from acrolex.errors import AcrolexError

distributed = pytest.importorskip("distributed", reason="needs the dask extra")


@pytest.fixture
def cluster(task):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # Even without a dashboard, the scheduler serves its health over HTTP.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address="127.0.0.1:0",
    ) as started:
        yield started.scheduler_address


def test_a_worker_killed_in_mid_run_changes_nothing(tmp_path, corpus, events, task, cluster):
    file = corpus({300: "once", 400: None})
    fragile = partial(task, tmp_path / "died")
    found = events([file], fragile, scheduler=cluster)
    assert (tmp_path / "died").exists()
    assert len(found) == 600
    assert found == events([file], fragile, jobs=1)


def test_extract_writes_the_same(tmp_path, corpus, cluster):
    (tmp_path / "scan.txt").write_text("The body mass index (BMI) rose.")
    command = [sys.executable, "-m", "acrolex", "extract", corpus({1: None}), tmp_path / "scan.txt"]
    here, there = (
        subprocess.run([*command, *how], capture_output=True)
        for how in (["--jobs", "1"], ["--scheduler", cluster])
    )
    assert b"BMI" in here.stdout
    assert (there.stdout, there.stderr, there.returncode) == (here.stdout, here.stderr, 2)


def test_an_absent_scheduler_is_one_error(corpus, events, monkeypatch):
    monkeypatch.setattr("acrolex.parallel.cluster._CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(AcrolexError, match="no Dask scheduler answers"):
            events([corpus()], repr, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
