"""The published methods and their learners, in plain Python that follows the papers."""
