"""Section 3.2: cuts a candidate string down to the definition by matching characters.

Each search takes the acronym's characters and the string, both in lower case, and returns for each
character its offset in the string, or None if the search fails.
"""

Offsets = list[int | None]


def backward(characters: str, string: str, *, may_skip: int = 0) -> Offsets | None:
    """Match from the end of both. The first character must begin a word.

    Up to `may_skip` of the other characters may go unmatched; the fewest possible do.
    """
    # For each number of skips, the match so far that leaves most of the string.
    best: dict[int, tuple[int, Offsets]] = {0: (len(string), [])}
    for character in reversed(characters[1:]):
        extended: dict[int, tuple[int, Offsets]] = {}
        for skips, (end, offsets) in best.items():
            found = string.rfind(character, 0, end)
            for count, rest, offset in ((skips, found, found), (skips + 1, end, None)):
                if count <= may_skip and rest > extended.get(count, (0, []))[0]:
                    extended[count] = rest, [offset, *offsets]
        if not extended:
            return None
        best = extended
    for _, (end, offsets) in sorted(best.items()):
        first = string.rfind(characters[0], 0, end)
        while first >= 0 and not begins_word(string, first):
            first = string.rfind(characters[0], 0, first)
        if first >= 0:
            return [first, *offsets]
    return None


def forward(characters: str, string: str) -> Offsets | None:
    """Match from the start of both, taking the next word's initial wherever the rest still fits."""
    if not string.startswith(characters[0]):
        return None
    offsets: Offsets = [0]
    start = 1
    for index, character in enumerate(characters[1:], 2):
        found = string.find(character, start)
        if found < 0:
            return None
        initial = string.find(" ", start - 1) + 1
        if initial and string.startswith(character, initial):
            rest = iter(string[initial + 1 :])
            if all(later in rest for later in characters[index:]):
                found = initial
        offsets.append(found)
        start = found + 1
    return offsets


def begins_word(string: str, offset: int) -> bool:
    return offset == 0 or not (string[offset - 1].isalnum() or string[offset - 1] in "'’\xad")
