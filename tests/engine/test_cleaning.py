import pytest

from acrolex.engine.cleaning import clean


@pytest.mark.parametrize(
    ("written", "short", "cleaned"),
    [
        ("short-\nand long-term memory", "SLTM", "short- and long-term memory"),
        ("electro-\nencephalogram", "EEG", "electroencephalogram"),
        ("MAGNETIC RESO-\nNANCE", "MR", "MAGNETIC RESONANCE"),
        ("magnetic reso-\n\fnance", "MR", "magnetic resonance"),
        ("DNA-\nbinding domain", "DD", "DNA-binding domain"),
        ("北京\n大学", "北大", "北京大学"),
    ],
)
def test_a_line_end_inside_a_form(written, short, cleaned):
    assert clean(written, short) == cleaned
