"""Read CSV, TSV and .xlsx files as sheets of rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO

from crawler.inputs.files import decode_text, get_suffix, read_head, read_text_lines
from crawler.inputs.signatures import XLSX, ZIP, build_format_error, detect_format
from crawler.inputs.tabular.headers import count_known_names
from crawler.inputs.tabular.rows import Row, parse_delimited_rows

HeaderPredicate = Callable[[Sequence[str]], bool]

MAX_ROWS_ABOVE_HEADER = 30
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", *WORKBOOK_SUFFIXES, ".xls", ".ods")


@dataclass(frozen=True)
class Sheet:
    name: str  # the file name; after the first sheet, "file[sheet title]"
    rows: Iterator[Row]

    def get_origin(self, row: Row) -> str:
        return f"{self.name}:{row.number}"


def read_sheets(file: IO[bytes], name: str) -> Iterator[Sheet]:
    """Yield the sheets of a workbook or delimited text. Raises InputError for any other format."""
    if not (file_format := detect_format(read_head(file))):
        yield Sheet(name, parse_delimited_rows(read_text_lines(file)))
        return
    if file_format is not XLSX and not (file_format is ZIP and get_suffix(Path(name)) in WORKBOOK_SUFFIXES):
        raise build_format_error(name, file_format)
    from crawler.inputs.tabular.workbooks import read_workbook  # openpyxl is slow to import

    for index, (title, rows) in enumerate(read_workbook(file, name)):
        yield Sheet(f"{name}[{title}]" if index else name, rows)


def read_records(sheet: Sheet, is_header: HeaderPredicate) -> Iterator[tuple[Row, dict[str, str]]]:
    """Yield each row and its cells by column name, or nothing if the sheet has no header row."""
    sample = list(islice(sheet.rows, MAX_ROWS_ABOVE_HEADER))
    if candidates := [row for row in sample if is_header(row.cells)]:
        # A note above the header, such as `Title,Our pages`, has fewer known names.
        header = max(candidates, key=lambda row: count_known_names(row.cells))
        for row in chain(sample, sheet.rows):
            if row.number > header.number and row.cells != header.cells:  # concatenated files repeat the header
                yield row, {column: row[index] for index, column in enumerate(header.cells)}


def has_header(head: bytes, is_header: HeaderPredicate) -> bool:
    """Detect a table in a file without a suffix, such as standard input."""
    first_rows = parse_delimited_rows(decode_text(head).splitlines()[:1])
    return any(row.value_count > 1 and is_header(row.cells) for row in first_rows)
