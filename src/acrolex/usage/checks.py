"""The rules of `acrolex check`: faults in how a text defines and uses its acronyms."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from acrolex.errors import AcrolexError
from acrolex.markup import Stretches, regions_of
from acrolex.records import Document, Mention, Pair, Span
from acrolex.usage.check_layout import credits_of, is_list_entry, standalone_parts
from acrolex.usage.check_lookalikes import (
    asks_for_definition,
    is_symbol_or_misreading,
    settles_meaning,
    stems,
)
from acrolex.usage.folding import long_key, short_key

if TYPE_CHECKING:
    from acrolex.usage.mentions import Usage

RULES = ("undefined", "used-before-defined", "conflicting", "redefined", "unused")
# A doubtful second meaning is more often a misreading than a conflict.
_SURE = 0.7
_MOST_INITIALS = 3


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault. `span` is where the acronym stands in the text of `document`."""

    rule: str
    short: str
    message: str
    document: Document
    span: Span


@dataclass(frozen=True, slots=True)
class _Definition:
    chapter: int
    pair: Pair
    listed: bool
    standalone: bool

    @property
    def at(self) -> tuple[int, Span]:
        return self.chapter, self.pair.short_span


@dataclass(frozen=True, slots=True)
class _Use:
    chapter: int
    mention: Mention

    @property
    def at(self) -> tuple[int, Span]:
        return self.chapter, self.mention.span


@dataclass(slots=True)
class _Acronym:
    definitions: list[_Definition] = field(default_factory=list)
    used: bool = False
    explained: bool = False  # by something less than a definition
    first_in_prose: _Use | None = None


_Fault = tuple[str, str, str, tuple[int, Span]]  # rule, short form, message and place


def needs_no_definition(short: str) -> bool:
    """Whether readers know the acronym anyway, as they do USA and PDF."""
    return short_key(short) in _well_known()


def check_rule_names(names: Iterable[str]) -> None:
    for name in names:
        if name not in RULES:
            raise AcrolexError(f"there is no rule {name!r}; use one of {', '.join(RULES)}")


def check(
    documents_with_usage: Sequence[tuple[Document, "Usage"]],
    *,
    allow: Collection[str] = (),
    ignore: Collection[str] = (),
) -> list[Finding]:
    """The faults in text order, once for each rule and acronym.

    Several documents are the chapters of one. Nothing is reported of the acronyms in `allow`, nor
    by the rules in `ignore`.
    """
    check_rule_names(ignore)
    allowed = {short_key(short) for short in allow}
    documents = [document for document, _ in documents_with_usage]
    faults = [
        fault
        for key, acronym in _acronyms(documents_with_usage).items()
        if key not in allowed
        for fault in (*_faults_of_use(acronym), *_faults_of_definition(acronym))
    ]
    return [
        Finding(rule, short, message, documents[chapter], span)
        for rule, short, message, (chapter, span) in sorted(faults, key=lambda fault: fault[3])
        if rule not in ignore
    ]


@cache
def _well_known() -> frozenset[str]:
    lines = files("acrolex.usage").joinpath("well-known.txt").read_text("utf-8").splitlines()
    return frozenset(short_key(word) for line in lines for word in line.partition("#")[0].split())


def _acronyms(chapters: Sequence[tuple[Document, "Usage"]]) -> dict[str, _Acronym]:
    acronyms: dict[str, _Acronym] = defaultdict(_Acronym)
    for chapter, (document, usage) in enumerate(chapters):
        for definition in _definitions(chapter, document, usage.pairs):
            acronyms[short_key(definition.pair.short)].definitions.append(definition)
    for chapter, (document, usage) in enumerate(chapters):
        skipped = regions_of(document, ("code", "references"))
        headings = regions_of(document, ("heading",))
        credited = credits_of(document)
        own_short_forms = Stretches(pair.short_span for pair in usage.pairs)
        for mention in usage.mentions:
            start = mention.span[0]
            if start in skipped:
                continue
            acronym = acronyms[short_key(mention.short)]
            if start in own_short_forms:
                acronym.explained |= acronym.first_in_prose is None
                continue
            acronym.used = True
            if acronym.first_in_prose or start in headings:
                continue
            is_defined = bool(acronym.definitions)
            if not is_defined and start in credited and len(mention.short) <= _MOST_INITIALS:
                continue
            if settles_meaning(document.text, mention, defined=is_defined):
                acronym.explained = True
            elif asks_for_definition(document.text, mention, defined=is_defined):
                acronym.first_in_prose = _Use(chapter, mention)
    defined = [each.pair.short for acronym in acronyms.values() for each in acronym.definitions]
    for key, stem in stems(defined).items():
        if stem in acronyms and not acronyms[stem].definitions:
            acronyms[stem].explained = True
            acronyms[key].used |= acronyms[stem].used
    return acronyms


def _definitions(chapter: int, document: Document, pairs: list[Pair]) -> Iterator[_Definition]:
    references = regions_of(document, ("references",))
    standalone = standalone_parts(document)
    stated = set(document.stated)
    for pair in pairs:
        start = pair.short_span[0]
        listed = pair in stated or is_list_entry(document.text, pair)
        if is_symbol_or_misreading(pair) and pair not in stated:
            continue
        if listed or start not in references:
            yield _Definition(chapter, pair, listed, start in standalone)


def _faults_of_use(acronym: _Acronym) -> Iterator[_Fault]:
    use = acronym.first_in_prose
    if use is None or acronym.explained or needs_no_definition(use.mention.short):
        return
    short, long = use.mention.short, use.mention.long
    if not acronym.definitions:
        if use.mention.origin == "defined":
            return
        hint = f'; it may stand for "{long}"' if long else ""
        yield "undefined", short, f"{short} is never defined{hint}", use.at
    elif use.at < acronym.definitions[0].at:
        first = next((each for each in acronym.definitions if not each.listed), None)
        if first is not None:
            message = f'{short} is used before it is defined as "{first.pair.long}"'
            yield "used-before-defined", short, message, use.at


def _faults_of_definition(acronym: _Acronym) -> Iterator[_Fault]:
    if not acronym.definitions:
        return
    first = acronym.definitions[0].pair
    for other in acronym.definitions[1:]:
        if other.pair.score >= _SURE and not _same_meaning(first.long, other.pair.long):
            short = other.pair.short
            message = f'{short} is defined as "{other.pair.long}", but earlier as "{first.long}"'
            yield "conflicting", short, message, other.at
            break

    in_prose = [each for each in acronym.definitions if not each.listed]
    in_body = [each for each in in_prose if not each.standalone]
    meanings = set()
    for each in in_body:
        if (meaning := long_key(each.pair.long)) in meanings:
            short = each.pair.short
            yield "redefined", short, f'{short} is defined again as "{each.pair.long}"', each.at
            break
        meanings.add(meaning)

    if in_prose and not acronym.used:
        pair = in_prose[0].pair
        message = f'{pair.short} is defined as "{pair.long}" but never used'
        yield "unused", pair.short, message, in_prose[0].at


def _same_meaning(one: str, other: str) -> bool:
    """A qualifier more or less, as in "US Food and ...", is no second meaning."""
    one, other = long_key(one), long_key(other)
    return one in other or other in one
