"""What is done with pairs: mentions, expansion, checks, glossaries and reports."""
