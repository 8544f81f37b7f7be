"""Fixtures and settings for every test."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

REPOSITORY = Path(__file__).resolve().parent.parent

# No deadlines: a test must not fail because the machine is busy.
settings.register_profile(
    "quick",
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session")
def corpora():
    """The folder of corpora, which are not part of the repository."""
    named = os.environ.get("CORPORA")
    folder = Path(named) if named else REPOSITORY.parent / "shared" / "corpora"
    if folder.is_dir():
        return folder.resolve()
    reason = f"no corpora at {folder}: set CORPORA to their folder"
    if named and os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def _lacking(program):
    reason = f"{program} is not installed: Debian has it as the package {program}"
    if os.environ.get("ORACLES") == "required":
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def timbl():
    """The path of the TiMBL program."""
    return shutil.which("timbl") or _lacking("timbl")


@pytest.fixture(scope="session")
def weka():
    """The command that runs one of Weka's classes."""
    jar = Path(os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"))
    if not (jar.exists() and shutil.which("java")):
        _lacking("weka")
    return ["java", "-cp", str(jar)]


@pytest.fixture(scope="session")
def chromium():
    return shutil.which("chromium") or _lacking("chromium")


@pytest.fixture(scope="session")
def pdflatex():
    return shutil.which("pdflatex") or _lacking("texlive-latex-extra")
