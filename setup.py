"""Compiles the engine. Everything else about the package is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Without contraction, a score is the same on processors with and without fused multiply-add.
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]

extensions = [
    Extension(f"acrolex.engine.{source.stem}", [source.as_posix()], extra_compile_args=FLAGS)
    for source in sorted(Path("src/acrolex/engine").glob("*.py"))
    if source.with_suffix(".pxd").exists()
]

setup(
    ext_modules=cythonize(
        extensions,
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives={
            "language_level": 3,
            "boundscheck": False,
            "wraparound": False,
            "cdivision": True,
            "initializedcheck": False,
            "auto_pickle": False,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
