import sys
from pathlib import Path

import pandas
import pyarrow
import pytest
from pyarrow import parquet

import sitesort
from sitesort.inference import parquet_output

TEXT = "The striker scored twice, and the football club won the league."


@pytest.fixture(autouse=True)
def _use_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_table(name="pages.parquet", **columns):
    parquet.write_table(pyarrow.table(columns), name, row_group_size=2, use_dictionary=False)
    return Path(name)


def test_pandas_columns_round_trip():
    frame = pandas.DataFrame(
        {
            "page": [TEXT, None],
            "meta": [{"link": "https://a.example/"}, {"link": "https://b.example/"}],
            "score": [7, 8],
            "seen": pandas.to_datetime(["2024-05-01", "2024-05-02"], utc=True).as_unit("ns"),
            "tags": [["a"], []],
        }
    )
    frame.to_parquet("no-suffix")
    options = {"columns": {"text": "page", "url": "meta.link"}, "keep": ["score", "seen", "tags"]}
    sitesort.write_parquet(sitesort.classify_many(Path("no-suffix"), **options), "results.parquet")
    results = pandas.read_parquet("results.parquet")
    assert results.id.tolist() == ["https://a.example/", "https://b.example/"]
    assert results.status.tolist() == ["ok", "empty"] and results.categories[0][0]["category"].startswith("sports")
    assert (results.input_score.tolist(), results.seen.tolist()) == ([7, 8], frame.seen.tolist())
    assert list(map(list, results.tags)) == [["a"], []]


def test_binary_html_column_honours_charset():
    path = write_table(html=["<meta charset=gbk><title>北京新闻</title>".encode("gbk")])
    assert sitesort.extract(path).title == "北京新闻"


def test_corrupt_row_group_affects_only_its_rows():
    path = write_table(text=[TEXT] * 6)
    content = bytearray(path.read_bytes())
    offset = parquet.ParquetFile(path).metadata.row_group(1).column(0).data_page_offset
    content[offset : offset + 20] = b"\xff" * 20
    path.write_bytes(content)
    assert [page.status for page in sitesort.extract_many(path)] == ["ok", "ok", "error", "error", "ok", "ok"]


def test_invalid_utf8_affects_only_its_row():
    path = write_table(text=pyarrow.array([b"\xff", TEXT.encode()]).view(pyarrow.string()))
    assert [page.status for page in sitesort.extract_many(path)] == ["error", "ok"]


def test_truncated_file_names_cause():
    path = write_table(text=[TEXT])
    path.write_bytes(path.read_bytes()[:-10])
    assert sitesort.extract(path).reason == "pages.parquet is a corrupt or truncated Parquet file."


@pytest.mark.parametrize("options", [{}, {"columns": {"text": "nope"}}, {"columns": {"text": "a"}, "keep": "nope"}])
def test_missing_column_error_lists_columns(options):
    assert "its columns are a, b" in sitesort.extract(write_table(a=[TEXT], b=[1]), **options).reason


def test_missing_pyarrow_names_extra(monkeypatch):
    path = write_table(text=[TEXT])
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert ".[parquet]" in sitesort.extract(path).reason


@pytest.mark.parametrize(
    ("values", "expected"),
    [([None, 1, 2.5], [None, 1.0, 2.5]), ([1, "a", [2]], ["1", "a", "[2]"]), ([{}, None], ["{}", None])],
)
def test_kept_column_type_covers_all_row_groups(monkeypatch, values, expected):
    monkeypatch.setattr(parquet_output, "MAX_ROW_GROUP_SIZE", 1)
    sitesort.write_parquet(sitesort.extract_many([{"text": "", "x": value} for value in values], keep="x"), "out")
    assert parquet.read_table("out")["x"].to_pylist() == expected


def test_verdict_types_do_not_depend_on_values():
    sitesort.write_parquet(sitesort.classify_many([{"text": ""}]), "empty")
    sitesort.write_parquet(sitesort.classify_many([{"text": TEXT}]), "sports")
    assert parquet.read_schema("empty") == parquet.read_schema("sports")


def test_training_reads_mapped_columns():
    path = write_table(review=["green tea leaves", "dark coffee beans"] * 4, drink=["tea", "coffee"] * 4)
    columns = {"text": "review", "labels": "drink"}
    assert sitesort.evaluate(path, sitesort.train(path, columns=columns), columns=columns).accuracy == 1
