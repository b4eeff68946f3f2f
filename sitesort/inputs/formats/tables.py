"""Read pages from the rows of CSV, TSV and Excel files."""

from collections.abc import Iterator
from typing import IO

from crawler.errors import InputError
from crawler.inputs.tabular.reader import read_records, read_sheets
from sitesort.inputs.columns import ColumnOptions
from sitesort.inputs.documents import Labels, Source, build_oversize_document
from sitesort.inputs.records import Record


def scan_table(file: IO[bytes], name: str, labels: Labels, columns: ColumnOptions) -> Iterator[Source]:
    """Yield a record per row. Raises InputError if no sheet has the required columns."""
    used_columns = None
    for sheet in read_sheets(file, name):
        for index, (row, cells) in enumerate(read_records(sheet, columns.has_content)):
            if not index:
                used_columns = columns.select_columns(list(cells), sheet.name)
            origin, values = sheet.get_origin(row), {column: cells[column] for column in used_columns or ()}
            yield build_oversize_document(origin) if row.is_too_large else Record(origin, values, labels, columns)
    if used_columns is None:
        expected = ", ".join(columns.mapping.get(field, field) for field in ("html", "title", "text"))
        raise InputError(f"{name} needs a header row with one of the columns {expected}, and rows below it.")
