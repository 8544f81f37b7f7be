import pytest

from acrolex.records import Document, Mention
from acrolex.usage.expansion import expansions
from acrolex.usage.mentions import Usage


@pytest.mark.parametrize(
    ("text", "short", "count"),
    [
        ("ISO rules", "ISO", 1),
        ("ISO-9001", "ISO", 0),
        ("i.e. this", "i.e.", 0),
        ("U.S. Then", "U.S.", 0),
        ("U.S. law", "U.S.", 1),
        ("ROIs' size", "ROIs", 0),
    ],
)
def test_numbered_names_and_chance_matches_stay(text, short, count):
    mention = Mention(short, (0, len(short)), "some long form", "spelled-out", 0.9)
    usage = Usage([], [mention], [None])
    assert len(list(expansions(Document("a", text), usage))) == count
