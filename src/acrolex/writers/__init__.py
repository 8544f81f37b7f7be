"""Turn results into lines of output: one module for each format."""
