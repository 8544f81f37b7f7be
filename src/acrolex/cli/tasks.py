"""What the commands do with each document. Workers import this, so it loads no command line."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from acrolex.extractor import Extractor, explain
from acrolex.records import Document, Pair
from acrolex.writers.ab3p import ab3p_lines
from acrolex.writers.delimited import pair_lines
from acrolex.writers.explanation import explanation_lines
from acrolex.writers.jsonl import document_line

if TYPE_CHECKING:
    from acrolex.usage.checks import Finding
    from acrolex.usage.expansion_source import Original
    from acrolex.usage.mentions import Usage

Analyse = Callable[[Document], "Usage"]


class Expanded(NamedTuple):
    """`left` counts the uses that could not be replaced. `included` are the files it draws on."""

    id: str
    text: str
    included: set[str]
    original: "Original | None" = None
    left: int = 0


def with_pairs(extractor: Extractor, document: Document) -> tuple[Document, list[Pair]]:
    return document, extractor.extract(document)


def as_jsonl(extractor: Extractor, with_text: bool, explained: bool, document: Document) -> str:
    return document_line(
        document,
        extractor.extract(document),
        with_text=with_text,
        candidates=explain(extractor, document) if explained else None,
    )


def as_rows(extractor: Extractor, separator: str, document: Document) -> list[str]:
    """Without the header."""
    pairs = extractor.extract(document)
    return list(islice(pair_lines([(document, pairs)], separator), 1, None)) if pairs else []


def as_ab3p(extractor: Extractor, document: Document) -> list[str]:
    return list(ab3p_lines([with_pairs(extractor, document)]))


def as_explanation(extractor: Extractor, compete: bool, document: Document) -> list[str]:
    candidates = explain(extractor, document)
    return list(explanation_lines(document, candidates, extractor.threshold, compete=compete))


def with_usage(analyse: Analyse, document: Document) -> tuple[Document, "Usage"]:
    return document, analyse(document)


def findings_in(
    analyse: Analyse, allow: Sequence[str], ignore: Sequence[str], document: Document
) -> list["Finding"]:
    from acrolex.usage.checks import check

    return check([with_usage(analyse, document)], allow=allow, ignore=ignore)


def included_files(document: Document) -> set[str]:
    return {place.file for _, place in document.anchors if place.file}


def as_mentions(
    analyse: Analyse, document: Document, original: "Original | None" = None
) -> Expanded:
    from acrolex.writers.mentions import mentions_line

    line = mentions_line(document, analyse(document).mentions)
    return Expanded(document.id, line, included_files(document))


def spelled_out(
    analyse: Analyse,
    document: Document,
    original: "Original | None" = None,
    *,
    first_only: bool,
    keep_short: bool,
    phrases: bool,
) -> Expanded:
    from acrolex.usage.expansion import edited, edits_for, expansions
    from acrolex.usage.expansion_markup import in_source

    found = list(expansions(document, analyse(document), first_only=first_only, phrases=phrases))
    held = found
    if original and original.format != "text":
        held = in_source(document, original.text, original.format, found)
    edits = (edit for each in held for edit in edits_for(each, keep_short=keep_short))
    text = edited(original.text if original else document.text, edits)
    return Expanded(document.id, text, included_files(document), original, len(found) - len(held))
