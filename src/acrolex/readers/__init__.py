"""Turn files into documents: one module for each input format."""
