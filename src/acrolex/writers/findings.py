"""The findings of `acrolex check`, as lines for an editor or as JSON Lines."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from acrolex.records import Place
from acrolex.usage.checks import Finding
from acrolex.writers.escaping import json_line, printable
from acrolex.writers.places import place_words


def finding_lines(
    findings: Sequence[Finding], paths: Mapping[int, str], *, as_json: bool
) -> Iterator[str]:
    """A line for each finding. `paths` gives the file of each document, by its `id()`."""
    for key, group in groupby(findings, key=lambda finding: id(finding.document)):
        of_document = list(group)
        places = of_document[0].document.places([finding.span[0] for finding in of_document])
        for finding, place in zip(of_document, places, strict=True):
            yield (_json if as_json else _text)(finding, paths[key], place)


def _text(finding: Finding, path: str, place: Place) -> str:
    where = place.file or path
    if place.line is not None:
        where += f":{place.line}:{place.column or 1}"
    elif words := place_words(place._replace(file=None)):
        where += f":{words}"
    record = "" if finding.document.id == path else f" (in {finding.document.id})"
    return printable(f"{where}: {finding.rule} {finding.message}{record}")


def _json(finding: Finding, path: str, place: Place) -> str:
    record: dict[str, object] = {"path": place.file or path}
    if finding.document.id != path:
        record["id"] = finding.document.id
    if place.line is not None:
        record |= {"line": place.line, "column": place.column or 1}
    counts = {"page": place.page, "paragraph": place.paragraph}
    record |= {unit: count for unit, count in counts.items() if count is not None}
    return json_line(
        record | {"rule": finding.rule, "short": finding.short, "message": finding.message}
    )
