"""Stream the rows of a Parquet file. Needs the `parquet` extra."""

from collections.abc import Iterator
from typing import IO, Any

from crawler.errors import InputError
from sitesort.inputs.columns import ColumnOptions
from sitesort.inputs.documents import Labels, Source, build_error_document
from sitesort.inputs.formats.extras import import_extra
from sitesort.inputs.progress import ProgressHandler
from sitesort.inputs.records import Record

PARQUET_SUFFIXES = (".parquet", ".pq")
ROW_BATCH_SIZE = 64
READ_BUFFER_BYTES = 2**20  # without a buffer size, PyArrow reads a whole column chunk at once


def scan_parquet(
    file: IO[bytes], name: str, labels: Labels, columns: ColumnOptions, on_progress: ProgressHandler
) -> Iterator[Source]:
    """Yield a source per row. Raises InputError if the footer is unreadable or a required column is missing."""
    arrow, parquet = import_extra("pyarrow", "parquet"), import_extra("pyarrow.parquet", "parquet")
    read_errors = (arrow.ArrowException, OSError, ValueError)
    try:
        table = parquet.ParquetFile(
            file, buffer_size=READ_BUFFER_BYTES, pre_buffer=False, page_checksum_verification=True
        )
    except read_errors as error:
        raise InputError(f"{name} is a corrupt or truncated Parquet file.") from error
    used_columns = columns.select_columns(table.schema_arrow.names, name)
    row_number = 0
    for group in range(table.num_row_groups):
        last_row_number = row_number + table.metadata.row_group(group).num_rows
        try:
            for batch in table.iter_batches(ROW_BATCH_SIZE, [group], used_columns, use_threads=False):
                on_progress((row_number + batch.num_rows) / table.metadata.num_rows)
                for values in _convert_rows(arrow, batch):
                    row_number += 1
                    origin = f"{name}:{row_number}"
                    if values is None:
                        yield build_error_document(origin, "the row has a value that cannot be decoded")
                    else:
                        yield Record(origin, values, labels, columns)
        except read_errors:
            # The rest of a row group cannot be decoded. Each of its rows still gets an output row.
            for number in range(row_number + 1, last_row_number + 1):
                yield build_error_document(f"{name}:{number}", f"Parquet row group {group} is corrupt")
        row_number = last_row_number


def _convert_rows(arrow: Any, batch: Any) -> list[dict[str, Any] | None]:
    """Return the rows as dicts, with None for a row that has an invalid value, such as malformed UTF-8."""
    for index, field in enumerate(batch.schema):
        if arrow.types.is_timestamp(field.type) and field.type.unit == "ns":  # `datetime` has no nanoseconds
            column = batch.column(index).cast(arrow.timestamp("us", field.type.tz), safe=False)
            batch = batch.set_column(index, field.name, column)
    try:
        return batch.to_pylist()
    except (ValueError, OverflowError):
        if batch.num_rows == 1:
            return [None]
    return [row for index in range(batch.num_rows) for row in _convert_rows(arrow, batch.slice(index, 1))]
