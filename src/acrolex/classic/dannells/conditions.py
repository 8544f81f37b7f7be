"""Section 3.1: which strings may be an acronym, and which its definition."""

from collections.abc import Collection

# The paper sets no limit; this is Schwartz and Hearst's, on whose method it builds.
LONGEST_ACRONYM = 10
FORBIDDEN_IN_DEFINITION = frozenset(":;?!")


def is_acronym(string: str, reject: Collection[str], *, in_parentheses: bool) -> bool:
    if not 2 <= len(string) <= LONGEST_ACRONYM or string in reject:
        return False
    if not any(map(str.isalpha, string)):
        return False
    # In running text a capital at the start marks only a name or a sentence.
    has_capital = any(map(str.isupper, string if in_parentheses else string[1:]))
    # Taken at its word, condition (iv) admits every lower-case word; a digit tells "p53" apart.
    has_lower_or_numeric_end = any(end.islower() or end.isdigit() for end in string[0] + string[-1])
    return has_capital or (has_lower_or_numeric_end and any(map(str.isdigit, string)))


def most_words(acronym: str) -> int:
    """Park and Byrd's limit on the length of a definition."""
    return min(len(acronym) + 5, len(acronym) * 2)


def is_definition(string: str, acronym: str) -> bool:
    return (
        any(letter.isalpha() and letter in string.lower() for letter in acronym.lower())
        and FORBIDDEN_IN_DEFINITION.isdisjoint(string)
        and len(string.split()) <= most_words(acronym)
        and not string.isupper()
    )
