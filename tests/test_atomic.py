import os
import stat

import pytest

from acrolex.atomic import atomic_write
from acrolex.errors import AcrolexError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def target(tmp_path):
    path = tmp_path / "out"
    path.write_bytes(b"old")
    return path


def test_the_file_changes_only_at_the_end(target):
    with atomic_write(target) as stream:
        stream.write(b"new")
        stream.flush()
        assert target.read_bytes() == b"old"
    assert target.read_bytes() == b"new"
    assert list(target.parent.iterdir()) == [target]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), AcrolexError)],
)
def test_a_failure_keeps_the_old_file_and_leaves_nothing_behind(target, failure, raised):
    with pytest.raises(raised), atomic_write(target) as stream:
        stream.write(b"half")
        raise failure
    assert target.read_bytes() == b"old"
    assert list(target.parent.iterdir()) == [target]


def test_a_missing_folder_is_named(tmp_path):
    with (
        pytest.raises(AcrolexError, match=r"out.*folder does not exist"),
        atomic_write(tmp_path / "absent" / "out"),
    ):
        pass


@posix_only
def test_links_and_permissions_survive(target):
    target.chmod(0o600)
    link = target.with_name("link")
    link.symlink_to(target)
    with atomic_write(link) as stream:
        stream.write(b"new")
    assert link.is_symlink()
    assert target.read_bytes() == b"new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


@posix_only
def test_a_named_pipe_is_written_to_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        with atomic_write(pipe) as stream:
            stream.write(b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()
