"""Fits the engine's network to examples, with the same softmax that the engine applies."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from acrolex.engine.catalogue import (
    FEATURES,
    HIDDEN_UNITS,
    SLOT_COUNT,
    VALUE_COUNT,
    WEIGHT_SCALE,
    WORD_FEATURES,
)
from acrolex.models.network import Weights
from acrolex.training.labelling import Example

Floats = NDArray[np.float32]

ROW_COUNT = len(FEATURES) * VALUE_COUNT
WORD_COUNT = len(WORD_FEATURES) * SLOT_COUNT


@dataclass(frozen=True, slots=True)
class Settings:
    """Chosen by cross-validation."""

    epochs: int = 16
    batch_size: int = 128
    rate: float = 0.006
    word_rate: float = 0.05
    decay: float = 0.1
    word_decay: float = 0.002
    feature_dropout: float = 0.1
    unit_dropout: float = 0.3
    word_dropout: float = 0.3
    smoothing: float = 0.6


FROM_SCRATCH = Settings()
# Small steps: 50 documents must not outweigh the thousands behind the starting weights. Words still
# learn at the full rate, because a word's weight changes nothing for texts without it.
ADJUSTING = Settings(rate=0.00005, word_rate=0.1, batch_size=8)


def _matrix(packed: list[bytes], dtype: type[np.unsignedinteger], columns: int) -> csr_matrix:
    indices = np.frombuffer(b"".join(packed), dtype).astype(np.int32)
    ends = np.cumsum([0, *map(len, packed)]) // np.dtype(dtype).itemsize
    return csr_matrix((np.ones(len(indices), np.float32), indices, ends), (len(packed), columns))


class _Data:
    """A row for each candidate, with each contest's rows together."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.rows = _matrix([row for each in examples for row in each.rows], np.uint16, ROW_COUNT)
        self.words = _matrix(
            [row for each in examples for row in each.words], np.uint32, WORD_COUNT
        )
        self.right = np.array([right for each in examples for right in each.right])
        self.sizes = np.array([len(each.right) for each in examples])
        self.starts = np.cumsum(self.sizes) - self.sizes

    def candidates_of(self, contests: NDArray[np.intp]) -> NDArray[np.intp]:
        sizes = self.sizes[contests]
        shifts = self.starts[contests] - (np.cumsum(sizes) - sizes)
        return np.asarray(np.repeat(shifts, sizes) + np.arange(sizes.sum()))


class _Adam:
    """Adam with decoupled decay, on the change from a starting point."""

    def __init__(self, shape: tuple[int, ...], decay: float) -> None:
        self.change: Floats = np.zeros(shape, np.float32)
        self._mean = np.zeros(shape, np.float32)
        self._square = np.zeros(shape, np.float32)
        self._decay = decay
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.001 * (gradient * gradient - self._square)
        correction = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.change *= 1 - rate * self._decay
        self.change -= rate * correction * self._mean / (np.sqrt(self._square) + 1e-3)


def _smoother(smoothing: float) -> Floats:
    """For each feature, how much an update to one value moves the others.

    Neighbouring counts mean nearly the same, so a rare count learns from the common ones beside it.
    """
    values = np.arange(VALUE_COUNT)
    near = smoothing ** np.abs(values[:, None] - values)
    blocks = [near if name.startswith("n_") else np.eye(VALUE_COUNT) for name in FEATURES]
    return np.array(blocks, np.float32)


def _logit_gradient(logits: Floats, right: NDArray[np.bool_], sizes: NDArray[np.intp]) -> Floats:
    """Of minus the log chance of a right answer, which is "no definition" if no row is right."""
    starts = np.cumsum(sizes) - sizes
    odds = np.exp(np.clip(logits, -40, 40))
    chance = odds / np.repeat(1 + np.add.reduceat(odds, starts), sizes)
    wanted = odds * right
    wanted /= np.repeat(np.add.reduceat(wanted, starts) + 1e-30, sizes)
    return np.asarray(chance - wanted, np.float32)


def _thinned(matrix: csr_matrix, share: float, random: np.random.Generator) -> csr_matrix:
    """Drop each column from the whole batch or not at all, so that rivals stay comparable."""
    kept = (random.random(matrix.shape[1], np.float32) >= share) / np.float32(1 - share)
    matrix.data = kept[matrix.indices]
    return matrix


def _to_floats(weights: bytes) -> Floats:
    return np.frombuffer(weights, np.int16).astype(np.float32) / np.float32(WEIGHT_SCALE)


def _to_fixed(weights: Floats) -> bytes:
    return bytes(np.clip(np.rint(weights * WEIGHT_SCALE), -32767, 32767).astype(np.int16))


def fit(
    examples: Sequence[Example], start: Weights | None, settings: Settings, seed: int
) -> Weights:
    """Train from `start`, or from nothing. Decay pulls back to where training began."""
    random = np.random.default_rng(seed)
    data = _Data(examples)
    if start is None:
        seen = np.bincount(data.rows.indices, minlength=ROW_COUNT) > 0
        first_rows = (
            random.normal(0, 0.03, (ROW_COUNT, HIDDEN_UNITS)).astype(np.float32) * seen[:, None]
        )
        first_output = np.resize(np.array([0.5, -0.5], np.float32), HIDDEN_UNITS)
        first_words = np.zeros(WORD_COUNT, np.float32)
    else:
        first_rows = _to_floats(start.rows).reshape(ROW_COUNT, HIDDEN_UNITS)
        first_words, first_output = _to_floats(start.words), _to_floats(start.output)
    smoother = _smoother(settings.smoothing)
    blocks = (len(FEATURES), VALUE_COUNT, HIDDEN_UNITS)
    rows = _Adam(blocks, settings.decay)
    output = _Adam((HIDDEN_UNITS,), settings.decay)
    words = first_words.copy()
    word_squares = np.ones(WORD_COUNT, np.float32)

    def current_rows() -> Floats:
        return np.asarray(first_rows + (smoother @ rows.change).reshape(ROW_COUNT, HIDDEN_UNITS))

    batches = -(-len(examples) // settings.batch_size)
    for epoch in range(settings.epochs):
        for number, contests in enumerate(
            np.array_split(random.permutation(len(examples)), batches)
        ):
            remaining = 1 - (epoch + number / batches) / settings.epochs
            chosen = data.candidates_of(contests)
            inputs = _thinned(data.rows[chosen], settings.feature_dropout, random)
            word_inputs = _thinned(data.words[chosen], settings.word_dropout, random)
            sums = inputs @ current_rows()
            kept = random.random((len(contests), HIDDEN_UNITS), np.float32) >= settings.unit_dropout
            gate = (
                (sums > 0)
                * np.repeat(kept, data.sizes[contests], 0)
                / np.float32(1 - settings.unit_dropout)
            )
            hidden, weights = sums * gate, first_output + output.change
            logits = (hidden * weights).sum(1) + word_inputs @ words
            gradient = _logit_gradient(logits, data.right[chosen], data.sizes[contests])

            row_gradient = inputs.T @ (gradient[:, None] * weights * gate)
            rows.step(smoother @ row_gradient.reshape(blocks), settings.rate * remaining)
            output.step((hidden * gradient[:, None]).sum(0), settings.rate * remaining)
            # AdaGrad suits words: most are seen too seldom for a running mean.
            used = np.unique(word_inputs.indices)
            word_gradient = (word_inputs.T @ gradient)[used]
            word_squares[used] += word_gradient**2
            word_gradient += settings.word_decay * (words[used] - first_words[used])
            words[used] -= settings.word_rate * word_gradient / np.sqrt(word_squares[used])
    return Weights(
        _to_fixed(current_rows()), _to_fixed(words), _to_fixed(first_output + output.change)
    )
