"""Create, recognise and open a dictionary's file, and explain what SQLite refuses."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from acrolex.dictionary.schema import APPLICATION_ID, SCHEMA, VERSION
from acrolex.errors import AcrolexError

WAIT_SECONDS = 30.0
_WRITER_CACHE_KIB = 128_000
_FOREIGN = "is not an acrolex dictionary; name one, or a new file for acrolex index to create"
_DAMAGED = "is damaged; restore a copy, or index into a new file"


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Turn SQLite's errors into ones that name the file and the fix."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        raise AcrolexError(f"{name}: {_advice(error)}") from error


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _advice(error: sqlite3.Error) -> str:
    match _code(error):
        case sqlite3.SQLITE_NOTADB:
            return _FOREIGN
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return "another program is writing to it; try again when that has finished"
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return f"the disk is full or failing ({error}); free some space and run this again"
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return f"{error}; check the permissions of the file and its folder"
        case _:
            return _DAMAGED


def create_if_absent(path: Path, name: str) -> None:
    """Put an empty dictionary in place in one step, so that no half-made one is ever seen."""
    if _has_content(path):
        return
    if not os.path.isdir(path.parent):
        raise AcrolexError(f"{name}: its folder does not exist; create the folder first")
    draft = path.with_name(f".acrolex-{os.urandom(8).hex()}.tmp")
    try:
        with closing(sqlite3.connect(draft)) as connection:
            connection.executescript(f"PRAGMA journal_mode = OFF; {SCHEMA}")
        if not _has_content(path):
            # The log of a deleted dictionary would be replayed into this one.
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
        try:
            os.link(draft, path)  # unlike a rename, this cannot replace another writer's file
        except OSError:
            if not _has_content(path):
                os.replace(draft, path)
    except OSError as error:
        raise AcrolexError(f"{name}: cannot be created ({error.strerror}); name another") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _has_content(path: Path) -> bool:
    return os.path.exists(path) and not (os.path.isfile(path) and os.path.getsize(path) == 0)


def connect(path: Path, name: str) -> sqlite3.Connection:
    """Open a file that is known to be ours. Nothing is created."""
    _recognise(path, name)
    # Readers ask for "rw" too, to recover after a crash. SQLite settles for less if it must.
    return sqlite3.connect(
        f"{path.as_uri()}?mode=rw",
        uri=True,
        timeout=WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def _recognise(path: Path, name: str) -> None:
    if not os.path.exists(path):
        raise AcrolexError(f"{name}: no such dictionary; build it with acrolex index")
    if not os.path.isfile(path):
        raise AcrolexError(f"{name}: {_FOREIGN}")
    # "immutable" keeps SQLite from recovering another program's database. Reading the header
    # with open() would not do: closing it drops the locks of this process's other connections.
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1&mode=ro", uri=True)) as header:
        # This waives the check of the file's length, which is short during a checkpoint.
        header.execute("PRAGMA writable_schema = ON")
        (application,) = header.execute("PRAGMA application_id").fetchone()
        (version,) = header.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID:
        raise AcrolexError(f"{name}: {_FOREIGN}")
    if version > VERSION:
        raise AcrolexError(f"{name}: was made by a newer acrolex; upgrade acrolex to use it")
    if version != VERSION:
        raise AcrolexError(f"{name}: {_DAMAGED}")


def check_intact(connection: sqlite3.Connection, name: str) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise AcrolexError(f"{name}: {_DAMAGED}")


def start_writing(connection: sqlite3.Connection) -> None:
    """Write through a log, so that readers are never kept waiting."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite's own timeout does not cover two writers that switch at once.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute(f"PRAGMA cache_size = -{_WRITER_CACHE_KIB}")
    connection.execute("PRAGMA wal_autocheckpoint = 16000")


def stop_writing(connection: sqlite3.Connection) -> None:
    """Leave one plain file, which can be copied, or read where nothing can be written."""
    # If others have it open or the disk is full, the log stays, and is just as valid.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA busy_timeout = 1000")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        connection.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def transaction(connection: sqlite3.Connection, *, write: bool = False) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield


def storable(text: str) -> str:
    """With escapes for lone surrogates, which SQLite cannot hold."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()
