import pytest

from acrolex.dictionary import Dictionary, profile_cache
from acrolex.dictionary.choosing import choose, rank

SCLEROSIS = "Multiple sclerosis (MS) damages myelin in the brain. Patients have relapses."
SPECTROMETRY = "Mass spectrometry (MS) separates ions. Peptides are identified from spectra."
ABOUT_BRAINS = "Patients with MS had new brain lesions."
ABOUT_IONS = "We identified the peptides by MS."


@pytest.fixture
def dictionary(tmp_path):
    with Dictionary(tmp_path / "senses.db") as opened:
        opened.index([SCLEROSIS])
        yield opened


def chosen(dictionary, text):
    sense = choose(dictionary, ["MS", "XYZ"], text).get("MS")
    return sense and sense.long.lower()


def test_one_document_explains_a_related_text(dictionary):
    assert chosen(dictionary, ABOUT_BRAINS) == "multiple sclerosis"


@pytest.mark.parametrize("text", ["", "MS", "The MS sailed from the harbour at dawn."])
def test_an_unrelated_text_gets_no_sense(dictionary, text):
    assert chosen(dictionary, text) is None


def test_the_context_decides(dictionary):
    dictionary.index([SPECTROMETRY])
    assert chosen(dictionary, ABOUT_BRAINS) == "multiple sclerosis"
    first, second = rank(dictionary, dictionary.senses("MS"), ABOUT_IONS)
    assert first.long.lower() == "mass spectrometry"
    assert 1 >= first.score > 0.5 > second.score >= 0


def test_what_another_writer_adds_is_seen(dictionary):
    assert chosen(dictionary, "Fatigue and numbness in MS") is None
    before = profile_cache.cache_for(dictionary)
    assert profile_cache.cache_for(dictionary) is before
    with Dictionary(dictionary.path) as other:
        other.index(["Multiple sclerosis (MS) causes fatigue and numbness."])
    assert profile_cache.cache_for(dictionary) is not before
    assert chosen(dictionary, "Fatigue and numbness in MS") == "multiple sclerosis"


def test_a_curated_sense_wins(dictionary):
    dictionary.add_glossary([("MS", "milestone")])
    assert chosen(dictionary, ABOUT_BRAINS) == "milestone"


def test_several_curated_senses_need_a_context(dictionary):
    dictionary.add_glossary([("MS", "motor ship"), ("MS", "managed service")])
    assert chosen(dictionary, "The MS is a service that we sell.") == "managed service"
    assert chosen(dictionary, "See MS.") is None


def test_the_cache_forgets_the_oldest_profile(dictionary, monkeypatch):
    monkeypatch.setattr(profile_cache, "_MAX_CACHED_TERMS", 25)
    dictionary.index([SPECTROMETRY])
    cache = profile_cache.cache_for(dictionary)
    first, second = dictionary.senses("MS")
    profile = cache.profile(dictionary, first)
    assert cache.profile(dictionary, first) is profile
    cache.profile(dictionary, second)
    assert cache.profile(dictionary, first) is not profile
