"""The compiled path from a text to its pairs; docs/architecture.md walks through it.

A module with a .pxd file is compiled by Cython, and does not run as plain Python.
"""
