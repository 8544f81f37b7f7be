"""Accuracy, speed, start-up and scaling of acrolex, beside its peers. See `make bench`."""
