"""What a newcomer builds from: the sdist, the Makefile, and an import that stays light."""

import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
from fnmatch import fnmatch
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parent.parent
PACKAGE = REPOSITORY / "src" / "acrolex"
BUILT = ("__pycache__", "*.so", "*.pyd", "*.egg-info", ".*")

needs_make = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")


def source_files():
    return [
        path.relative_to(PACKAGE)
        for path in PACKAGE.rglob("*")
        if path.is_file()
        and not any(
            fnmatch(part, built) for part in path.relative_to(PACKAGE).parts for built in BUILT
        )
    ]


def run_make(folder, *arguments):
    shutil.copy(REPOSITORY / "Makefile", folder)
    # Only PATH: an outer `make test` passes its own variables down through the environment.
    return subprocess.run(
        ["make", *arguments],
        cwd=folder,
        env={"PATH": os.environ["PATH"]},
        capture_output=True,
        text=True,
    )


def test_every_engine_module_with_declarations_is_compiled():
    names = [path.stem for path in PACKAGE.glob("engine/*.py") if path.with_suffix(".pxd").exists()]
    assert names
    for name in names:
        assert find_spec(f"acrolex.engine.{name}").origin.endswith(tuple(EXTENSION_SUFFIXES))


def test_every_data_file_is_listed_for_the_wheel():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["acrolex"]
    listed = {path.relative_to(PACKAGE) for pattern in patterns for path in PACKAGE.glob(pattern)}
    data = {path for path in source_files() if path.suffix not in (".py", ".pyi", ".pxd", ".h")}
    assert Path("py.typed") in data
    assert data - listed == set()


def test_the_sdist_holds_every_source_and_nothing_built(tmp_path):
    shutil.copytree(REPOSITORY / "src", tmp_path / "src", ignore=shutil.ignore_patterns(*BUILT))
    for name in ["pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"]:
        shutil.copy(REPOSITORY / name, tmp_path)
    build = "from setuptools.build_meta import build_sdist; build_sdist('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True)

    (archive,) = (tmp_path / "dist").glob("*.tar.gz")
    with tarfile.open(archive) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    expected = {f"src/acrolex/{path.as_posix()}" for path in source_files()} | {"LICENSE"}
    assert expected - names == set()
    assert [name for name in names if name.endswith((".c", ".so"))] == []


def test_the_first_result_loads_no_third_party_library():
    script = (
        "import sys; before = set(sys.modules); import acrolex; acrolex.extract('heart rate (HR)');"
        "print(*(name for name in set(sys.modules) - before"
        " if getattr(sys.modules[name], '__file__', None)))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"acrolex"}


@needs_make
def test_make_says_when_python_is_too_old(tmp_path):
    old_python = tmp_path / "old-python"
    old_python.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; sys.version_info = (3, 10, 0); $2"\n'
    )
    old_python.chmod(0o755)
    (tmp_path / "pyproject.toml").touch()
    result = run_make(tmp_path, "demo", "PYTHON=./old-python")
    assert result.returncode != 0
    assert "needs Python 3.11 or later" in result.stderr
    assert not (tmp_path / ".venv").exists()


@needs_make
@pytest.mark.parametrize("target", ["model", "bench"])
def test_make_asks_for_the_corpora_before_it_installs_anything(tmp_path, target):
    result = run_make(tmp_path, target, "CORPORA=no such folder")
    assert result.returncode != 0
    assert "'no such folder': name one with CORPORA=DIR" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["Makefile"]
