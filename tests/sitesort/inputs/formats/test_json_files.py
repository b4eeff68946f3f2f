import io
import json

import pytest

from crawler.errors import InputError
from crawler.inputs import files
from sitesort.inputs.columns import NO_COLUMN_OPTIONS
from sitesort.inputs.formats import json_files

RECORDS = [{"id": str(number), "text": "a [b], {c} " * number} for number in range(20)]


def read_documents(text):
    return [source.read() for source in json_files.scan_json(io.BytesIO(text.encode()), "f", (), NO_COLUMN_OPTIONS)]


@pytest.fixture
def small_limits(monkeypatch):
    for module in (files, json_files):
        monkeypatch.setattr(module, "MAX_RECORD_LENGTH", 400)
        monkeypatch.setattr(module, "CHUNK_BYTES", 7)


@pytest.mark.usefixtures("small_limits")
def test_oversize_line_affects_only_itself():
    lines = [json.dumps({"text": "word " * length}) for length in (1, 1000, 2)]
    documents = read_documents("\n".join(lines))
    assert [(document.id, document.page.status) for document in documents] == [
        ("f:1", "ok"),
        ("f:2", "too-large"),
        ("f:3", "ok"),
    ]


@pytest.mark.usefixtures("small_limits")
@pytest.mark.parametrize("text", [json.dumps(RECORDS), "\n".join(json.dumps(record, indent=2) for record in RECORDS)])
def test_json_document_is_streamed(text):
    assert [document.id for document in read_documents(text)] == [record["id"] for record in RECORDS]


@pytest.mark.usefixtures("small_limits")
def test_oversize_array_item_is_rejected():
    with pytest.raises(InputError, match="item 2, or that item is larger"):
        read_documents(json.dumps([{"text": "a"}, {"text": "a" * 5000}]))


def test_deeply_nested_line_is_invalid():
    assert read_documents("[" * 100_000)[0].error == "f:1: the line is not valid JSON"
