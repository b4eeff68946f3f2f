import os

import pytest

from classifier.atomic_write import open_atomic


@pytest.fixture(params=["unnamed_file", "named_file"])
def path(request, tmp_path, monkeypatch):
    if request.param == "named_file":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    (tmp_path / "data.bin").write_bytes(b"old")
    return tmp_path / "data.bin"


def test_open_atomic_replaces_file_with_same_permissions(path):
    path.chmod(0o640)
    with open_atomic(path) as file:
        file.write(b"new")
        assert path.read_bytes() == b"old"
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o640)
    assert list(path.parent.iterdir()) == [path]


def test_open_atomic_keeps_old_file_after_exception(path):
    with pytest.raises(OSError, match="No space"), open_atomic(path) as file:
        file.write(b"new")
        raise OSError(28, "No space left on device")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="needs O_TMPFILE")
def test_open_atomic_creates_no_directory_entry_while_writing(tmp_path):
    with open_atomic(tmp_path / "data.bin") as file:
        file.write(b"new")
        assert list(tmp_path.iterdir()) == []
