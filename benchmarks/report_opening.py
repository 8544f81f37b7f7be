"""How soon the report of a 300-page document can be used."""

import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from acrolex.errors import AcrolexError
from benchmarks.tables import Cell, Table

PAGES = 300
ROUNDS = 5
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def measure() -> list[Table]:
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    if chromium is None:
        raise AcrolexError("chromium is not installed; Debian has it as the package chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        source, report = Path(folder, "long.txt"), Path(folder, "long.html")
        source.write_text(_long_text())
        subprocess.check_call([sys.executable, "-m", "acrolex", "report", source, "-o", report])
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        seconds = []
        for _ in range(ROUNDS):
            page = browser.new_page()
            start = time.perf_counter()
            page.goto(report.as_uri())
            page.focus("mark.short")
            page.wait_for_selector("#tip")
            page.evaluate(_PAINTED)
            seconds.append(time.perf_counter() - start)
            marks = page.locator("mark").count()
            page.close()
        browser.close()
    method = (
        f"{PAGES} generated pages of about 3,000 characters, with {marks:,} highlights, opened "
        f"{ROUNDS} times in headless Chromium. Usable means that a focused acronym shows its "
        "meaning."
    )
    rows: list[list[Cell]] = [["Until usable, s", median(seconds), max(seconds)]]
    return [Table("Opening a report", method, ["Measure", "Median", "Worst"], rows)]


def _long_text() -> str:
    """Each page defines three acronyms and uses thirty."""
    chance = random.Random(0)
    shorts, lines = [], []
    for _ in range(PAGES * 3):
        words = [chance.choice(ascii_lowercase) + end for end in ("antal", "eric", "olysis")]
        shorts.append("".join(word[0] for word in words).upper())
        lines.append(f"\nWe then measured the {' '.join(words)} ({shorts[-1]}) at each station.")
        lines += [
            f"As in the last survey, the {short} was higher near the shore than in the open "
            "water of the bay."
            for short in chance.choices(shorts, k=10)
        ]
    return "\n".join(lines)
