"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sitesort.cli.output import OutputFormat

INPUTS_HELP = "HTML or text files, directories, JSON Lines, CSV, .xlsx, WARC, WET or Parquet; - is standard input."

Db = Annotated[str, Option("--db", metavar="FILE_OR_URL", help="The database: a SQLite file or a PostgreSQL URL.")]
ModelName = Annotated[
    str, Option("--model", "-m", metavar="MODEL", help="A built-in model (web, clc or web-encoder), or a model file.")
]
Format = Annotated[
    OutputFormat,
    Option("--format", case_sensitive=False, help="A table of the main fields, or all fields as JSON Lines or CSV."),
]
Threshold = Annotated[
    float | None,
    Option("--threshold", min=0, max=1, metavar="λ", help="A category's minimum score. Default: the model's."),
]
Inputs = Annotated[list[Path], Argument(metavar="INPUT...", help=INPUTS_HELP)]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column",
        metavar="FIELD=NAME",
        help="Read a field (html, title, text, id, url, site, labels, fetched_at) from this column. Repeatable.",
    ),
]
PagesPerSite = Annotated[
    int | None,
    Option("--pages-per-site", metavar="N", min=1, help="Use at most N pages of a site, the shallowest. Default: 200."),
]
Title = Annotated[str, Option("--name", metavar="TEXT", help="The directory's name, at the top of each page.")]
