"""Labelled BioC XML: relations that join a ShortForm annotation to a LongForm annotation."""

from dataclasses import dataclass

from acrolex.errors import AcrolexError
from acrolex.readers.bioc import BIOC, whole_number
from acrolex.readers.gold import Corpus, without_stale_spans
from acrolex.readers.safe_xml import Element, read_elements
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import GoldPair, LabelledDocument, Span

_PARAGRAPH_BREAK = "\n\n"
_ROLES = ("shortform", "longform")


@dataclass(frozen=True, slots=True)
class _Stretch:
    """A passage or sentence: where the file says that it starts, and where it does in our text."""

    stated_start: int
    start: int


def read_labelled_bioc(source: Source, options: ReadOptions) -> Corpus:
    return Corpus(source.name, tuple(read_elements(source, options, BIOC, _to_document)))


def _to_document(element: Element, where: str) -> LabelledDocument:
    texts: list[str] = []
    stretches: dict[Element, _Stretch] = {}
    start = 0
    for part in element.iter("passage", "sentence"):
        if text := part.findtext("text"):
            stretches[part] = _Stretch(whole_number(part.findtext("offset", "0"), where), start)
            texts.append(text)
            start += len(text) + len(_PARAGRAPH_BREAK)
    text = _PARAGRAPH_BREAK.join(texts)

    # Some files number their annotations afresh in each passage.
    annotations = {}
    for annotation in element.iter("annotation"):
        annotations[annotation.getparent(), annotation.get("id")] = annotation
        annotations[None, annotation.get("id")] = annotation

    pairs = []
    for relation in element.iter("relation"):
        nodes = {node.get("role", "").lower(): node.get("refid") for node in relation.iter("node")}
        if not any(role in nodes for role in _ROLES):
            continue
        short, long = (
            annotations.get((relation.getparent(), name), annotations.get((None, name)))
            for name in map(nodes.get, _ROLES)
        )
        pairs.append(_to_pair(short, long, text, stretches, where))
    return LabelledDocument((element.findtext("id") or "").strip() or where, text, tuple(pairs))


def _to_pair(
    short: Element, long: Element, text: str, stretches: dict[Element, _Stretch], where: str
) -> GoldPair:
    forms = ["" if each is None else each.findtext("text", "").strip() for each in (short, long)]
    if not all(forms):
        raise AcrolexError(
            f"{where}: a relation lacks its ShortForm or LongForm annotation, or that "
            "annotation's <text>; check the relation's refid attributes"
        )
    pair = GoldPair(
        forms[0], forms[1], _span(short, stretches, where), _span(long, stretches, where)
    )
    discontinuous = any(len(each.findall("location")) > 1 for each in (short, long))
    return without_stale_spans(pair, text, discontinuous=discontinuous)


def _span(annotation: Element, stretches: dict[Element, _Stretch], where: str) -> Span | None:
    """Return the one span that covers all of the annotation's locations."""
    stretch = stretches.get(annotation.getparent())
    edges = []
    for location in annotation.iter("location"):
        offset = whole_number(location.get("offset", ""), where)
        edges += [offset, offset + whole_number(location.get("length", ""), where)]
    if stretch is None or not edges:
        return None
    shift = stretch.start - stretch.stated_start
    return min(edges) + shift, max(edges) + shift
