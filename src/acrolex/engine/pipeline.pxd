# Nothing is shared from here: this file only marks pipeline.py as a compiled module.
