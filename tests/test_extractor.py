import dataclasses
import itertools
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import acrolex
from acrolex.models import default_model, save_model

TEXT = "The sea surface temperature (SST) rose."


def test_a_pair_is_a_frozen_value():
    (pair,) = acrolex.extract(TEXT)
    assert pair == acrolex.Pair("SST", "sea surface temperature", (29, 32), (4, 27), pair.score)
    assert pickle.loads(pickle.dumps(pair)) == pair
    with pytest.raises(dataclasses.FrozenInstanceError):
        pair.short = "other"


def test_a_pickled_extractor_needs_no_model_file(tmp_path):
    path = tmp_path / "model.json"
    save_model(default_model(), path)
    pickled = pickle.dumps(acrolex.Extractor(model=path, threshold=0.7))
    path.unlink()
    copy = pickle.loads(pickled)
    assert (copy.threshold, copy.extract(TEXT)) == (0.7, acrolex.extract(TEXT))


def test_threads_can_share_an_extractor():
    extractor = acrolex.Extractor()
    texts = [" " * shift + TEXT * 50 for shift in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(extractor.extract, texts)) == list(map(extractor.extract, texts))


@pytest.mark.parametrize("jobs", [1, 3])
def test_extract_many_is_lazy_and_ordered(jobs):
    texts = (" " * shift + TEXT for shift in itertools.count())
    results = itertools.islice(acrolex.Extractor().extract_many(texts, jobs=jobs), 500)
    assert [pairs[0].long_span[0] for pairs in results] == list(range(4, 504))


def test_a_subclass_of_str_is_a_text():
    assert acrolex.extract(type("Text", (str,), {})(TEXT)) == acrolex.extract(TEXT)


@pytest.mark.parametrize("text", [None, b"bytes", ["a list"]])
def test_other_types_are_refused(text):
    with pytest.raises(TypeError, match=type(text).__name__):
        acrolex.extract(text)


@pytest.mark.parametrize(
    "option",
    [{"method": "guess"}, {"language": "xx"}, {"threshold": 2}, {"threshold": float("nan")}],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(acrolex.AcrolexError, match=next(iter(option))):
        acrolex.Extractor(**option)


def test_extraction_loads_no_other_package():
    program = (
        "import sys; before = set(sys.modules); import acrolex; acrolex.extract('a b (AB)');"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name for name in loaded if "cython" not in name} - sys.stdlib_module_names == {
        "acrolex"
    }


def test_a_failing_source_loses_no_earlier_result():
    def texts():
        yield from [TEXT] * 100
        raise OSError

    results = []
    with pytest.raises(OSError):
        results.extend(acrolex.Extractor().extract_many(texts(), jobs=2))
    assert len(results) == 100
