import json

import pytest

import acrolex
from acrolex.models import default_model, load_model, save_model

TEXT = "The sea surface temperature (SST) rose."


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "model.json"
    save_model(default_model(), path)
    return path


def edit(path, change):
    stored = json.loads(path.read_text())
    change(stored)
    path.write_text(json.dumps(stored))


def test_a_model_survives_saving(path):
    assert load_model(path) == default_model()


def test_a_model_that_lacks_a_feature_still_runs(path):
    edit(path, lambda stored: stored["parameters"]["features"].pop("n_commas"))
    assert acrolex.Extractor(model=path).extract(TEXT) == acrolex.extract(TEXT)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda stored: stored.update(version=2), "newer release"),
        (lambda stored: stored["parameters"]["features"].update(unheard_of=""), "newer release"),
        (lambda stored: stored.pop("format"), "not an acrolex model"),
        (lambda stored: stored.update(version="1"), "damaged"),
        (lambda stored: stored.update(threshold=None), "damaged"),
        (lambda stored: stored.update(parameters={}), "damaged"),
        (lambda stored: stored["parameters"].update(output="AAAA"), "damaged"),
        (lambda stored: stored["parameters"].update(features=[]), "damaged"),
        (
            lambda stored: stored["parameters"]["features"].update(
                layout=stored["parameters"]["output"]
            ),
            "damaged",
        ),
    ],
)
def test_a_bad_model_is_refused_by_name(path, change, message):
    edit(path, change)
    with pytest.raises(acrolex.AcrolexError, match=rf"model\.json: .*{message}"):
        acrolex.Extractor(model=path)


def test_a_cut_file_is_called_damaged(path):
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(acrolex.AcrolexError, match="damaged"):
        load_model(path)
