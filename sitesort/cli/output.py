"""Results go to standard output; warnings go to standard error."""

import json
import sys
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import orjson

from sitesort.cli.terminal import sanitize_terminal_text
from sitesort.spreadsheet import write_csv

if TYPE_CHECKING:
    from rich.console import Console

Row = Mapping[str, Any]

SAMPLE_ROW_COUNT = 1000  # column widths are computed from these first rows, so that the rest can stream
MAX_CELL_LENGTH = 70
UNTRUNCATED_COLUMNS = ("id", "url", "reason")  # users copy these values


class OutputFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def print_warning(message: str) -> None:
    print(sanitize_terminal_text(message), file=sys.stderr)


def print_rows(rows: Iterable[Row], output_format: OutputFormat, table_columns: Sequence[str]) -> None:
    """Stream rows to standard output. A table shows `table_columns`; other formats include every field."""
    if output_format is OutputFormat.TABLE:
        print_table(rows, table_columns)
    elif output_format is OutputFormat.CSV:
        write_csv(rows, sys.stdout)
    else:
        sys.stdout.writelines(map(_format_json_line, rows))


def _format_json_line(row: Row) -> str:
    try:
        return orjson.dumps(row, _convert_json_value, orjson.OPT_APPEND_NEWLINE).decode()
    except TypeError:  # a kept column has a lone surrogate or an integer beyond 64 bits
        return json.dumps(row, default=_convert_json_value) + "\n"


def _convert_json_value(value: object) -> str:
    """Convert a kept column's value that JSON has no type for, such as bytes or a decimal."""
    return b64encode(value).decode() if isinstance(value, bytes) else str(value)


def print_table(rows: Iterable[Row], columns: Sequence[str]) -> None:
    """Print aligned columns, one line per row. Rich's Table would buffer all rows and take about 1 ms for each."""
    from rich.cells import cell_len

    lines = ([_format_cell(row.get(column), column) for column in columns] for row in rows)
    first_lines = [
        [_format_cell(column.replace("_", " ").upper()) for column in columns],
        *islice(lines, SAMPLE_ROW_COUNT),
    ]
    widths = [max(map(cell_len, cells)) for cells in zip(*first_lines, strict=True)]
    for line in chain(first_lines, lines):
        padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        print("  ".join(padded).rstrip())


def _format_cell(value: Any, column: str = "") -> str:
    if value is None:
        return "-"
    text = f"{value:.2f}" if isinstance(value, float) else sanitize_terminal_text(str(value))
    is_untruncated = len(text) <= MAX_CELL_LENGTH or column in UNTRUNCATED_COLUMNS
    return text if is_untruncated else text[: MAX_CELL_LENGTH - 1] + "…"


@cache
def get_console() -> "Console":
    """Return a Rich console for standard error, with markup off. Crawled text needs `sanitize_terminal_text`."""
    from rich.console import Console

    return Console(stderr=True, markup=False, emoji=False, highlight=False)
