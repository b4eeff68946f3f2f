"""`sitesort export`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Context, Option, Typer

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from sitesort.cli.export_html import export_html
from sitesort.cli.filters import (
    Adult,
    CategoryFilter,
    InterfaceLanguage,
    KindFilter,
    Language,
    LanguageFilter,
    MinScore,
    OutputDirectory,
    open_selection,
)
from sitesort.cli.options import Db
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.cli.settings import CommandWithSettings, is_from_command_line
from sitesort.directory.rows import ExportTable, build_change_table, build_page_table, build_site_table
from sitesort.export import taxonomy
from sitesort.export.bookmarks import generate_bookmark_lines
from sitesort.export.domain_lists import write_domain_lists
from sitesort.export.files import open_export_directory, redirect_output
from sitesort.spreadsheet import write_csv

FORMATS_BY_EXTENSION = {".csv": OutputFormat.CSV, ".jsonl": OutputFormat.JSONL}
UNSUPPORTED_EXTENSIONS = (
    ".xlsx", ".xls", ".ods", ".tsv", ".xml", ".html", ".parquet", ".gz", ".bz2", ".xz", ".zst", ".zip",
)  # fmt: skip


class Scheme(StrEnum):
    CURLIE = "curlie"
    IAB = "iab"


OutputFile = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Write to this file, not to standard output.")
]
Schemes = Annotated[
    list[Scheme] | None,
    Option(
        "--names", case_sensitive=False, help="Add the category's names in this scheme (iab: version 3.1, with its id)."
    ),
]
RowFormat = Annotated[
    OutputFormat | None,
    Option("--format", case_sensitive=False, help="By default CSV for a .csv file, and otherwise JSON Lines."),
]

export = Typer(name="export", help="Export the directory for other programs.", rich_markup_mode=None)


@export.callback(invoke_without_command=True)
def _require_subcommand(context: Context) -> None:
    if context.invoked_subcommand is None:
        context.fail("Specify what to export: sites, pages, changes, html, bookmarks, domains or taxonomy.")


@export.command("sites", cls=CommandWithSettings)
def export_sites(
    context: Context,
    db: Db = DEFAULT_DB,
    output: OutputFile = None,
    output_format: RowFormat = None,
    category: CategoryFilter = "",
    language: LanguageFilter = "",
    kind: KindFilter = "",
    min_score: MinScore = 0,
    names: Schemes = None,
    lang: InterfaceLanguage = Language.EN,
) -> None:
    """Every site, in any state, with its verdict and its seed's columns."""

    with open_selection(db, category, language, min_score, kind=kind) as (connection, selection):
        table = build_site_table(connection, selection, _get_scheme_names(names), lang.value)
        _write_table(context, table, output, output_format, ("id", "url", "state", "category", "score", "title"))


@export.command("pages", cls=CommandWithSettings)
def export_pages(
    context: Context,
    db: Db = DEFAULT_DB,
    output: OutputFile = None,
    output_format: RowFormat = None,
    text: Annotated[bool, Option("--text", help="Add each page's main text.")] = False,
    category: CategoryFilter = "",
    language: LanguageFilter = "",
    kind: KindFilter = "",
    min_score: MinScore = 0,
    names: Schemes = None,
    lang: InterfaceLanguage = Language.EN,
) -> None:
    """Every page, with its verdict."""

    with open_selection(db, category, language, min_score, kind=kind) as (connection, selection):
        table = build_page_table(connection, selection, _get_scheme_names(names), lang.value, text)
        _write_table(context, table, output, output_format, ("url", "status", "category", "score", "title"))


@export.command("changes", cls=CommandWithSettings)
def export_changes(
    context: Context,
    db: Db = DEFAULT_DB,
    cursor: Annotated[int, Option(min=0, max=2**63 - 1, metavar="N", help="The last cursor that you have seen.")] = 0,
    output: OutputFile = None,
    output_format: RowFormat = None,
    adult: Adult = False,
    lang: InterfaceLanguage = Language.EN,
) -> None:
    """The sites that changed after a cursor, including those no longer listed."""

    with open_selection(db) as (connection, _):
        table = build_change_table(connection, cursor, adult, lang.value)
        _write_table(context, table, output, output_format, ("cursor", "id", "url", "state", "category"))


export.command("html", cls=CommandWithSettings)(export_html)


@export.command("bookmarks", cls=CommandWithSettings)
def export_bookmarks(
    db: Db = DEFAULT_DB,
    output: OutputFile = None,
    lang: InterfaceLanguage = Language.EN,
    category: CategoryFilter = "",
    language: LanguageFilter = "",
    kind: KindFilter = "",
    min_score: MinScore = 0,
    adult: Adult = False,
) -> None:
    """A bookmarks file that browsers import, with a folder for each category."""

    with open_selection(db, category, language, min_score, adult, kind) as (connection, selection):
        lines = generate_bookmark_lines(connection, selection, lang.value)
        with redirect_output(output):
            sys.stdout.writelines(f"{line}\n" for line in lines)


@export.command("domains", cls=CommandWithSettings)
def export_domains(
    output: OutputDirectory,
    db: Db = DEFAULT_DB,
    category: CategoryFilter = "",
    language: LanguageFilter = "",
    kind: KindFilter = "",
    min_score: MinScore = 0,
    adult: Adult = False,
) -> None:
    """A list of domains for each category."""

    with (
        open_selection(db, category, language, min_score, adult, kind) as (connection, selection),
        open_export_directory(output) as staging_directory,
    ):
        count = write_domain_lists(connection, selection, staging_directory)
    print_warning(f"Wrote {count:,} lists in {output}.")


@export.command("taxonomy", cls=CommandWithSettings)
def export_taxonomy(db: Db = DEFAULT_DB, output: OutputFile = None) -> None:
    """The directory's categories, as a YAML file for `train --taxonomy`."""
    if output and output.suffix.lower() in (*FORMATS_BY_EXTENSION, *UNSUPPORTED_EXTENSIONS, ".txt"):
        raise InputError(f"A taxonomy is exported as YAML, not as a {output.suffix} file; name a .yaml file.")
    text = taxonomy.export_taxonomy(db)
    with redirect_output(output):
        sys.stdout.write(text)


def _get_scheme_names(schemes: list[Scheme] | None) -> list[str]:
    return list(dict.fromkeys(scheme.value for scheme in schemes or ()))


def _choose_format(context: Context, path: Path | None, requested_format: OutputFormat | None) -> OutputFormat:
    """Return the output format. The file extension takes precedence over a format from the settings."""
    suffix = path.suffix.lower() if path and not is_from_command_line(context, "output_format") else ""
    if suffix in UNSUPPORTED_EXTENSIONS:
        raise InputError(f"An export cannot be a {suffix} file; name a .csv file, which Excel opens, or a .jsonl file.")
    return FORMATS_BY_EXTENSION.get(suffix) or requested_format or OutputFormat.JSONL


def _write_table(
    context: Context,
    table: ExportTable,
    path: Path | None,
    requested_format: OutputFormat | None,
    table_columns: tuple[str, ...],
) -> None:
    output_format = _choose_format(context, path, requested_format)
    with redirect_output(path):
        if output_format is OutputFormat.CSV:
            write_csv(table.rows, sys.stdout, table.columns)
        else:
            print_rows(table.rows, output_format, table_columns)
