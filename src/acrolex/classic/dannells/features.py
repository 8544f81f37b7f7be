"""Section 3.3: the ten features of a pair."""

from acrolex.classic.dannells.matching import Match
from acrolex.classic.dataset import Vector

FEATURES = (
    "in_parentheses",
    "definition_first",
    "distance_in_words",
    "acronym_characters",
    "definition_characters",
    "acronym_lower_case",
    "definition_lower_case",
    "acronym_upper_case",
    "definition_upper_case",
    "definition_words",
)


def vector(match: Match) -> Vector:
    acronym, definition = match.pair.short, match.pair.long
    values = (
        match.in_parentheses,
        match.pair.long_span < match.pair.short_span,
        match.distance,
        len(acronym),
        len(definition),
        sum(map(str.islower, acronym)),
        sum(map(str.islower, definition)),
        sum(map(str.isupper, acronym)),
        sum(map(str.isupper, definition)),
        len(definition.split()),
    )
    return tuple(map(float, values))
