import os

import pytest

from sitesort.export.files import open_export_directory, redirect_output


@pytest.mark.skipif(not hasattr(os, "O_TMPFILE"), reason="needs O_TMPFILE")
def test_redirect_output_shows_no_file_until_complete(tmp_path):
    with redirect_output(tmp_path / "sites.jsonl"):
        print("row", flush=True)
        assert list(tmp_path.iterdir()) == []
    assert (tmp_path / "sites.jsonl").read_text() == "row\n"


def test_redirect_output_keeps_old_file_after_error(tmp_path):
    (path := tmp_path / "sites.jsonl").write_text("old")
    with pytest.raises(OSError, match="No space"), redirect_output(path):
        print("row")
        raise OSError(28, "No space left on device")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_export_directory_is_staged_outside_published_tree(tmp_path):
    with open_export_directory(tmp_path / "links") as staging_directory:
        (staging_directory / "index.html").write_text("new")
        assert list(tmp_path.rglob("*")) == [tmp_path / "links"]
    assert (tmp_path / "links" / "index.html").read_text() == "new"
