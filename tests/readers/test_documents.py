import gzip
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acrolex.errors import AcrolexError
from acrolex.readers.documents import read_documents
from acrolex.readers.source import ReadOptions
from acrolex.records import Document

SWEDISH = "Hälso- och sjukvårdslagen (HSL) gäller.\r\nÖvrigt står här.\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def read(path, **options):
    errors = []
    documents = read_documents(path, ReadOptions(on_error=errors.append, **options))
    return [document.text for document in documents], [str(error) for error in errors]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_text_is_the_same_in_any_ordinary_encoding(saved, encoding):
    path = saved("a.txt", SWEDISH.encode(encoding))
    assert list(read_documents(path)) == [Document(str(path), SWEDISH)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_json_lines_are_the_same_however_they_are_saved(saved, encoding, line_end):
    line = json.dumps({"text": SWEDISH}, ensure_ascii=False)
    assert read(saved("a", (line + line_end + line).encode(encoding))) == ([SWEDISH] * 2, [])


@pytest.mark.parametrize("prose", ["", "Some English words stand around it. " * 40])
def test_other_scripts_are_read_with_their_encoding_named(saved, prose):
    text = prose + "Всемирная организация здравоохранения (ВОЗ)"
    assert read(saved("a.txt", text.encode("cp1251")), encoding="cp1251") == ([text], [])


def test_a_code_page_of_another_script_is_detected(saved):
    text = "Всемирная организация здравоохранения (ВОЗ) сообщила о новых случаях болезни. " * 5
    assert read(saved("a.txt", text.encode("cp1251"))) == ([text], [])


def test_one_bad_byte_does_not_garble_utf8(saved):
    assert read(saved("a.txt", SWEDISH.encode() + b"\xc3")) == ([SWEDISH + "\ufffd"], [])


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl"])
@pytest.mark.parametrize(("encoding", "cause"), [("ascii", "not valid"), ("elvish", "unknown")])
def test_a_wrong_encoding_is_an_error(saved, name, encoding, cause):
    with pytest.raises(AcrolexError, match=cause):
        read(saved(name, SWEDISH), encoding=encoding)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7\n1 0 obj", "PDF"),
        (gzip.compress(b"text", mtime=0)[:-9], "gzip"),
        (random.Random(0).randbytes(3000), "binary"),
        (bytes(100), "binary"),
        (b'[{"text": "a"}]', "not JSON Lines"),
        (b'{\n  "text": "a"\n}', "not JSON Lines"),
    ],
    ids=["pdf", "gzip", "noise", "zeros", "array", "indented"],
)
def test_what_is_not_text_is_refused_by_name(saved, content, cause):
    with pytest.raises(AcrolexError, match=rf"a\.json: .*{cause}"):
        read(saved("a.json", content))


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(AcrolexError, match="absent: no such file"):
        read(tmp_path / "absent")
    with pytest.raises(AcrolexError, match=tmp_path.name):
        read(tmp_path)


def test_a_stray_nul_is_still_text(saved):
    assert read(saved("a.txt", "one\0two")) == (["one\0two"], [])


def test_the_format_can_be_forced(saved):
    path = saved("a.jsonl", '{"text": "a"}')
    assert next(read_documents(path, input_format="text")).text == '{"text": "a"}'


def test_ids_are_strings_and_default_to_the_line(saved):
    path = saved("a.jsonl", '{"id": 0, "text": "a"}\n\n{"text": "b"}\n')
    assert [document.id for document in read_documents(path)] == ["0", f"{path}:3"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "cut', "not valid JSON"),
        ('{"text": 3}', '"text" is a number'),
        ('{"remark": "a"}', "it has: remark"),
        ('{"id": [], "text": "a"}', '"id" is a list'),
        ("null", "the line is null"),
        pytest.param("[" * 100_000, "nests too deeply", id="deep"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_read(saved, line, cause):
    texts, (error,) = read(saved("a.jsonl", f'{{"text": "a"}}\n{line}\n{{"text": "b"}}'))
    assert texts == ["a", "b"]
    assert "a.jsonl:2: " in error
    assert cause in error


def test_a_flood_of_bad_lines_is_counted(saved):
    _, errors = read(saved("a.jsonl", "x\n" * 100))
    assert len(errors) == 21
    assert errors[-1].endswith("skipped: 80")


def test_the_size_limit_is_for_a_document_not_a_collection(saved):
    assert read(saved("a.txt", "x" * 1000), max_megabytes=0.001) == (["x" * 1000], [])
    with pytest.raises(AcrolexError, match="--max-size"):
        read(saved("a.txt", "x" * 1001), max_megabytes=0.001)
    lines = [json.dumps({"text": text}) for text in ("a" * 900, "b" * 50_000, "c" * 900)]
    texts, (error,) = read(saved("a.jsonl", "\n".join(lines)), max_megabytes=0.001)
    assert texts == ["a" * 900, "c" * 900]
    assert "a.jsonl:2: larger than" in error


@given(texts=st.lists(st.text()), ensure_ascii=st.booleans())
def test_any_text_survives_json_lines(saved, texts, ensure_ascii):
    lines = [json.dumps({"text": text}, ensure_ascii=ensure_ascii) for text in texts]
    assert read(saved("a.jsonl", "\n".join(lines))) == (texts, [])


@given(content=st.binary(), name=st.sampled_from(["a.txt", "a.jsonl"]))
def test_any_bytes_are_read_or_refused_by_name(saved, content, name):
    try:
        _, errors = read(saved(name, content))
    except AcrolexError as error:
        errors = [str(error)]
    assert all(name in error for error in errors)
