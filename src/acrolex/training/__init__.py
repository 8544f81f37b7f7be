"""Labelling, fitting and scoring against gold. Only fitting needs NumPy."""
