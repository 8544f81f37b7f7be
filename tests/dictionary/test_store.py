import os
import pickle
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrolex import AcrolexError, Extractor
from acrolex.dictionary import Dictionary, database, store
from acrolex.dictionary.context import context_of
from acrolex.records import Document

SCAN = "We used computed tomography (CT) on the chest."
SCANS = "Two Computed-Tomographies (CTs) were taken."
HEAD = "We used computed tomography (CT) on the head."
TOXIN = "The cholera toxin (CT) was purified."
PLAIN = "Nothing is defined here."


@pytest.fixture
def dictionary(tmp_path):
    with Dictionary(tmp_path / "odd ?#% name.db") as opened:
        yield opened


def counts(senses):
    return [(sense.long, sense.count) for sense in senses]


def test_spellings_fold_and_senses_come_by_frequency(dictionary):
    dictionary.index([TOXIN, SCANS, SCAN, f"{HEAD} {SCAN}"])
    assert counts(dictionary.lookup("CTs")) == [("computed tomography", 3), ("cholera toxin", 1)]
    assert [sense.short for sense in dictionary.lookup("Cholera Toxins")] == ["CT"]
    assert dictionary.lookup("' OR 1 --\ud800\0") == []


def test_a_text_counts_once_under_any_id(dictionary):
    dictionary.index([Document("a", SCAN), Document("b\ud800", f"{SCAN}\r\n"), SCAN])
    dictionary.index([SCAN])
    (sense,) = dictionary.senses("CT")
    assert (sense.count, sense.sources) == (1, ("a",))
    assert dictionary.contexts(sense, 5) == dictionary.sample_contexts(5) == [context_of(SCAN)]


def test_documents_that_share_an_id_all_count(dictionary):
    for _ in range(2):
        dictionary.index([Document("a", SCAN), Document("a", HEAD)])
        assert counts(dictionary.senses("CT")) == [("computed tomography", 2)]


def test_another_extractor_replaces_what_the_first_found(dictionary):
    dictionary.index([SCAN], extractor=Extractor(threshold=1))
    assert dictionary.senses("CT") == []
    dictionary.index([SCAN])
    assert counts(dictionary.senses("CT")) == [("computed tomography", 1)]


@given(
    st.lists(
        st.dictionaries(st.sampled_from("abc"), st.sampled_from([SCAN, SCANS, HEAD, TOXIN, PLAIN])),
        max_size=4,
    )
)
def test_any_history_of_edits_equals_indexing_its_result(tmp_path_factory, history):
    folder = tmp_path_factory.mktemp("history")
    with Dictionary(folder / "edited") as edited, Dictionary(folder / "fresh") as fresh:
        latest = {}
        for edits in history:
            edited.index(Document(*edit) for edit in edits.items())
            latest |= edits
        fresh.index(latest.values())
        assert counts(edited.all_senses()) == counts(fresh.all_senses())
        assert edited.sample_contexts(9) == fresh.sample_contexts(9)


def test_curated_senses_come_first_in_their_own_spelling(dictionary):
    dictionary.index([SCAN, HEAD, TOXIN])
    dictionary.add_glossary([("CT", "Cholera Toxin"), ("CT", "Central Time")])
    assert counts(dictionary.senses("CT")) == [
        ("Cholera Toxin", 1),
        ("Central Time", 0),
        ("computed tomography", 2),
    ]


def test_all_senses_crosses_pages(dictionary, monkeypatch):
    monkeypatch.setattr(store, "_PAGE_SENSES", 2)
    pairs = [(short, long) for short in ("AA", "BB", "CC") for long in ("x", "y", "z")]
    dictionary.add_glossary(reversed(pairs))
    assert [(sense.short, sense.long) for sense in dictionary.all_senses()] == pairs


def test_a_failure_keeps_the_texts_before_it(dictionary):
    with pytest.raises(TypeError, match="must be a str"):
        dictionary.index([SCAN, None])
    assert len(dictionary.senses("CT")) == 1


def test_threads_read_and_write_at_once_and_a_pickle_sees_it(dictionary):
    def add(number):
        dictionary.index([f"{SCAN} {number}"])
        return dictionary.senses("CT")[0].count

    with ThreadPoolExecutor(4) as pool:
        assert max(pool.map(add, range(8))) == 8
    assert pickle.loads(pickle.dumps(dictionary)).senses("CT")[0].count == 8


def test_a_finished_dictionary_is_one_plain_file(dictionary):
    dictionary.index([SCAN])
    assert dictionary.senses("CT")
    assert os.listdir(dictionary.path.parent) == [dictionary.path.name]


def test_a_missing_file_is_not_created_by_a_reader(tmp_path):
    with pytest.raises(AcrolexError, match="no such dictionary"):
        Dictionary(tmp_path / "none.db", create=False)
    assert os.listdir(tmp_path) == []


def test_a_held_write_lock_stops_writers_but_not_readers(dictionary, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    dictionary.index([SCAN])
    with closing(sqlite3.connect(dictionary.path, isolation_level=None)) as other:
        database.start_writing(other)
        other.execute("BEGIN EXCLUSIVE")
        other.execute("DELETE FROM senses")
        assert len(dictionary.senses("CT")) == 1
        with pytest.raises(AcrolexError, match="another program is writing"):
            dictionary.index([TOXIN])
