"""Labelled BioC XML: relations that join a ShortForm annotation to a LongForm annotation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lxml import etree

from acrolex.errors import AcrolexError
from acrolex.readers.gold import Corpus, without_stale_spans
from acrolex.readers.source import ReadOptions, Source
from acrolex.records import GoldPair, LabelledDocument, Span

Element = Any
_PARAGRAPH_BREAK = "\n\n"
_ROLES = ("shortform", "longform")


@dataclass(frozen=True, slots=True)
class _Stretch:
    """A passage or sentence: where the file says that it starts, and where it does in our text."""

    stated_start: int
    start: int


def read_labelled_bioc(source: Source, options: ReadOptions) -> Corpus:
    documents = []
    for element in _document_elements(source, options):
        where = f"{source.name}:{element.sourceline}"
        try:
            document = _to_document(element, where)
            if len(document.text) > options.max_bytes:
                raise options.too_large(where)
            documents.append(document)
        except AcrolexError as error:
            options.on_error(error)
    return Corpus(source.name, tuple(documents))


def _document_elements(source: Source, options: ReadOptions) -> Iterator[Element]:
    events = etree.iterparse(
        source.stream,
        tag="document",
        load_dtd=False,
        no_network=True,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        for _, element in events:
            yield element
            element.clear()
    except etree.XMLSyntaxError as error:
        cause = " ".join(str(error.msg).split())
        options.on_error(AcrolexError(f"{source.name}: broken XML ({cause}); export it again"))
        return
    if events.root.tag not in ("collection", "document"):
        raise AcrolexError(
            f"{source.name}: is <{events.root.tag}> XML, not a BioC <collection>; "
            "give BioC XML or labelled JSON Lines"
        )


def _to_document(element: Element, where: str) -> LabelledDocument:
    for entity in element.iter(etree.Entity):
        raise AcrolexError(f"{where}: the entity {entity.text} is not expanded; write it out")
    texts: list[str] = []
    stretches: dict[Element, _Stretch] = {}
    start = 0
    for part in element.iter("passage", "sentence"):
        if text := part.findtext("text"):
            stretches[part] = _Stretch(_number(part.findtext("offset", "0"), where), start)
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
        offset = _number(location.get("offset", ""), where)
        edges += [offset, offset + _number(location.get("length", ""), where)]
    if stretch is None or not edges:
        return None
    shift = stretch.start - stretch.stated_start
    return min(edges) + shift, max(edges) + shift


def _number(value: str, where: str) -> int:
    try:
        return int(value)
    except ValueError as error:
        raise AcrolexError(
            f"{where}: an offset or length is {value[:20]!r}; it must be a whole number"
        ) from error
