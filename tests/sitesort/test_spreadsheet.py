import csv
import io

import pytest

from sitesort.spreadsheet import write_csv


def round_trip_csv(rows, columns=None):
    file = io.StringIO(newline="")
    write_csv(rows, file, columns)
    assert file.getvalue().startswith("\ufeff")
    return list(csv.reader(io.StringIO(file.getvalue()[1:], newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"])
def test_write_csv_escapes_formulas(text):
    assert round_trip_csv([{text: text}]) == [[f"'{text}"]] * 2


def test_write_csv_formats_each_value_type():
    row = {"number": -0.5, "none": None, "list": [{"a": "体"}], "text": "a,\x1b\nb", "long": "x" * 40_000}
    assert round_trip_csv([row])[1] == ["-0.5", "", '[{"a":"体"}]', "a, \nb", "x" * 32_767]


def test_write_csv_writes_header_without_rows():
    assert round_trip_csv([], ["id", "url"]) == [["id", "url"]]
