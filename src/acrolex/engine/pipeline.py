"""Runs the steps over a text, and is the only place where Python calls into them."""

from collections.abc import Sequence
from typing import NamedTuple

import cython
from cython.cimports.acrolex.engine.candidates import gather_candidates, is_tied
from cython.cimports.acrolex.engine.characters import code_at, view
from cython.cimports.acrolex.engine.evidence import gather_evidence
from cython.cimports.acrolex.engine.features import describe_candidate
from cython.cimports.acrolex.engine.lexicon import learn_lexicon
from cython.cimports.acrolex.engine.pipeline import PyObject_GC_UnTrack
from cython.cimports.acrolex.engine.scan import next_sites, start_scan
from cython.cimports.acrolex.engine.score import Network, score_contest
from cython.cimports.acrolex.engine.selection import Finding, Findings, select_winner
from cython.cimports.acrolex.engine.site_features import describe_site
from cython.cimports.acrolex.engine.structs import (
    Contest,
    Features,
    Knowledge,
    Scan,
    Span,
    Text,
)
from cython.cimports.acrolex.engine.vocabulary import learn_languages
from cython.cimports.cpython.object import PyObject_GenericSetAttr
from cython.cimports.libc.stdlib import free

from acrolex import records
from acrolex.engine import catalogue
from acrolex.engine.cleaning import clean
from acrolex.languages import Language
from acrolex.records import Pair

# How far from a split word to look for its usual spelling.
SPELLING_REACH = 3000


class Weighed(NamedTuple):
    """A candidate with its matched offsets and its features, packed as in `Features`."""

    pair: Pair
    unbracketed: bool
    matches: tuple[tuple[int, int], ...]
    rows: bytes
    words: bytes


@cython.cfunc
def _has_layout(text: cython.pointer[Text], span: Span) -> cython.bint:
    previous: cython.uint = 0
    for at in range(span.start, span.end):
        code = code_at(text, at)
        if not 32 <= code < 127 or code == previous == 32:
            return True
        previous = code
    return False


@cython.cfunc
def _untracked(value: object) -> object:
    """It can be in no cycle, and the collector's passes over many pairs cost more than linearly."""
    PyObject_GC_UnTrack(cython.cast(cython.p_void, value))
    return value


@cython.cfunc
def _make_pair(text: str, finding: Finding) -> object:
    buffer = view(text)
    short_span, long_span, score = finding.short_form, finding.long_form, finding.score
    short = text[short_span.start : short_span.end]
    if finding.hole.end:
        start, end = (
            text[long_span.start : finding.hole.start],
            text[finding.hole.end : long_span.end],
        )
        long = start + end if end.startswith("-") else f"{start.rstrip('-')} {end}"
    else:
        long = text[long_span.start : long_span.end]
    if _has_layout(cython.address(buffer), short_span):
        short = clean(short)
    if _has_layout(cython.address(buffer), long_span):
        nearby = text[max(0, long_span.start - SPELLING_REACH) : long_span.end + SPELLING_REACH]
        long = clean(long, short, nearby)
    # A frozen dataclass's own __init__ would take as long as finding the pair.
    pair = object.__new__(Pair)
    PyObject_GenericSetAttr(pair, "short", short)
    PyObject_GenericSetAttr(pair, "long", long)
    PyObject_GenericSetAttr(pair, "short_span", _untracked((short_span.start, short_span.end)))
    PyObject_GenericSetAttr(pair, "long_span", _untracked((long_span.start, long_span.end)))
    PyObject_GenericSetAttr(pair, "score", cython.cast(cython.int, score * 10_000 + 0.5) / 10_000.0)
    return _untracked(pair)


@cython.cfunc
def _packed_rows(features: cython.pointer[Features]) -> bytes:
    return cython.cast(cython.p_char, features.rows)[: 2 * features.count]


@cython.cfunc
def _packed_words(features: cython.pointer[Features]) -> bytes:
    return cython.cast(cython.p_char, features.words)[: 4 * features.word_count]


@cython.cfunc
def _report(text: str, contest: cython.pointer[Contest], rank: cython.int) -> object:
    candidate = cython.address(contest.candidates[rank])
    form = cython.address(contest.short_form)
    matches = [
        (
            form.span.start + form.offsets[unit],
            contest.window.origin + contest.window.offsets[candidate.cells[unit]],
        )
        for unit in range(form.count)
        if candidate.cells[unit] >= 0
    ]
    shared, own = cython.address(contest.features), cython.address(candidate.features)
    return Weighed(
        _make_pair(text, Finding(form.span, candidate.span, contest.site.hole, candidate.score)),
        is_tied(contest.site),
        tuple(matches),
        _packed_rows(shared) + _packed_rows(own),
        _packed_words(shared) + _packed_words(own),
    )


@cython.final
@cython.cclass
class Engine:
    """Languages, a lexicon and a network's weights. It never changes, so threads may share it."""

    knowledge: Knowledge
    network: Network
    weights: tuple[bytes, bytes, bytes]  # this and `tables` own what the structs point to
    tables: tuple[object, object]

    def __init__(
        self,
        languages: Sequence[Language],
        lexicon: Sequence[tuple[str, str]],
        rows: bytes,
        words: bytes,
        output: bytes,
    ) -> None:
        """The weights are native 16-bit integers, in the order of the catalogue."""
        sizes = (
            len(catalogue.FEATURES) * catalogue.VALUE_COUNT * catalogue.HIDDEN_UNITS,
            len(catalogue.WORD_FEATURES) * catalogue.SLOT_COUNT,
            catalogue.HIDDEN_UNITS,
        )
        self.weights = (rows, words, output)
        if [len(weights) for weights in self.weights] != [2 * size for size in sizes]:
            raise ValueError("the weights do not fit the engine's features")
        self.network.rows = cython.cast(cython.p_short, cython.cast(cython.p_char, rows))
        self.network.words = cython.cast(cython.p_short, cython.cast(cython.p_char, words))
        self.network.output = cython.cast(cython.p_short, cython.cast(cython.p_char, output))
        self.network.unit = 1.0 / catalogue.WEIGHT_SCALE
        knowledge = cython.address(self.knowledge)
        self.tables = (learn_languages(knowledge, languages), learn_lexicon(knowledge, lexicon))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _weigh(
        self, scan: cython.pointer[Scan], index: cython.int, contest: cython.pointer[Contest]
    ) -> cython.bint:
        if not gather_candidates(scan, cython.address(scan.sites[index]), contest):
            return False
        gather_evidence(scan.text, contest)
        describe_site(scan, contest)
        for rank in range(contest.count):
            describe_candidate(contest, rank)
        score_contest(cython.address(self.network), contest)
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _find(
        self,
        text: cython.pointer[Text],
        threshold: cython.double,
        findings: cython.pointer[Findings],
    ) -> cython.bint:
        scan = cython.declare(Scan)
        contest = cython.declare(Contest)
        start_scan(cython.address(scan), text, cython.address(self.knowledge))
        while next_sites(cython.address(scan)):
            for index in range(scan.count):
                weighed = self._weigh(cython.address(scan), index, cython.address(contest))
                if weighed and not select_winner(cython.address(contest), threshold, findings):
                    return False
        return True

    def extract(self, text: str, threshold: cython.double) -> list[Pair]:
        """The pairs that score at least `threshold`, in the order of their short forms."""
        buffer = view(text)
        findings = Findings(cython.NULL, 0, 0)
        try:
            with cython.nogil:
                finished = self._find(cython.address(buffer), threshold, cython.address(findings))
            if not finished:
                raise MemoryError
            return [_make_pair(text, finding) for finding in findings.items[: findings.count]]
        finally:
            free(findings.items)

    def explain(self, text: str, threshold: cython.double) -> list[records.Candidate]:
        """Every candidate, and whether `extract` accepts it."""
        accepted = set(self.extract(text, threshold))
        return [
            records.Candidate(weighed.pair, weighed.matches, weighed.pair in accepted)
            for contest in self.contests(text)
            for weighed in contest
        ]

    def contests(self, text: str) -> list[list[Weighed]]:
        """Every site's candidates, exactly as `extract` weighs them."""
        buffer = view(text)
        scan = cython.declare(Scan)
        contest = cython.declare(Contest)
        contests = []
        start_scan(cython.address(scan), cython.address(buffer), cython.address(self.knowledge))
        while next_sites(cython.address(scan)):
            for index in range(scan.count):
                if self._weigh(cython.address(scan), index, cython.address(contest)):
                    contests.append(
                        [
                            _report(text, cython.address(contest), rank)
                            for rank in range(contest.count)
                        ]
                    )
        return contests
