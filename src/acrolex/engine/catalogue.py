"""The names and sizes in catalogue.pxd, for the code that trains and stores models."""

from cython.cimports.acrolex.engine.catalogue import SLOT_BITS, VALUES, WIDTH, Feature, WordFeature

FEATURES: tuple[str, ...] = tuple([feature.name.lower() for feature in Feature])
WORD_FEATURES: tuple[str, ...] = tuple([feature.name.lower() for feature in WordFeature])
VALUE_COUNT: int = VALUES
SLOT_COUNT: int = 1 << SLOT_BITS
HIDDEN_UNITS: int = WIDTH
# Weights are 16-bit fixed-point numbers. Their sums are exact, so every machine finds the same.
WEIGHT_SCALE: int = 512
