"""Write documents and glossaries into a dictionary, so that doing it again changes nothing."""

import os
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from acrolex.dictionary.database import storable, transaction
from acrolex.dictionary.mining import Mined, definition_of

BATCH_DOCUMENTS = 2000


@dataclass(slots=True)
class Tally:
    """How many documents were new, replaced an earlier version, or were known already."""

    new: int = 0
    changed: int = 0
    known: int = 0


class Writer:
    """One run of indexing. Between transactions it trusts nothing, so writers can take turns."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._run = connection.execute
        self.tally = Tally()
        # A table, not a set, so that memory does not grow with the corpus.
        self._run(
            "CREATE TEMP TABLE seen (file, slot, times, PRIMARY KEY (file, slot)) WITHOUT ROWID"
        )

    def add_documents(self, documents: Iterable[tuple[str | None, Mined]]) -> None:
        """Add each document, given with the file that it came from, if any."""
        remaining = iter(documents)
        while True:
            batch: list[tuple[str | None, Mined]] = []
            try:
                batch.extend(islice(remaining, BATCH_DOCUMENTS))
            finally:  # what came before a failure is kept
                self._add_batch(batch)
            if len(batch) < BATCH_DOCUMENTS:
                return

    def add_glossary(self, pairs: Iterable[tuple[str, str]], file: str | None = None) -> None:
        """Add curated senses, in place of those that the same file gave before."""
        definitions = [definition_of(short, long) for short, long in pairs]
        with transaction(self._connection, write=True):
            file_id = self._file_id(file)
            earlier = []
            if file is not None:
                earlier = self._run(
                    "SELECT sense FROM curated WHERE file = ?", (file_id,)
                ).fetchall()
                self._run("DELETE FROM curated WHERE file = ?", (file_id,))
            for key, short, long in reversed(definitions):  # the first spelling wins
                row = (self._sense_id(key), file_id, short, long)
                self._run("INSERT OR REPLACE INTO curated VALUES (?, ?, ?, ?)", row)
            for (sense,) in earlier:
                self._drop_if_unused(sense)

    def _add_batch(self, batch: list[tuple[str | None, Mined]]) -> None:
        if not batch:
            return
        with transaction(self._connection, write=True):
            files = {
                file: (self._file_id(file), _is_stream(file))
                for file in dict.fromkeys(file for file, _ in batch)
            }
            for file, mined in batch:
                file_id, is_stream = files[file]
                if is_stream or not mined.name:
                    # Nothing says that such a text is a new version of another.
                    slot = f"={mined.digest.hex()}"
                else:
                    slot = self._slot(file_id, _name_within(file, mined.name))
                self._add(file_id, slot, mined)

    def _slot(self, file_id: int, name: str) -> str:
        """Number the documents of a file that share a name, so that none replaces another."""
        times = self._value("SELECT times FROM seen WHERE file = ? AND slot = ?", file_id, name)
        times = (times or 0) + 1
        self._run("INSERT OR REPLACE INTO seen VALUES (?, ?, ?)", (file_id, name, times))
        return f"{times}:{name}"

    def _add(self, file_id: int, slot: str, mined: Mined) -> None:
        text, is_new, was_revised = self._store_text(mined)
        before = self._value("SELECT text FROM places WHERE file = ? AND slot = ?", file_id, slot)
        if before is None:
            name = mined.name or f"text-{mined.digest[:6].hex()}"
            self._run("INSERT INTO places VALUES (?, ?, ?, ?)", (file_id, slot, name, text))
        elif before != text:
            self._run(
                "UPDATE places SET text = ? WHERE file = ? AND slot = ?", (text, file_id, slot)
            )
            if self._value("SELECT 1 FROM places WHERE text = ?", before) is None:
                self._remove_definitions(before)
                self._run("DELETE FROM texts WHERE id = ?", (before,))
        if was_revised or before not in (None, text):
            self.tally.changed += 1
        elif is_new:
            self.tally.new += 1
        else:
            self.tally.known += 1

    def _store_text(self, mined: Mined) -> tuple[Any, bool, bool]:
        """The text's id, whether it is new, and whether it had other definitions before."""
        text, findings = self._run(
            "SELECT id, findings FROM texts WHERE digest = ?", (mined.digest,)
        ).fetchone() or (None, None)
        if findings == mined.findings:
            return text, False, False
        if text is not None:
            self._remove_definitions(text)
        text = self._run(
            "INSERT OR REPLACE INTO texts VALUES (?, ?, ?, ?)",
            (text, mined.digest, mined.findings, mined.context),
        ).lastrowid
        draw = int.from_bytes(mined.digest[:4], signed=True)
        for key, short, long in mined.definitions:
            spelling = (self._sense_id(key), short, long)
            self._run("INSERT INTO definitions VALUES (?, ?, ?, ?, ?)", (text, *spelling, draw))
            self._run(
                "INSERT INTO spellings VALUES (?, ?, ?, 1) "
                "ON CONFLICT (sense, short, long) DO UPDATE SET count = count + 1",
                spelling,
            )
        return text, findings is None, findings is not None

    def _remove_definitions(self, text: int) -> None:
        spellings = self._run(
            "SELECT sense, short, long FROM definitions WHERE text = ?", (text,)
        ).fetchall()
        self._run("DELETE FROM definitions WHERE text = ?", (text,))
        where = "WHERE sense = ? AND short = ? AND long = ?"
        for spelling in spellings:
            self._run(f"UPDATE spellings SET count = count - 1 {where}", spelling)
            self._run(f"DELETE FROM spellings {where} AND count = 0", spelling)
            self._drop_if_unused(spelling[0])

    def _drop_if_unused(self, sense: int) -> None:
        self._run(
            "DELETE FROM senses WHERE id = ? "
            "AND NOT EXISTS (SELECT 1 FROM spellings WHERE sense = senses.id) "
            "AND NOT EXISTS (SELECT 1 FROM curated WHERE sense = senses.id)",
            (sense,),
        )

    def _sense_id(self, key: tuple[str, str]) -> Any:
        known = self._value("SELECT id FROM senses WHERE short_key = ? AND long_key = ?", *key)
        return known or self._run("INSERT INTO senses VALUES (NULL, ?, ?)", key).lastrowid

    def _file_id(self, file: str | None) -> Any:
        path = b"" if file is None or _is_stream(file) else os.fsencode(os.path.realpath(file))
        known = self._value("SELECT id FROM files WHERE path = ?", path)
        return known or self._run("INSERT INTO files VALUES (NULL, ?)", (path,)).lastrowid

    def _value(self, query: str, *values: object) -> Any:
        row = self._run(query, values).fetchone()
        return row and row[0]


def _is_stream(file: str | None) -> bool:
    return file is not None and (file == "-" or not os.path.isfile(file))


def _name_within(file: str | None, name: str) -> str:
    """Without the path in an id such as "a.jsonl:3", since one file has many paths."""
    if file is not None:
        path = storable(file)
        if name == path or name.startswith((f"{path}:", f"{path}#")):
            return name[len(path) :]
    return name
