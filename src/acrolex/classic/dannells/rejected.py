"""The default reject list: acronyms so familiar that texts use them without a definition."""

from collections.abc import Collection

from acrolex.errors import AcrolexError

REJECTED = frozenset(
    {"USA", "UK", "EU"}  # The paper's examples.
    | {"US", "FN", "TV", "OK"}
    | {"II", "III"}  # Numerals, which look like acronyms.
)


def reject_list(reject: Collection[str] | None) -> frozenset[str]:
    """The caller's list, or else the default."""
    if isinstance(reject, str):
        raise AcrolexError(f"reject must be a list of words, not one string; use [{reject!r}]")
    return REJECTED if reject is None else frozenset(reject)
