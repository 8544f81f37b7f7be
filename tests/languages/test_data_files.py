import pickle

import pytest

import acrolex
from acrolex.languages.lexicon import read_lexicon

TEXT = "The level of wolframite (QZ) in the ore was high, and QZ was sold."


def longs(extractor, text):
    return [pair.long for pair in extractor.extract(text)]


def test_a_lexicon_vouches_for_a_pair_and_travels_with_the_extractor(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("QZ,wolframite\n")
    pickled = pickle.dumps(acrolex.Extractor(lexicon=path))
    path.unlink()
    assert longs(acrolex.Extractor(), TEXT) == []
    assert longs(pickle.loads(pickled), TEXT) == ["wolframite"]


def test_a_lexicon_alone_defines_nothing():
    extractor = acrolex.Extractor(lexicon=[("QZ", "wolframite")])
    assert longs(extractor, "The wolframite was sold, but no QZ was found.") == []


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ('short,long\nÖL,"övre, lång"\n', "utf-8-sig"),
        ("Our terms\r\n\r\nLong;Note;Short\r\növre, lång;;ÖL\r\n;;\r\n", "cp1252"),
        ("ÖL\tövre, lång\n", "utf-16"),
    ],
)
def test_a_lexicon_as_spreadsheets_save_it(tmp_path, content, encoding):
    (tmp_path / "terms.csv").write_bytes(content.encode(encoding))
    assert read_lexicon(tmp_path / "terms.csv") == (("ÖL", "övre, lång"),)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no pairs"),
        ("A,b\nC\n", "row 2"),
        ("sodium,Na\n", "longer"),
        ("QA,quality, control\n", "more cells"),
    ],
)
def test_a_bad_lexicon_is_named(tmp_path, content, message):
    (tmp_path / "terms.csv").write_text(content)
    with pytest.raises(acrolex.AcrolexError, match=rf"terms\.csv: .*{message}"):
        read_lexicon(tmp_path / "terms.csv")


def test_a_new_language_is_one_data_file(tmp_path):
    path = tmp_path / "fi.toml"
    path.write_text("[cues]\ndefining = 'tarkoittaa'\n")
    text = "Tässä SVL tarkoittaa suuren veden laitosta."
    assert longs(acrolex.Extractor(), text) == []
    assert longs(acrolex.Extractor(language=str(path)), text) == ["suuren veden laitosta"]


@pytest.mark.parametrize("content", ["[roles", "[roles]\nnoun = 'talo'", "endings = 3"])
def test_a_bad_language_file_is_named(tmp_path, content):
    (tmp_path / "fi.toml").write_text(content)
    with pytest.raises(acrolex.AcrolexError, match=r"fi\.toml: not a language file"):
        acrolex.Extractor(language=str(tmp_path / "fi.toml"))
