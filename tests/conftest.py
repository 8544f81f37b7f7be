"""Fixtures and settings for every test."""

import os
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
