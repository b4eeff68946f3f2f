"""The output options of `classify` and `extract`."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Self

from typer import Context, Option

from crawler.errors import InputError
from sitesort.cli.output import OutputFormat, Row, print_rows
from sitesort.cli.settings import is_from_command_line
from sitesort.export.files import redirect_output
from sitesort.inference.parquet_output import write_parquet_rows


class PageFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    PARQUET = "parquet"


FORMAT_BY_SUFFIX = {f".{name}": name for name in PageFormat} | {".txt": PageFormat.TABLE, ".ndjson": PageFormat.JSONL}

PageFormatOption = Annotated[
    PageFormat | None,
    Option("--format", case_sensitive=False, help="Default: a table, or the format of --output's suffix."),
]
OutputPath = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write the rows to this file.")]
KeptColumns = Annotated[
    list[str] | None, Option("--keep", metavar="COLUMN", help="Copy this input column to the output. Repeatable.")
]


@dataclass(frozen=True)
class PageOutput:
    format: PageFormat
    path: Path | None  # None is standard output

    @classmethod
    def from_options(
        cls, context: Context, output_format: PageFormat | None, path: Path | None, inputs: Iterable[object]
    ) -> Self:
        """Raises InputError if the format is unknown or the output would replace an input."""
        # An `output` setting is meant for `train` or `export`, and must not have its file replaced.
        if not path or str(path) == "-" or not is_from_command_line(context, "output"):
            if output_format is PageFormat.PARQUET and sys.stdout.isatty():
                raise InputError("Parquet is binary; write it to a file with --output FILE.")
            return cls(output_format or PageFormat.TABLE, None)
        if any(isinstance(item, Path) and path.exists() and item.exists() and path.samefile(item) for item in inputs):
            raise InputError(f"--output {path} is also an input; choose another name.")
        if not (output_format and is_from_command_line(context, "output_format")):
            output_format = FORMAT_BY_SUFFIX.get(path.suffix.lower(), output_format)
        if not output_format:
            raise InputError(f"The format of {path} is unknown; name it *.jsonl, *.csv or *.parquet, or use --format.")
        return cls(output_format, path)

    def write_rows(self, rows: Iterable[Row], table_columns: Sequence[str]) -> None:
        """A regular file is replaced only after the last row is written."""
        with redirect_output(self.path):
            if self.format is PageFormat.PARQUET:
                write_parquet_rows(rows, sys.stdout.buffer)
            else:
                print_rows(rows, OutputFormat(self.format), table_columns)
