"""JATS, PubMed, BioC and PubTator, and the XML parsing that they share."""

import gzip
import json
import random

import pytest

import acrolex
from acrolex.errors import AcrolexError
from acrolex.readers.bioc import read_bioc_json, read_bioc_xml
from acrolex.readers.jats import read_jats
from acrolex.readers.pubmed import read_pubmed
from acrolex.readers.pubtator import read_pubtator
from acrolex.readers.source import ReadOptions, open_source
from acrolex.records import Place

JATS = """<!DOCTYPE article SYSTEM "absent.dtd"><article xmlns:m="urn:m"><front><article-meta>
<volume>9</volume><title-group><article-title>Title</article-title></title-group></article-meta>
</front><body><p>The <italic>heart</italic>
 rate [<xref ref-type="bibr">1</xref>, <xref ref-type="bibr">2</xref>]<fn><p>Note</p></fn> (HR) of
<abbrev>K<def><p>potassium</p></def></abbrev> &alpha;<m:math> <m:mi>x</m:mi> </m:math></p>
<table><tr><td><p>a</p></td><td>b</td></tr></table><code>f(x)</code></body><back>
<def-list><title>Abbreviations</title><def-item><term>bp</term><def><p>base pairs.</p></def>
</def-item></def-list><def-list><def-item><term>Cat</term><def><p>an animal</p></def></def-item>
</def-list><ref-list><ref><article-title>Cited</article-title></ref></ref-list></back></article>"""
ARTICLE = """<PubmedArticle><MedlineCitation><PMID>7</PMID><Article><ArticleTitle>Title
</ArticleTitle><Abstract><AbstractText Label="AIM">The <i>heart</i> rate (HR) på</AbstractText>
</Abstract></Article><CommentsCorrections><PMID>8</PMID></CommentsCorrections></MedlineCitation>
</PubmedArticle>"""
PUBMED = f"<PubmedArticleSet>{ARTICLE}</PubmedArticleSet>"
BIOC_XML = """<collection><document><id>7</id><passage><infon key="type">title</infon>
<offset>2</offset><text>Title</text></passage><passage><offset>20</offset><sentence>
<offset>20</offset><text>heart rate (HR)</text></sentence></passage></document></collection>"""
PASSAGES = [
    {"offset": 2, "text": "Title", "infons": {"type": "title"}},
    {"offset": 20, "sentences": [{"offset": 20, "text": "heart rate (HR)"}]},
]
BIOC_JSON = json.dumps({"documents": [{"id": "7", "passages": PASSAGES}]})
PUBTATOR = "7|t|Titlé\n7|a|heart rate (HR)\n7\t6\t11\theart\tOrgan\n\n8|t|Next\n8|a|\n"
SAMPLES = {
    read_jats: JATS,
    read_pubmed: PUBMED,
    read_bioc_xml: BIOC_XML,
    read_bioc_json: BIOC_JSON,
    read_pubtator: PUBTATOR,
}


@pytest.fixture
def read(saved):
    def run(reader, content, **options):
        documents, errors = [], []
        try:
            with open_source(saved("input", content)) as source:
                for document in reader(source, ReadOptions(on_error=errors.append, **options)):
                    documents.append(document)
        except AcrolexError as error:
            errors.append(error)
        return documents, [str(error) for error in errors]

    return run


def test_jats_gives_prose_regions_and_stated_pairs(read):
    (document,), errors = read(read_jats, JATS)
    assert not errors
    assert document.text.startswith(
        "Title\n\nThe heart rate (HR) of K (potassium) αx\n\nNote\n\na\tb\n\nf(x)"
    )
    stated = [(pair.short, pair.long) for pair in document.stated]
    assert stated == [("K", "potassium"), ("bp", "base pairs")]
    regions = {document.text[start:end].strip(): kind for start, end, kind in document.regions}
    assert regions == {
        "Title": "heading",
        "Abbreviations": "heading",
        "f(x)": "code",
        "Cited": "references",
    }
    assert document.place(document.text.index("HR")) == Place(paragraph=2)


def test_articles_in_a_set_are_named_by_their_ids(read):
    meta = '<article-meta><article-id pub-id-type="pmc">5</article-id></article-meta>'
    content = f"<pmc-articleset><article><front>{meta}</front></article></pmc-articleset>"
    assert [document.id for document in read(read_jats, content)[0]] == ["PMC5"]


@pytest.mark.parametrize(("saved_as", "named"), [("utf-16", None), ("cp1252", "cp1252")])
def test_pubmed_gives_a_document_for_each_pmid(read, saved_as, named):
    (document,), _ = read(read_pubmed, PUBMED.encode(saved_as), encoding=named)
    assert (document.id, document.text) == ("7", "Title\n\nAIM\n\nThe heart rate (HR) på\n\n")


def test_the_size_limit_is_for_each_record_and_a_cut_loses_none_before_it(read):
    documents, (error,) = read(
        read_pubmed, f"<PubmedArticleSet>{ARTICLE * 50}", max_megabytes=0.001
    )
    assert len(documents) == 50
    assert "broken XML" in error
    _, (error,) = read(read_pubmed, PUBMED.replace("Title\n", "x" * 2000), max_megabytes=0.001)
    assert "larger than" in error


@pytest.mark.parametrize("reader", [read_bioc_xml, read_bioc_json])
def test_bioc_keeps_its_offsets(read, reader):
    (document,), _ = read(reader, SAMPLES[reader])
    assert (document.id, document.regions) == ("7", ((2, 7, "heading"),))
    assert [pair.long_span for pair in acrolex.extract(document.text)] == [(20, 30)]


@pytest.mark.parametrize("reader", [read_bioc_xml, read_bioc_json])
@pytest.mark.parametrize(("offset", "cause"), [("3", "ends at 7"), ("9" * 12, "unused")])
def test_bioc_offsets_that_cannot_be_kept_are_refused(read, reader, offset, cause):
    documents, (error,) = read(reader, SAMPLES[reader].replace("20", offset))
    assert not documents
    assert cause in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_pubtator_keeps_its_offsets(read, encoding):
    content = (PUBTATOR + "stray\n").replace("\n", "\r\n").encode(encoding)
    (first, second), (error,) = read(read_pubtator, content)
    assert (first.id, first.text, second.id) == ("7", "Titlé\nheart rate (HR)", "8")
    assert first.place(6) == Place(line=2, column=5)
    assert "input:7: not a PubTator line" in error


def test_entities_are_not_followed(read, saved):
    outside = saved("outside.txt", "outside words").as_uri()
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for prolog in (
        f'<!DOCTYPE article [<!ENTITY e9 SYSTEM "{outside}">]>',
        f'<!DOCTYPE article [<!ENTITY e0 "x">{nested}]>',
        "",
    ):
        documents, (error,) = read(read_jats, f"{prolog}<article><p>&e9;</p></article>")
        assert not documents
        assert "entity" in error.lower()


@pytest.mark.parametrize("rest", ["", "<<", "</PubmedArticleSet>", "&x;"])
def test_a_record_that_is_cut_anywhere_is_not_given_as_whole(read, rest):
    for cut in range(ARTICLE.index("</MedlineCitation>") + 1):
        content = f"<PubmedArticleSet>{ARTICLE}{ARTICLE[:cut]}{rest}"
        documents, _ = read(read_pubmed, content)
        assert len(documents) == 1, content


def test_deep_nesting_is_read(read):
    documents, _ = read(read_jats, f"<article>{'<sec>' * 250}x{'</sec>' * 250}</article>")
    assert documents[0].text.strip() == "x"


@pytest.mark.parametrize("reader", SAMPLES)
def test_damage_raises_only_errors_that_name_the_file(read, reader):
    generator = random.Random(0)
    refused = 0
    for _ in range(400):
        content = bytearray(SAMPLES[reader].encode())
        at = generator.randrange(len(content))
        patch = generator.choice([generator.randbytes(2), b"", b":", b"&", b"-", b"[]", b"null"])
        content[at : at + generator.randrange(6)] = patch
        _, errors = read(reader, bytes(content))
        assert all("input" in error and "\n" not in error for error in errors)
        refused += bool(errors)
    assert refused


@pytest.mark.parametrize(
    ("reader", "name"),
    [
        (read_jats, "pbio.0040088.xml"),
        (read_jats, "ehp-116-1694.nxml"),
        (read_pubmed, "pubmed-set.xml.gz"),
        (read_pubtator, "tmvar.pubtator"),
        (read_bioc_json, "PMC8885717.bioc.json"),
    ],
)
def test_real_documents(read, corpora, reader, name):
    folder = corpora.parent / "documents"
    content = (folder / name).read_bytes()
    documents, errors = read(reader, gzip.decompress(content) if name.endswith("gz") else content)
    assert not errors
    found = {(p.short, p.long.lower()) for each in documents for p in acrolex.extract(each)}
    expected = json.loads((folder / "expected.json").read_bytes())[name]
    assert sum((short, long.lower()) in found for short, long in expected) >= 0.8 * len(expected)
