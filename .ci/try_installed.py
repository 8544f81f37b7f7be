"""Checks an installed wheel: it is complete and compiled, and its library and command work."""

import json
import subprocess
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

import acrolex

SOURCE = Path(__file__).resolve().parent.parent / "src" / "acrolex"
INSTALLED = Path(acrolex.__file__).resolve().parent
TEXT = "The crew checked the ground penetrating radar (GPR) before dawn."
EXPECTED = [("GPR", "ground penetrating radar")]

assert INSTALLED != SOURCE, "acrolex was imported from the checkout, not from a wheel"
assert (INSTALLED / "py.typed").exists(), "the wheel has no py.typed"

compiled = [path.stem for path in SOURCE.glob("engine/*.py") if path.with_suffix(".pxd").exists()]
assert compiled, f"no engine sources in {SOURCE}"
for name in compiled:
    origin = find_spec(f"acrolex.engine.{name}").origin
    assert origin.endswith(tuple(EXTENSION_SUFFIXES)), f"{origin} is not compiled"

pairs = acrolex.extract(TEXT)
assert [(pair.short, pair.long) for pair in pairs] == EXPECTED, pairs

command = [Path(sysconfig.get_path("scripts")) / "acrolex", "extract", "--format", "jsonl"]
output = subprocess.run(command, input=TEXT, stdout=subprocess.PIPE, text=True, check=True).stdout
assert [(pair["short"], pair["long"]) for pair in json.loads(output)["pairs"]] == EXPECTED, output

print("The installed wheel works.")
