"""`acrolex report`, and its page in a real browser."""

import json

import pytest

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Each of the first three characters is two units to JavaScript.
TEXT = (
    "🙂𝛼🙂 We used magnetic resonance imaging (MRI) and a virtual private network (VPN).\r\n"
    "🙂 The adult body mass index (BMI) rose. The MRI was slow, and so was the QZX.\r\n"
    "By that we mean the queue for samples. The VPN failed.\n"
)
SELECT = """([start, end]) => {
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let at = 0, node; (node = walker.nextNode()); at += node.length) {
    if (at <= start && start < at + node.length) range.setStart(node, start - at);
    if (at < end && end <= at + node.length) range.setEnd(node, end - at);
  }
  getSelection().removeAllRanges();
  getSelection().addRange(range);
}"""


@pytest.fixture(scope="module")
def browser(chromium):
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        yield browser
        browser.close()


@pytest.fixture
def opened(browser, acrolex, folder):
    """Open the report of some texts. It must raise no error and ask for no other file."""
    page = browser.new_page()
    complaints, requests = [], []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("request", lambda request: requests.append(request.url))
    address = (folder / "report.html").as_uri()

    def open_report(*texts, width=1200):
        records = [{"id": f"<i>{number}", "text": text} for number, text in enumerate(texts)]
        (folder / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
        acrolex("report in.jsonl -o report.html")
        page.set_viewport_size({"width": width, "height": 700})
        page.goto(address)
        return page

    yield open_report
    page.close()
    assert complaints == []
    assert requests == [address]


def take(page, side, words, text=TEXT):
    start = text.index(words)
    units = [len(text[:offset].encode("utf-16-le")) // 2 for offset in (start, start + len(words))]
    page.evaluate(SELECT, units)
    page.click(f"#take-{side}")


def downloaded(page, folder):
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(folder / "labels.jsonl")
    return [json.loads(line) for line in (folder / "labels.jsonl").read_bytes().splitlines()]


def test_corrections_are_downloaded_and_trained_on(opened, folder, acrolex):
    page = opened(TEXT)
    page.click("mark.short:text-is('VPN')")
    page.click("#reject")
    page.click("mark.short:text-is('BMI')")
    take(page, "long", " adult body mass index ")
    page.click("#save")
    take(page, "short", "QZX")
    take(page, "long", "queue for samples")
    page.click("#save")
    assert page.locator("mark.unknown").all_text_contents() == ["VPN"]

    (record,) = downloaded(page, folder)
    assert record["text"] == TEXT
    expected = [
        ("MRI", "magnetic resonance imaging"),
        ("BMI", "adult body mass index"),
        ("QZX", "queue for samples"),
    ]
    assert [(pair["short"], pair["long"]) for pair in record["pairs"]] == expected
    assert [
        (TEXT[slice(*pair["short_span"])], TEXT[slice(*pair["long_span"])])
        for pair in record["pairs"]
    ] == expected
    assert "1 document with 3 gold pairs" in acrolex("train labels.jsonl -o model.json").stderr
    assert "MRI" in acrolex("extract scan.txt --model model.json").stdout


def test_a_pair_is_rejected_and_restored_by_keyboard(opened, folder):
    page = opened(TEXT)
    page.focus("mark.short:text-is('MRI')")
    for count in (2, 3):
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        assert page.inner_text("#summary").startswith(f"{count} definitions")
    assert len(downloaded(page, folder)[0]["pairs"]) == 3


def test_a_form_is_corrected_with_the_mouse(opened):
    page = opened(TEXT)
    page.click("mark.short:text-is('BMI')")
    page.dblclick("mark.long:has-text('body')", position={"x": 10, "y": 8})
    page.click("#take-long")
    page.click("#save")
    assert page.inner_text("#tip") == "BMI: body"


def test_overlapping_forms_cannot_be_saved(opened):
    page = opened(TEXT)
    take(page, "short", "queue")
    take(page, "long", "queue for samples")
    assert page.is_disabled("#save")
    assert "overlap" in page.inner_text("#hint")


def test_the_meaning_shows_on_hover_and_on_focus(opened):
    page = opened(TEXT)
    page.hover("mark.use:text-is('MRI')")
    assert page.inner_text("#tip") == "MRI: magnetic resonance imaging"
    page.focus("mark.short:text-is('MRI')")
    page.keyboard.press("Tab")
    assert page.is_visible("#tip")
    assert page.inner_text("#tip") == "VPN: virtual private network"


@pytest.mark.parametrize("width", [1200, 360])
def test_the_glossary_and_the_findings_jump_to_their_places(opened, width):
    page = opened(TEXT + "Nothing happened that day.\n" * 900 + "One more MRI.", width=width)
    page.click("nav :text('Glossary')")
    page.fill("#search", "RESON")
    assert page.locator("details:visible b").all_text_contents() == ["MRI"]
    page.click("details:visible summary")
    page.click("details button:last-child")
    page.wait_for_selector("#tip")
    assert page.evaluate("document.querySelector('main').scrollTop") > 10_000
    assert 0 < page.locator("mark:focus").bounding_box()["y"] < 700
    page.click("nav :text('Findings')")
    page.click("#findings button:has-text('QZX')")
    assert page.text_content("mark:focus") == "QZX"
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_markup_shows_as_text_and_every_document_comes_back(opened, folder):
    texts = ["</script><!-- <b>bold</b> &amp; {{ title }} \0\u2028 " + TEXT, "No acronyms."]
    page = opened(*texts)
    assert page.locator("article").all_text_contents() == texts
    assert page.locator("h2").all_text_contents() == ["<i>0", "<i>1"]
    assert page.locator("main b, main i").count() == 0
    records = downloaded(page, folder)
    assert [record["text"] for record in records] == texts
    assert [len(record["pairs"]) for record in records] == [3, 0]


def test_the_input_is_never_the_output(refused):
    assert "both an input and the output" in refused("report scan.txt -o scan.txt")


def test_an_unreadable_input_leaves_an_earlier_report(refused, folder):
    (folder / "report.html").write_text("earlier")
    assert "missing.txt" in refused("report missing.txt -o report.html")
    assert (folder / "report.html").read_text() == "earlier"
