"""The learned method's weights, between the engine's layout and a model file's named tables."""

import binascii
import sys
import zlib
from array import array
from typing import Any, NamedTuple

from acrolex.engine.catalogue import FEATURES, HIDDEN_UNITS, SLOT_COUNT, VALUE_COUNT, WORD_FEATURES
from acrolex.errors import AcrolexError
from acrolex.models import Model

_ROW_BYTES = 2 * VALUE_COUNT * HIDDEN_UNITS
_WORD_BYTES = 2 * SLOT_COUNT
_OUTPUT_BYTES = 2 * HIDDEN_UNITS


class Weights(NamedTuple):
    """Native 16-bit integers, in the order of the engine's catalogue."""

    rows: bytes
    words: bytes
    output: bytes


def zero_weights() -> Weights:
    """Weights that know nothing: enough for an engine that only lists candidates."""
    return Weights(
        bytes(_ROW_BYTES * len(FEATURES)),
        bytes(_WORD_BYTES * len(WORD_FEATURES)),
        bytes(_OUTPUT_BYTES),
    )


def read_weights(model: Model) -> Weights:
    """A feature that the model does not name gets zeros, so older models score as they did."""
    try:
        rows, words = model.parameters["features"], model.parameters["word_features"]
        unknown = (rows.keys() - set(FEATURES)) | (words.keys() - set(WORD_FEATURES))
        if unknown:
            raise AcrolexError(
                f"{model.source}: the model is from a newer release (it uses the feature "
                f"{min(unknown)!r}); upgrade acrolex"
            )
        return Weights(
            _join_tables(rows, FEATURES, _ROW_BYTES),
            _join_tables(words, WORD_FEATURES, _WORD_BYTES),
            _decode(model.parameters["output"], _OUTPUT_BYTES),
        )
    except (KeyError, AttributeError, TypeError, ValueError, zlib.error):
        raise model.damaged("its weights are missing or corrupt") from None


def to_parameters(weights: Weights) -> dict[str, Any]:
    """The weights as a model file holds them."""
    return {
        "features": _split_tables(weights.rows, FEATURES, _ROW_BYTES),
        "word_features": _split_tables(weights.words, WORD_FEATURES, _WORD_BYTES),
        "output": _encode(weights.output),
    }


def _join_tables(tables: dict[str, str], names: tuple[str, ...], size: int) -> bytes:
    return b"".join(
        _decode(tables[name], size) if name in tables else bytes(size) for name in names
    )


def _split_tables(joined: bytes, names: tuple[str, ...], size: int) -> dict[str, str]:
    return {name: _encode(joined[at * size : (at + 1) * size]) for at, name in enumerate(names)}


def _little_endian(numbers: bytes) -> bytes:
    if sys.byteorder == "little":
        return numbers
    swapped = array("h", numbers)
    swapped.byteswap()
    return swapped.tobytes()


def _encode(numbers: bytes) -> str:
    return binascii.b2a_base64(zlib.compress(_little_endian(numbers)), newline=False).decode()


def _decode(encoded: str, size: int) -> bytes:
    stream = zlib.decompressobj()
    numbers = stream.decompress(binascii.a2b_base64(encoded), size + 1)
    if len(numbers) != size or not stream.eof:
        raise ValueError("a table of the wrong size")
    return _little_endian(numbers)
