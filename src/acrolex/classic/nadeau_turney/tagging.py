"""Parts of speech from HanTa, whose English model uses the tags of the British National Corpus."""

import os
import threading
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import Any

from acrolex.errors import AcrolexError


class PartOfSpeech(Enum):
    """The classes that the method tells apart."""

    CONJUNCTION = auto()
    DETERMINER = auto()
    PARTICLE = auto()
    PREPOSITION = auto()
    PRONOUN = auto()
    VERB = auto()
    OTHER = auto()


_TAG_PREFIXES = {
    PartOfSpeech.CONJUNCTION: ("CJ",),
    PartOfSpeech.DETERMINER: ("AT", "DT", "DPS"),
    PartOfSpeech.PARTICLE: ("AVP", "TO", "XX"),
    PartOfSpeech.PREPOSITION: ("PR",),
    PartOfSpeech.PRONOUN: ("PN", "EX"),
    PartOfSpeech.VERB: ("V",),
}
# HanTa's time grows with the square of a word's length, and the ending tells it most.
_LONGEST_WORD = 16
# HanTa makes no promise about threads.
_LOCK = threading.Lock()


@cache
def load_tagger() -> Any:
    """HanTa's English tagger."""
    try:
        from HanTa import HanoverTagger
    except ImportError:
        raise AcrolexError(
            "the nadeau-turney method needs the HanTa tagger; "
            "install it with: pip install 'acrolex[train]'"
        ) from None
    # The model is a pickle, so a file of that name in the working folder must never be read.
    folder = os.path.dirname(os.path.abspath(HanoverTagger.__file__))
    return HanoverTagger.HanoverTagger(os.path.join(folder, "morphmodel_en.pgz"))


def tag(tokens: Sequence[str]) -> list[PartOfSpeech]:
    """The part of speech of each token of a sentence."""
    with _LOCK:
        tags = load_tagger().tag_sent([token[-_LONGEST_WORD:] for token in tokens], taglevel=0)
    return [_part_of_speech(each) for each in tags]


@cache
def _part_of_speech(name: str) -> PartOfSpeech:
    matching = (part for part, prefixes in _TAG_PREFIXES.items() if name.startswith(prefixes))
    return next(matching, PartOfSpeech.OTHER)
