"""Compiles the engine. Everything else about the package is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

ENGINE = Path("src/acrolex/engine")


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return ["/O2"]
    # A sanitizer's reports need the line numbers that -g0 drops.
    optimisation = [] if "-fsanitize" in os.environ.get("CFLAGS", "") else ["-O3", "-g0"]
    # Without contraction, a score is the same on processors with and without fused multiply-add.
    return [*optimisation, "-ffp-contract=off", "-Wno-sign-compare"]


extensions = [
    Extension(
        f"acrolex.engine.{source.stem}",
        [source.as_posix()],
        include_dirs=[ENGINE.as_posix()],
        depends=[header.as_posix() for header in sorted(ENGINE.glob("*.h"))],
        extra_compile_args=compiler_flags(),
    )
    for source in sorted(ENGINE.glob("*.py"))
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
            "infer_types": True,
        },
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
