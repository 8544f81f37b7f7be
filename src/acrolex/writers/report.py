"""The report: one web page that holds its style, its script and its data."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from acrolex.records import Document
from acrolex.usage.mentions import Usage
from acrolex.writers.escaping import json_line, printable
from acrolex.writers.report_data import report_data


def report_page(analysed: Sequence[tuple[Document, Usage]]) -> str:
    style, script = _template("report.css"), _template("report.js")
    title = analysed[0][0].id if len(analysed) == 1 else f"{len(analysed):,} documents"
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    return environment.from_string(_template("report.html")).render(
        title=printable(title),
        style=style,
        script=script,
        style_digest=_digest(style),
        script_digest=_digest(script),
        # With no "<" in it, nothing in a document can end the element that holds the data.
        data=json_line(report_data(analysed)).replace("<", "\\u003c"),
    )


def _template(name: str) -> str:
    return (files("acrolex.writers") / "templates" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    """How a content security policy names the one script or style that it allows."""
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
