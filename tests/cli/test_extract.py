import csv
import json
import os
import signal
import subprocess

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")
LINE = json.dumps({"id": "one", "text": "We used magnetic resonance imaging (MRI) twice."}) + "\n"


def test_the_default_is_a_table(acrolex):
    header, _, row = acrolex("extract scan.txt").stdout.splitlines()
    assert header.startswith("Short form")
    assert row.split()[:4] == ["MRI", "magnetic", "resonance", "imaging"]


def test_json_lines_on_standard_input_give_a_line_for_each_document(acrolex):
    output = acrolex("extract --format jsonl", stdin=LINE + '{"text": ""}').stdout
    first, second = map(json.loads, output.splitlines())
    assert 0.5 < first["pairs"][0].pop("score") <= 1
    pair = {"short": "MRI", "long": "magnetic resonance imaging"}
    where = {"short_span": [36, 39], "long_span": [8, 34], "line": 1}
    assert first == {"id": "one", "pairs": [{**pair, **where}]}
    assert second == {"id": "<stdin>:2", "pairs": []}


def test_finding_nothing_is_said_and_is_no_failure(acrolex):
    result = acrolex("extract -", stdin="Nothing here.")
    assert result.stdout == ""
    assert "No definitions" in result.stderr


def test_explain_shows_the_letters(acrolex):
    output = acrolex("extract scan.txt --explain").stdout
    assert "accepted  magnetic resonance imaging\n" in output
    assert " M        R         I\n" in output
    record = json.loads(acrolex("extract scan.txt --explain --format jsonl").stdout)
    assert record["candidates"][0]["matches"] == [[36, 8], [37, 17], [38, 27]]


def test_output_with_text_is_a_labelled_file(acrolex):
    acrolex("extract scan.txt --with-text -o found.jsonl")
    assert json.loads(acrolex("evaluate found.jsonl --format json").stdout)["pooled"]["f1"] == 1


@pytest.mark.parametrize(
    ("name", "output_format", "opening"),
    [
        ("out.CSV", "csv", "id,short,long,"),
        ("out.tsv", "tsv", "id\tshort\tlong\t"),
        ("out.bioc.xml", "bioc", "<?xml"),
        ("out.ab3p", "ab3p", "We used magnetic resonance imaging (MRI) twice.\n  MRI|magnetic"),
    ],
)
def test_the_extension_chooses_the_format(acrolex, folder, name, output_format, opening):
    acrolex(f"extract scan.txt -o {name}")
    written = (folder / name).read_text()
    assert written.startswith(opening)
    assert written == acrolex(f"extract scan.txt --format {output_format}").stdout


def test_the_format_option_outranks_the_extension(acrolex, folder):
    acrolex("extract scan.txt --format jsonl -o out.csv")
    assert json.loads((folder / "out.csv").read_text())["id"] == "scan.txt"


@pytest.mark.parametrize("output_format", ["csv", "bioc"])
def test_no_header_is_written_when_nothing_could_be_read(refused, output_format):
    assert "absent.txt" in refused(f"extract absent.txt --format {output_format}")


def test_bioc_output_is_a_labelled_file(acrolex, folder):
    text = "A <b> & \x1b\r\n\U0001f600\f We used magnetic\r\nresonance imaging (MRI) twice."
    (folder / "odd.jsonl").write_text(json.dumps({"text": text}) + "\n" + LINE)
    acrolex("extract odd.jsonl -o found.xml")
    scores = json.loads(acrolex("evaluate found.xml --format json").stdout)["pooled"]
    assert (scores["right"], scores["f1"]) == (2, 1)


def test_the_fields_to_read_can_be_named(acrolex):
    record = {"id": "no", "key": "yes", "text": "None.", "note": "The body mass index (BMI) rose."}
    arguments = "extract --text-field note --id-field key --format csv"
    (row,) = csv.DictReader(acrolex(arguments, stdin=json.dumps(record)).stdout.splitlines())
    assert (row["id"], row["short"]) == ("yes", "BMI")


def test_markup_counts_and_a_folder_can_hold_its_own_output(acrolex, folder):
    (folder / "site").mkdir()
    page = '<p>Of <abbr title="tungsten">W</abbr>.</p><pre>body mass index (BMI)</pre>'
    (folder / "site" / "a.html").write_text(page)
    acrolex("extract site -o site/found.csv")
    (row,) = csv.DictReader((folder / "site" / "found.csv").read_text().splitlines())
    assert (row["short"], row["long"]) == ("W", "tungsten")
    assert "a.html" in acrolex("extract site -o site/a.html", status=2).stderr
    assert (folder / "site" / "a.html").read_text() == page


def test_bad_inputs_are_named_and_the_others_are_done(acrolex, folder):
    (folder / "image.png").write_bytes(bytes(range(256)))
    (folder / "mixed.jsonl").write_text("{broken\n" + LINE)
    result = acrolex("extract absent.txt image.png mixed.jsonl scan.txt", status=2)
    named = [line.split(": ")[1] for line in result.stderr.splitlines()]
    assert named == ["absent.txt", "image.png", "mixed.jsonl:1"]
    assert result.stdout.count("MRI") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--model gold.jsonl", "gold.jsonl"),
        ("--model absent.json", "absent.json"),
        ("--method guess", "learned"),
        ("--threshold 7", "threshold"),
        ("--with-text", "--format jsonl"),
        ("--input-format guess", "jsonl"),
        ("--explain -o out.csv", "--format table"),
        ("--max-size 0.00001", "larger than"),
        ("-o absent/out.txt", "folder does not exist"),
        ("-o .", "is a folder"),
    ],
)
def test_a_bad_option_gets_one_line(refused, arguments, cause):
    assert cause in refused(f"extract scan.txt {arguments}")


def test_an_input_is_never_overwritten_under_any_name(refused, command, folder):
    before = (folder / "scan.txt").read_text()
    os.link("scan.txt", "linked.txt")
    assert "both an input" in refused("extract scan.txt -o linked.txt")
    with open("scan.txt") as stdin:
        assert subprocess.run([*command, "extract", "-o", "scan.txt"], stdin=stdin).returncode == 2
    with open("scan.txt", "a") as stdout:
        assert subprocess.run([*command, "extract", "scan.txt"], stdout=stdout).returncode == 2
    assert (folder / "scan.txt").read_text() == before


def test_earlier_output_survives_when_nothing_could_be_read(refused, folder):
    (folder / "out.txt").write_text("earlier")
    refused("extract absent.txt -o out.txt")
    assert (folder / "out.txt").read_text() == "earlier"


@posix_only
@pytest.mark.parametrize("documents", [1, 5000])
def test_a_closed_pipe_ends_quietly(command, folder, documents):
    (folder / "many.jsonl").write_text(LINE * documents)
    read_end, write_end = os.pipe()
    os.close(read_end)
    with open(write_end, "wb") as stdout:
        result = subprocess.run(
            [*command, "extract", "many.jsonl"], stdout=stdout, stderr=subprocess.PIPE
        )
    assert (result.returncode, result.stderr) == (141, b"")


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_quietly_and_leaves_no_half_file(command, folder, number):
    before = set(folder.iterdir())
    with subprocess.Popen(
        [*command, "extract", "-o", "out.jsonl"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        process.stdin.write(f"{LINE}broken\n".encode())
        process.stdin.flush()
        assert b"<stdin>:2" in process.stderr.readline()
        process.send_signal(number)
        assert process.wait() == 128 + number
        assert process.stderr.read() == b""
    assert set(folder.iterdir()) == before
