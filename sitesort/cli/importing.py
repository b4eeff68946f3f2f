"""The `import` command."""

from dataclasses import asdict
from typing import Annotated

from typer import Exit, Option

from crawler.config.options import DEFAULT_DB, parse_threshold
from sitesort.cli.crawl import DirectoryThreshold, OptionalModel
from sitesort.cli.options import Columns, Db, Format, Inputs, PagesPerSite
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.cli.progress import ProgressBar
from sitesort.cli.runs import format_count, print_counts
from sitesort.inputs.columns import parse_column_options
from sitesort.inputs.site_groups import DEFAULT_PAGES_PER_SITE
from sitesort.runs.import_planning import SkipCause
from sitesort.runs.importing import ImportHooks, ImportRequest, ImportSummary, run_import

SKIP_MESSAGES: dict[str, str] = {
    SkipCause.UP_TO_DATE: "already imported; --force imports them again",
    SkipCause.NEWER_CONTENT: "the directory has newer content",
    SkipCause.UNDATED: "already crawled, and the input has no fetched_at; --force replaces the crawled pages",
    SkipCause.NO_CONTENT: "no page with content",
    SkipCause.EXCLUDED: "removed, moved to another URL, or excluded by their home page",
}


def import_pages(
    inputs: Inputs,
    db: Db = DEFAULT_DB,
    model: OptionalModel = None,
    threshold: DirectoryThreshold = None,
    column: Columns = None,
    pages_per_site: PagesPerSite = None,
    force: Annotated[
        bool, Option("--force", help="Import pages again, and let undated pages replace crawled ones.")
    ] = False,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Load downloaded pages into the directory, grouped by site, without sending any request."""
    columns, bar = parse_column_options(column), ProgressBar()
    page_limit = pages_per_site or DEFAULT_PAGES_PER_SITE
    request = ImportRequest(inputs, model, parse_threshold(threshold), columns, page_limit, force)
    summary = run_import(db, request, ImportHooks(print_warning, bar.set_fraction, bar.track))
    for cause, count in summary.skipped.items():
        print_warning(f"Skipped {format_count(count, 'site')}: {SKIP_MESSAGES[cause]}.")
    if summary.pages_over_limit:
        print_warning(f"Omitted {format_count(summary.pages_over_limit, 'page')} beyond --pages-per-site {page_limit}.")
    _print_summary(summary, output_format)
    if summary.failed_inputs:
        raise Exit(1)


def _print_summary(summary: ImportSummary, output_format: OutputFormat) -> None:
    if output_format is not OutputFormat.TABLE:
        print_rows([asdict(summary)], output_format, [])
        return
    counts = f"{format_count(summary.sites, 'site')} and {format_count(summary.pages, 'page')}"
    print(f"Imported {counts} in {summary.seconds:g} s.")
    print_counts(summary.statuses, "status")
    print_counts(summary.categories, "category")
