"""Telling formats apart; folders, gzip, tables and pages."""

import gzip
import random

import pytest

import acrolex
from acrolex.readers.documents import files_in
from acrolex.readers.formats import detect_format
from acrolex.readers.source import ReadOptions, open_source

TEXT = "Högt tryck, och body mass index (BMI)."


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.xml", '<?xml version="1.0"?>\n<!-- note -->\n<!DOCTYPE article>\n<article/>', "jats"),
        ("a.XML", "<PubmedArticleSet/>", "pubmed"),
        ("a.xml.gz", gzip.compress(b"<collection/>"), "bioc"),
        ("a.txt", "<!DOCTYPE html><p>x", "html"),
        ("a.txt", "123|t|A title\n", "pubtator"),
        ("a.json", '{\n "source": "x",\n "documents": []}', "bioc-json"),
        ("a", "% note\n\\documentclass{article}", "latex"),
        ("a.bin", "%PDF-1.4", "pdf"),
        ("a.MD", "<html> is a tag", "markdown"),
        ("a.txt", "<article> is a tag.", "text"),
        ("a.jsonl", '{"text": "x", "passages": []}', "jsonl"),
        ("a", "<3 plain words", "text"),
    ],
)
def test_content_and_name_tell_the_format(saved, name, content, expected):
    with open_source(saved(name, content)) as source:
        assert detect_format(source, ReadOptions()) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml", "<svg/>", "root is <svg>"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(50), "save it as .docx"),
        (
            "a.txt.gz",
            gzip.compress(random.Random(0).randbytes(4000).hex().encode())[:900],
            "cut short",
        ),
        ("big.txt.gz", gzip.compress(b"a " * 2_000_000), "limit"),
        ("a.csv", "title,remark\na,b\n", "--text-field"),
        ("a.csv", "abstract,body\na,b\n", "--text-field"),
        ("a.csv", 'id,text\n1,"open\n2,b\n', "close each quote"),
        ("a.tsv", 'id\ttext\n1\t"open\n2\ta 5" disk\n', "close each quote"),
        ("a.csv", "id,text\n1,a,b\n", "more cells"),
    ],
)
def test_what_cannot_be_read_says_why(saved, name, content, message):
    with pytest.raises(acrolex.AcrolexError, match=f"{name}.*{message}"):
        list(acrolex.read(saved(name, content), max_size=1))


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("a.csv", f'id,text\n7,"{TEXT}"\n'.encode("utf-8-sig"), 2),
        ("a.csv", f"Export;\r\n;\r\nPMID;Abstract\r\n7;{TEXT}\r\n;\r\n".encode("cp1252"), 4),
        ("a.csv", f"sep=|\nid|text\n7|{TEXT}".encode(), 3),
        ("a.TSV", f"text\tid\n{TEXT}\t7\n".encode("utf-16"), 2),
        ("a.jsonl.gz", gzip.compress(f'\n{{"pmid": 7, "abstract": "{TEXT}"}}'.encode()), 2),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(saved, name, content, line):
    (document,) = acrolex.read(saved(name, content))
    assert (document.id, document.text, document.place(5).line) == ("7", TEXT, line)


def test_fields_can_be_named(saved):
    (document,) = acrolex.read(
        saved("a.csv", "key,remark\nk,words\n"), text_field="remark", id_field="key"
    )
    assert (document.id, document.text) == ("k", "words")


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "a.txt", "a.txt.gz"])
def test_damage_raises_only_our_error(saved, name):
    whole = {"a.csv": f'id,text\n1,"{TEXT}"\n', "a.jsonl": f'{{"text": "{TEXT}"}}\n'}.get(
        name, f"{TEXT}\n\f" * 4
    ).encode()
    whole = gzip.compress(whole) if name.endswith(".gz") else whole
    chance = random.Random(0)
    outcomes = set()
    for _ in range(200):
        damaged = bytearray(whole[: chance.randint(len(whole) // 2, len(whole))])
        for _ in range(3):
            damaged[chance.randrange(len(damaged))] = chance.choice(b'\0\r\n\f",\xff{a')
        try:
            outcomes.add(type(list(acrolex.read(saved(name, bytes(damaged))))))
        except acrolex.AcrolexError as error:
            outcomes.add(name in str(error))
    assert outcomes <= {list, True}


def test_a_folder_is_read_in_a_stable_order(tmp_path):
    for name in ["b.txt", "a.md", "sub/c.txt", ".git/d.txt", "logo.png", "~$lock.docx"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("words")
    expected = [str(tmp_path / name) for name in ["a.md", "b.txt", "sub/c.txt"]]
    assert files_in(str(tmp_path)) == (expected, 2)
    assert [document.id for document in acrolex.read(tmp_path)] == expected


def test_a_definition_runs_on_past_a_running_head(saved):
    bodies = ["One.", "We log the sea surface", "temperature (SST) daily.", "Four."]
    text = "\f".join(f"\nField notes\n\n{body}\n\nPage {n}\n" for n, body in enumerate(bodies, 1))
    (document,) = acrolex.read(saved("a.txt", text))
    (pair,) = acrolex.extract(document)
    assert (pair.long, text[slice(*pair.short_span)]) == ("sea surface temperature", "SST")
    assert document.place(pair.short_span[0])[:3] == (3, 16, 14)


def test_a_reference_list_is_marked_up_to_the_appendix(saved):
    text = "Some prose here. " * 9 + "\n7. References\n[1] A paper.\nAppendix A\nMore."
    (document,) = acrolex.read(saved("a.txt", text))
    assert document.regions == ((text.index("7."), text.index("Appendix"), "references"),)
