"""The error that bad input raises."""


class AcrolexError(Exception):
    """Input that acrolex cannot use. The message names the input, the cause and the fix."""
