from zlib import crc32

from acrolex.dictionary.context import context_of, terms_in


def test_the_stored_bytes_are_a_hash_and_a_level():
    assert context_of("The cells, a cell") == (crc32(b"cell") & ~3 | 1).to_bytes(4, "little")


def test_a_long_text_has_a_bounded_context():
    assert len(terms_in(context_of(" ".join(f"w{n}" for n in range(5000))))) == 400


def test_text_without_words_has_no_terms():
    assert terms_in(context_of("\ud800 12 -")) == {}


def test_accents_elsewhere_do_not_change_a_term():
    assert terms_in(context_of("Kidney")).keys() < terms_in(context_of("kidney café")).keys()
