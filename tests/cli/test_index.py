import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from acrolex.dictionary import Dictionary

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
INDEX = "index corpus.jsonl --jobs 1 --dictionary"
# The real command, in small batches, which signals itself at the nth SQL statement with a prefix.
SIGNALLED = """
import os, sqlite3, sys
from acrolex.cli import main
from acrolex.dictionary import indexing

number, prefix, left = int(sys.argv.pop(1)), sys.argv.pop(1), int(sys.argv.pop(1))
indexing.BATCH_DOCUMENTS = 50

class Watched(sqlite3.Connection):
    def execute(self, statement, *values):
        global left
        if statement.startswith(prefix):
            left -= 1
            if left == 0:
                os.kill(os.getpid(), number)
        return super().execute(statement, *values)

connect = sqlite3.connect
sqlite3.connect = lambda *given, **named: connect(*given, **named, factory=Watched)
main()
"""


def write_corpus(documents=200, edition=0):
    longs = ["computed tomography", "cholera toxin", "cognitive therapy"]
    with open("corpus.jsonl", "w") as file:
        for number in range(documents):
            text = f"Trial {number} of series {edition} used {longs[(number + edition) % 3]} (CT)."
            print(json.dumps({"id": f"d{number}", "text": text}), file=file)


def contents(path):
    with Dictionary(path, create=False) as dictionary:
        return [
            (sense, dictionary.sources(sense), dictionary.contexts(sense, 10**6))
            for sense in dictionary.all_senses()
        ]


def counts(path="d.db"):
    return {sense.long: sense.count for sense, _, _ in contents(path)}


def signalled(command_line, number, prefix, nth):
    given = [str(int(number)), prefix, str(nth), *command_line.split()]
    return subprocess.Popen([sys.executable, "-c", SIGNALLED, *given], stderr=subprocess.PIPE)


def test_a_document_counts_once_and_a_change_replaces_it(acrolex, folder):
    assert "1 new document," in acrolex("index scan.txt --dictionary d.db").stderr
    shutil.copy("scan.txt", "copy.txt")
    assert "2 already known" in acrolex("index ./scan.txt copy.txt --dictionary d.db").stderr
    assert counts() == {"magnetic resonance imaging": 1}
    for name in ("scan.txt", "copy.txt"):
        Path(name).write_text("The body mass index (BMI) rose.")
    assert "2 changed" in acrolex("index ./copy.txt scan.txt --dictionary d.db").stderr
    assert counts() == {"body mass index": 1}


def test_equal_ids_in_other_files_or_pipes_replace_nothing(acrolex):
    for name, long in (("a", "cholera toxin"), ("b", "cognitive therapy")):
        Path(f"{name}.jsonl").write_text(json.dumps({"id": 1, "text": f"We used {long} (CT)."}))
        acrolex(f"index {name}.jsonl --dictionary d.db")
        acrolex("index --dictionary d.db", stdin=f"They used {long} (CT).")
    assert counts() == {"cholera toxin": 2, "cognitive therapy": 2}


def test_a_corrected_glossary_replaces_its_entries(acrolex):
    for long in ("Mental Resaerch Institute", "Mental Research Institute"):
        Path("own.csv").write_text(f"short,long\nMRI,{long}\n")
        acrolex("index scan.txt --glossary own.csv --dictionary d.db")
    assert list(counts()) == ["Mental Research Institute", "magnetic resonance imaging"]


def test_two_jobs_give_what_one_gives(acrolex):
    write_corpus()
    acrolex(f"{INDEX} one.db")
    acrolex("index corpus.jsonl --jobs 2 --dictionary two.db")
    assert contents("one.db") == contents("two.db") != []


def test_a_bad_document_loses_no_other(acrolex):
    write_corpus(3)
    Path("corpus.jsonl").write_text(
        "{broken\n".join(Path("corpus.jsonl").read_text().splitlines(True))
    )
    result = acrolex("index none.txt corpus.jsonl --dictionary d.db", status=2)
    assert "none.txt" in result.stderr
    assert "corpus.jsonl:2" in result.stderr
    assert sum(counts().values()) == 3


@posix_only
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
@pytest.mark.parametrize(
    ("prefix", "nth"),
    [
        ("PRAGMA synchronous", 1),
        ("INSERT INTO spellings", 130),
        ("DELETE FROM texts", 70),
        ("PRAGMA journal_mode = DELETE", 1),
    ],
)
def test_running_again_after_a_stop_gives_an_unbroken_result(acrolex, stop, prefix, nth):
    write_corpus(100)
    acrolex(f"{INDEX} d.db")
    shutil.copy("d.db", "unbroken.db")
    write_corpus(200, edition=1)
    acrolex(f"{INDEX} unbroken.db")

    with signalled(f"{INDEX} d.db", getattr(signal, stop), prefix, nth) as process:
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == {"SIGKILL": -9, "SIGINT": 130}[stop]
    assert sum(counts().values()) in (100, 200)
    acrolex(f"{INDEX} d.db")
    assert contents("d.db") == contents("unbroken.db")


@posix_only
def test_the_log_of_a_deleted_dictionary_is_not_replayed(acrolex):
    write_corpus()
    with signalled(f"{INDEX} d.db", signal.SIGKILL, "INSERT INTO spellings", 130) as process:
        process.communicate()
    assert os.path.getsize("d.db-wal")
    os.remove("d.db")
    acrolex("index scan.txt --dictionary d.db")
    assert counts() == {"magnetic resonance imaging": 1}


@posix_only
@pytest.mark.parametrize("share", [0.01, 0.3, 0.7, 0.99])
def test_running_again_after_a_full_disk_gives_an_unbroken_result(acrolex, command, share):
    import resource

    write_corpus(4500)
    acrolex(f"{INDEX} unbroken.db")
    limit = int(share * os.path.getsize("unbroken.db"))
    result = subprocess.run(
        [*command, *INDEX.split(), "d.db"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 2
    (message,) = result.stderr.splitlines()
    assert "d.db: the disk is full" in message
    assert not list(Path().glob(".acrolex*"))
    if os.path.exists("d.db"):
        assert sum(counts().values()) in (0, 2000, 4000)
    acrolex(f"{INDEX} d.db")
    assert contents("d.db") == contents("unbroken.db")


@posix_only
def test_a_reader_sees_whole_batches_in_the_middle_of_a_write():
    write_corpus()
    with signalled(f"{INDEX} d.db", signal.SIGSTOP, "INSERT INTO spellings", 130) as writer:
        try:
            os.waitpid(writer.pid, os.WUNTRACED)
            assert sum(counts().values()) == 100
        finally:
            writer.send_signal(signal.SIGCONT)
        writer.communicate()
    assert writer.returncode == 0
    assert sum(counts().values()) == 200


def test_writers_that_start_together_take_turns(command):
    write_corpus(4500)
    writers = [subprocess.Popen([*command, *INDEX.split(), "d.db"]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert sum(counts().values()) == 4500


def spoil(path, kind):
    data = path.read_bytes()
    if kind == "text":
        path.write_text("My notes.")
    elif kind == "truncated":
        path.write_bytes(data[: len(data) // 2])
    elif kind == "overwritten":
        path.write_bytes(data[:-4096] + b"\xff" * 4096)
    elif kind == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 2")
    else:  # another program's database, with a log that opening it would fold in
        with closing(sqlite3.connect("other.db")) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE senses (id);")
            shutil.copy("other.db", path)
            shutil.copy("other.db-wal", f"{path}-wal")


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("text", "not an acrolex dictionary"),
        ("foreign", "not an acrolex dictionary"),
        ("truncated", "damaged"),
        ("overwritten", "damaged"),
        ("newer", "newer acrolex"),
    ],
)
def test_an_unusable_file_is_refused_and_left_untouched(refused, folder, kind, cause):
    Dictionary("d.db").close()
    spoil(folder / "d.db", kind)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert cause in refused("index scan.txt --dictionary d.db")
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_folder_or_a_missing_one_is_refused(refused):
    assert "not an acrolex dictionary" in refused("index scan.txt --dictionary .")
    assert "folder does not exist" in refused("index scan.txt --dictionary none/d.db")
