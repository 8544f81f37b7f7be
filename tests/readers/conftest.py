import pytest


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Save text or bytes under a name, and return the path."""
    folder = tmp_path_factory.mktemp("inputs")

    def save(name, content):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
