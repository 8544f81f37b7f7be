"""`Dictionary`: the senses of a collection's acronyms, and the questions that it answers."""

import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from acrolex.dictionary import database
from acrolex.dictionary.database import explained, storable, transaction
from acrolex.dictionary.sense import Sense
from acrolex.errors import AcrolexError
from acrolex.records import Document
from acrolex.usage.folding import long_key, short_key

if TYPE_CHECKING:
    from acrolex.dictionary.indexing import Writer
    from acrolex.extractor import Extractor

FIRST_SOURCES = 3
_PAGE_SENSES = 1000
_SENSE_ID = "(SELECT id FROM senses WHERE short_key = ? AND long_key = ?)"
_SOURCES = """
    SELECT (SELECT name FROM places WHERE text = definitions.text ORDER BY rowid LIMIT 1)
    FROM definitions WHERE sense = {} ORDER BY text LIMIT ?
"""


class Dictionary:
    """The acronyms of a collection, in one SQLite file. It can be shared between threads.

    A missing file is created, unless `create` is false. A pickled copy opens the same path.
    """

    def __init__(self, path: str | os.PathLike[str], *, create: bool = True) -> None:
        self._name = os.fspath(path)
        self._path = Path(os.path.realpath(path))
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._process = os.getpid()
        self._known_intact = False
        if create:
            with explained(self._name):
                database.create_if_absent(self._path, self._name)
        try:
            self._column("SELECT id FROM senses LIMIT 1")
        except AcrolexError:
            self.close()
            raise

    @property
    def path(self) -> Path:
        return self._path

    def index(
        self, texts: Iterable[str | Document], *, extractor: "Extractor | None" = None
    ) -> None:
        """Add what the texts define. A text counts once, however often it is given.

        A document replaces the one that an earlier call gave under the same id.
        """
        from acrolex.dictionary.mining import mine
        from acrolex.extractor import Extractor

        if isinstance(texts, str | bytes | Document):
            raise TypeError("index takes an iterable of texts; put a single one in a list")
        extractor = extractor or Extractor()
        documents = (each if isinstance(each, Document) else Document("", each) for each in texts)
        with writing(self) as writer:
            writer.add_documents((None, mine(extractor, each)) for each in documents)

    def add_glossary(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Add (short, long) pairs as curated senses, which come before mined ones."""
        entries = list(pairs)
        for entry in entries:
            is_pair = isinstance(entry, tuple | list) and len(entry) == 2
            if not (is_pair and all(isinstance(form, str) for form in entry)):
                raise TypeError(f"a glossary takes (short, long) pairs of str, not {entry!r}")
            if not all(form.strip() for form in entry):
                raise AcrolexError(f"the glossary entry {entry!r} lacks a form; give it both")
        with writing(self) as writer:
            writer.add_glossary((short.strip(), long.strip()) for short, long in entries)

    def lookup(self, term: str, *, context: str | None = None) -> list[Sense]:
        """The senses of a short form, or else of a long form; ranked for `context` if given."""
        senses = self.senses(term) or self.shorts_for(term)
        if context is None or not senses:
            return senses
        from acrolex.dictionary.choosing import rank

        return rank(self, senses, context)

    def senses(self, short: str) -> list[Sense]:
        """What the short form stands for: curated senses first, then the most frequent."""
        return sorted(self._senses("short_key = ?", short_key(storable(short.strip()))), key=_order)

    def shorts_for(self, long: str) -> list[Sense]:
        """The senses with that long form, in the same order."""
        return sorted(self._senses("long_key = ?", long_key(storable(long))), key=_order)

    def all_senses(self) -> Iterator[Sense]:
        """Every sense, lazily: by short form, and then as `senses` orders them."""
        # A page at a time, so that a slow consumer holds no lock.
        last = ""
        while keys := self._column(
            "SELECT short_key FROM senses WHERE short_key > ? ORDER BY short_key LIMIT ?",
            last,
            _PAGE_SENSES,
        ):
            page = self._senses("short_key > ? AND short_key <= ?", last, keys[-1])
            yield from sorted(page, key=lambda sense: (sense.key[0], _order(sense)))
            last = keys[-1]

    def sources(self, sense: Sense, limit: int | None = None) -> list[str]:
        """The ids of the documents that define the sense, in the order of indexing."""
        most = -1 if limit is None else limit
        return self._column(_SOURCES.format(_SENSE_ID), *sense.key, most)

    def contexts(self, sense: Sense, limit: int) -> list[bytes]:
        """The contexts of a repeatable sample of the documents that define the sense."""
        return self._column(
            "SELECT context FROM definitions JOIN texts ON texts.id = text "
            f"WHERE sense = {_SENSE_ID} ORDER BY draw, text LIMIT ?",
            *sense.key,
            limit,
        )

    def sample_contexts(self, limit: int) -> list[bytes]:
        """The contexts of a repeatable sample of the documents that define anything."""
        return self._column(
            "SELECT context FROM texts WHERE context IS NOT NULL ORDER BY digest LIMIT ?", limit
        )

    def export(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Write every sense as "csv", "jsonl", "synonyms" or "table"; by default, by extension."""
        from acrolex.dictionary.export import export_file

        if os.path.exists(path) and self._path.exists() and self._path.samefile(path):
            raise AcrolexError(f"{path}: is the dictionary itself; export to another file")
        export_file(self.all_senses(), path, format)

    def close(self) -> None:
        """Let go of the file. Using the dictionary again opens it again."""
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        if getattr(self, "_connection", None) is not None:
            self.close()

    def __repr__(self) -> str:
        return f"Dictionary({self._name!r})"

    def __getstate__(self) -> str:
        return str(self._path)

    def __setstate__(self, path: str) -> None:
        Dictionary.__init__(self, path, create=False)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if self._process != os.getpid():  # neither a lock nor a connection survives a fork
            self._lock, self._connection, self._process = threading.RLock(), None, os.getpid()
        with self._lock, explained(self._name):
            if self._connection is None:
                self._connection = database.connect(self._path, self._name)
            with transaction(self._connection):
                yield self._connection

    def _column(self, query: str, *values: object) -> list[Any]:
        with self._reading() as connection:
            return [value for (value,) in connection.execute(query, values)]

    def _senses(self, condition: str, *values: str) -> list[Sense]:
        with self._reading() as connection:
            rows = connection.execute(
                "SELECT id, short_key, long_key, curated.short, curated.long, min(file) "
                f"FROM senses LEFT JOIN curated ON sense = id WHERE {condition} "
                "GROUP BY long_key, short_key",
                values,
            ).fetchall()
            return [_sense(connection, row[0], row[1:3], row[3], row[4]) for row in rows]


def _sense(
    connection: sqlite3.Connection,
    sense_id: int,
    key: tuple[str, str],
    curated_short: str | None,
    curated_long: str,
) -> Sense:
    # Among equally frequent spellings, a singular and a lower-case one are preferred.
    spellings = connection.execute(
        "SELECT short, long, count FROM spellings WHERE sense = ? "
        "ORDER BY count DESC, length(short), long DESC, short",
        (sense_id,),
    ).fetchall()
    sources = connection.execute(_SOURCES.format("?"), (sense_id, FIRST_SOURCES))
    short, long = spellings[0][:2] if curated_short is None else (curated_short, curated_long)
    count = sum(spelling[2] for spelling in spellings)
    names = tuple(name for (name,) in sources)
    return Sense(short, long, count, curated_short is not None, names, key=key)


def _order(sense: Sense) -> tuple[bool, int, tuple[str, str]]:
    return not sense.curated, -sense.count, sense.key


@contextmanager
def writing(dictionary: Dictionary) -> Iterator["Writer"]:
    """A writer with its own connection, so that other threads can go on reading."""
    from acrolex.dictionary.indexing import Writer

    name = dictionary._name
    with explained(name), closing(database.connect(dictionary.path, name)) as connection:
        if not dictionary._known_intact:
            database.check_intact(connection, name)
            dictionary._known_intact = True
        database.start_writing(connection)
        try:
            yield Writer(connection)
        finally:
            dictionary.close()
            database.stop_writing(connection)
