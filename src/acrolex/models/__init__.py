"""Model files: versioned JSON that holds a method's name, its threshold and its parameters."""

import json
import os
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from acrolex.errors import AcrolexError

FORMAT = "acrolex-model"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Model:
    """A trained model. Only its method knows how to read `parameters`."""

    method: str
    threshold: float
    parameters: dict[str, Any] = field(repr=False)
    source: str = field(default="the model", compare=False)

    def damaged(self, cause: object) -> AcrolexError:
        """The error for parameters that the method cannot read."""
        return _damaged(self.source, cause)


def _damaged(source: str, cause: object) -> AcrolexError:
    return AcrolexError(f"{source}: the model file is damaged ({cause}); restore it or train again")


def load_model(path: str | os.PathLike[str]) -> Model:
    """Read a model file. Nothing in it is ever run."""
    source = os.fspath(path)
    try:
        with open(path, "rb") as file:
            content = file.read()
    except OSError as error:
        raise AcrolexError(
            f"{source}: cannot read the model ({error.strerror}); check the path"
        ) from None
    try:
        stored = json.loads(content)
    except (ValueError, RecursionError):
        if FORMAT.encode() in content[:100]:
            raise _damaged(source, "its JSON is broken or cut short") from None
        stored = None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise AcrolexError(
            f"{source}: not an acrolex model; give a file written by `acrolex train`"
        )
    version = stored.get("version")
    if type(version) is not int or version < 1:
        raise _damaged(source, "it has no valid version")
    if version > VERSION:
        raise AcrolexError(
            f"{source}: the model is from a newer release (format {version}; this one reads "
            f"{VERSION}); upgrade acrolex"
        )
    method, threshold, parameters = (
        stored.get(key) for key in ("method", "threshold", "parameters")
    )
    if not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
        raise _damaged(source, "its threshold is not between 0 and 1")
    if not isinstance(method, str) or not isinstance(parameters, dict):
        raise _damaged(source, "it has no method or no parameters")
    return Model(method, threshold, parameters, source)


def save_model(model: Model, path: str | os.PathLike[str]) -> None:
    """Write the whole file, or leave `path` as it was."""
    from acrolex.atomic import atomic_write  # its imports would slow `import acrolex`

    stored = {
        "format": FORMAT,
        "version": VERSION,
        "method": model.method,
        "threshold": model.threshold,
        "parameters": model.parameters,
    }
    with atomic_write(path) as file:
        file.write(json.dumps(stored, indent=1).encode() + b"\n")


@cache
def default_model(method: str = "learned") -> Model:
    """The model that ships with the package."""
    return load_model(os.path.join(os.path.dirname(__file__), f"{method}.json"))
