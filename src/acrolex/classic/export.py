"""Feature vectors as Weka and TiMBL read them."""

from collections.abc import Iterator

from acrolex.classic.dataset import Dataset, Vector


def _values(vector: Vector) -> list[str]:
    # TiMBL compares values as text, so a whole number must have one spelling.
    return [str(int(value)) if value == int(value) else repr(float(value)) for value in vector]


def arff_lines(dataset: Dataset) -> Iterator[str]:
    """Weka's format, with the class last."""
    yield "@relation acrolex"
    for feature in dataset.features:
        yield f"@attribute '{feature}' numeric"
    yield "@attribute class {false,true}"
    yield "@data"
    for vector, label in zip(dataset.vectors, dataset.labels, strict=True):
        yield ",".join([*_values(vector), "true" if label else "false"])


def timbl_lines(dataset: Dataset) -> Iterator[str]:
    """TiMBL's column format, with the class last."""
    for vector, label in zip(dataset.vectors, dataset.labels, strict=True):
        yield " ".join([*_values(vector), "+" if label else "-"])
