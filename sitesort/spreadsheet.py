"""CSV output that Excel decodes as UTF-8 and never evaluates as formulas."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, TextIO

import orjson

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel decodes the file in the system code page
FORMULA_PREFIXES = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
MAX_CELL_LENGTH = 32_767  # Excel continues a longer cell on the following rows
CONTROL_CHARACTERS = {code: " " for code in (*range(32), *range(127, 160)) if code != ord("\n")}


def write_csv(rows: Iterable[Mapping[str, Any]], file: TextIO, columns: Sequence[str] | None = None) -> None:
    """Stream `rows` to a UTF-8 `file` opened with `newline=""`. `columns` defaults to the first row's keys."""
    rows = iter(rows)
    first_row = next(rows, None)
    columns = columns or list(first_row or ())
    file.write(BYTE_ORDER_MARK)
    writer = csv.writer(file)
    writer.writerow(map(format_cell, columns))
    for row in chain([first_row] if first_row else [], rows):
        writer.writerow(format_cell(row.get(column)) for column in columns)


def format_cell(value: Any) -> Any:
    """Return `value` as it is written to a cell: containers as JSON, and formula-like text with a leading quote."""
    if isinstance(value, list | tuple | dict):
        value = orjson.dumps(value, default=str).decode()
    if not isinstance(value, str):
        return value
    text = value.translate(CONTROL_CHARACTERS)
    return (f"'{text}" if text.lstrip().startswith(FORMULA_PREFIXES) else text)[:MAX_CELL_LENGTH]
