"""Keeps the profiles of recently used senses until their dictionary's file changes."""

import os
import threading
from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from acrolex.dictionary.context import count_terms
from acrolex.dictionary.profiles import Background, Profile
from acrolex.dictionary.sense import Sense
from acrolex.dictionary.store import Dictionary

MAX_CONTEXTS = 100
SAMPLE_SIZE = 2000
_MAX_CACHED_TERMS = 400_000  # about 60 MB


class ProfileCache:
    """What has been computed from one state of one file."""

    def __init__(self) -> None:
        self._background: Background | None = None
        self._profiles: OrderedDict[tuple[tuple[str, str], int], Profile] = OrderedDict()
        self._terms = 0
        self._lock = threading.Lock()

    def background(self, dictionary: Dictionary) -> Background:
        if self._background is None:
            self._background = Background(dictionary.sample_contexts(SAMPLE_SIZE))
        return self._background

    def profile(self, dictionary: Dictionary, sense: Sense) -> Profile:
        key = sense.key, sense.count
        with self._lock:
            if key in self._profiles:
                self._profiles.move_to_end(key)
                return self._profiles[key]
        contexts = dictionary.contexts(sense, MAX_CONTEXTS)
        profile = self.background(dictionary).profile(contexts, count_terms(sense.short))
        with self._lock:
            if key not in self._profiles:
                self._profiles[key] = profile
                self._terms += _size(profile)
            while self._terms > _MAX_CACHED_TERMS:
                self._terms -= _size(self._profiles.popitem(last=False)[1])
        return profile


def cache_for(dictionary: Dictionary) -> ProfileCache:
    """The same for every `Dictionary` on one unchanged file, since workers open it anew."""
    path = dictionary.path
    return _cache(path, _stamp(str(path)), _stamp(f"{path}-wal"), os.getpid())


@lru_cache(maxsize=2)
def _cache(path: Path, *state: object) -> ProfileCache:
    return ProfileCache()


def _stamp(path: str) -> tuple[int, int, int] | None:
    with suppress(OSError):
        status = os.stat(path)
        if status.st_size:
            return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def _size(profile: Profile) -> int:
    return len(profile.centroid) + 10
