"""Labels raw text with a model's own surest answers, and with what the texts say of each other."""

import random
from collections import Counter
from collections.abc import Sequence

from acrolex.engine.pipeline import Engine
from acrolex.training.labelling import Example, make_example
from acrolex.training.scoring import pair_key

SURE = 0.9
HOPELESS = 0.03
# A pair that this many documents surely define is believed wherever it stands in brackets.
WITNESSES = 2
# Nearly all hopeless sites teach the same, so only a sample is kept.
HOPELESS_SHARE = 0.3
# Bounds the time and memory of training, whatever the size of the collection.
MOST_EXAMPLES = 60_000


def label_raw(engine: Engine, texts: Sequence[str], seed: int) -> list[Example]:
    """Examples from the sites whose answer is clear. Doubtful sites teach nothing."""
    chance = random.Random(seed)
    sure = [
        {pair_key(pair.short, pair.long) for pair in engine.extract(text, SURE)} for text in texts
    ]
    witnesses = Counter(key for keys in sure for key in keys)
    examples: list[Example] = []
    for index in chance.sample(range(len(texts)), len(texts)):
        defined = {short for short, _ in sure[index]}
        for contest in engine.contests(texts[index]):
            keys = [pair_key(weighed.pair.short, weighed.pair.long) for weighed in contest]
            best = max(weighed.pair.score for weighed in contest)
            unbracketed = contest[0].unbracketed
            most = max(witnesses[key] for key in keys)
            if most >= WITNESSES and not unbracketed:
                right = [2 * witnesses[key] > most for key in keys]
            elif best >= SURE:
                right = [weighed.pair.score == best for weighed in contest]
            elif most == 0 and unbracketed and keys[0][0] in defined and best >= HOPELESS:
                # A hard negative: the document gives this short form another meaning.
                right = [False] * len(keys)
            elif most == 0 and best < HOPELESS and chance.random() < HOPELESS_SHARE:
                right = [False] * len(keys)
            else:
                continue
            examples.append(make_example(contest, right))
        if len(examples) >= MOST_EXAMPLES:
            break
    return examples[:MOST_EXAMPLES]
