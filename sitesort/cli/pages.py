"""The commands that output one row per page: `classify` and `extract`."""

import os
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from classifier.modelfile import load_model
from crawler.config.options import DEFAULT_MODEL, CrawlOptions
from crawler.errors import InputError
from crawler.inputs.files import get_display_name, open_seekable
from crawler.inputs.url_detection import looks_like_url
from sitesort.cli.crawl_options import FETCH_FLAGS, add_flags
from sitesort.cli.options import INPUTS_HELP, Columns, Inputs, ModelName, PagesPerSite, Threshold
from sitesort.cli.output import Row, print_warning
from sitesort.cli.page_output import KeptColumns, OutputPath, PageFormatOption, PageOutput
from sitesort.cli.progress import ProgressBar
from sitesort.inference.classification import ResultOptions, classify_sources
from sitesort.inference.extraction import Extraction, extract_sources
from sitesort.inference.results import Result
from sitesort.inputs.columns import parse_column_options
from sitesort.inputs.pages import Url, resolve_sources

PAGE_COLUMNS = ("id", "category", "score", "grade", "best_guess", "status", "reason")
SITE_COLUMNS = ("id", "page_count", "category", "score", "grade", "best_guess", "status", "title")


class NameScheme(StrEnum):
    IAB = "iab"


InputsOrUrls = Annotated[list[str] | None, Argument(metavar="INPUT_OR_URL...", help=f"URLs, {INPUTS_HELP}")]
UrlFile = Annotated[Path | None, Option("--urls", metavar="FILE", help="URLs, in any seed file format.")]
Names = Annotated[
    NameScheme | None, Option("--names", case_sensitive=False, help="Add the category's IAB 3.1 id and name.")
]


@add_flags(FETCH_FLAGS)
def classify_pages(
    context: Context,
    inputs: InputsOrUrls = None,
    urls: UrlFile = None,
    model: ModelName = DEFAULT_MODEL,
    threshold: Threshold = None,
    by_site: Annotated[bool, Option("--by-site", help="Output one row per site, aggregated as in a crawl.")] = False,
    pages_per_site: PagesPerSite = None,
    column: Columns = None,
    keep: KeptColumns = None,
    names: Names = None,
    output_format: PageFormatOption = None,
    output: OutputPath = None,
    *,
    options: CrawlOptions,
) -> None:
    """Classify pages, and output one row per page in input order, or one row per site."""
    if not inputs and not urls:
        raise InputError("Specify the files, directories or URLs to classify, or --urls FILE.")
    arguments = [parse_input_argument(argument) for argument in inputs or ()]
    page_output = PageOutput.from_options(context, output_format, output, [*arguments, urls])
    columns, bar = parse_column_options(column, keep), ProgressBar()
    all_inputs = chain(arguments, _read_urls(urls)) if urls else arguments
    sources = resolve_sources(all_inputs, options, columns=columns, on_progress=bar.set_fraction)
    result_options = ResultOptions(columns.keep, names)
    extra_columns = [*(["iab_id", "iab_name"] if names else []), *columns.keep]
    if by_site:
        from sitesort.inference.sites import classify_sources_by_site  # these import SQLAlchemy and Zstandard
        from sitesort.inputs.site_groups import SiteGrouper

        grouper = SiteGrouper(print_warning, pages_per_site)
        sites = classify_sources_by_site(
            bar.track(sources, "pages"), grouper, load_model(model), threshold, result_options, bar.set_fraction
        )
        page_output.write_rows(_convert_to_rows(bar.track(sites, "sites")), [*SITE_COLUMNS, *extra_columns])
        raise Exit(1 if grouper.failed_input_count else 0)
    results = classify_sources(sources, load_model(model), threshold, print_warning, result_options)
    page_output.write_rows(_convert_to_rows(bar.track(results, "pages")), [*PAGE_COLUMNS, *extra_columns])
    if results.failed_input_count:
        raise Exit(1)


def extract_pages(
    context: Context,
    inputs: Inputs,
    column: Columns = None,
    keep: KeptColumns = None,
    output_format: PageFormatOption = None,
    output: OutputPath = None,
) -> None:
    """Show each page's title, main text and twelve positions."""
    page_output = PageOutput.from_options(context, output_format, output, inputs)
    columns, bar = parse_column_options(column, keep), ProgressBar()
    sources = resolve_sources(inputs, columns=columns, on_progress=bar.set_fraction)
    extractions = extract_sources(sources, print_warning, columns.keep)
    table_columns = ["id", "status", "language", "title", "text", *columns.keep]
    page_output.write_rows(_convert_to_rows(bar.track(extractions, "pages")), table_columns)
    if extractions.failed_input_count:
        raise Exit(1)


def parse_input_argument(argument: str) -> Path | Url:
    """`example.org` is a URL unless a file has that name. A missing `page.html` is never resolved as a host."""
    if not argument:  # an unset shell variable; as a path, it would be the current directory
        raise InputError("An input's name is empty.")
    is_url = "://" in argument or (not os.path.lexists(argument) and looks_like_url(argument))
    return Url(argument) if is_url else Path(argument)


def _read_urls(path: Path) -> Iterator[Url]:
    from crawler.inputs.seeds.reader import find_seed_error, read_entries  # rarely needed; keeps start-up short

    with open_seekable(path) as file:
        for entry in read_entries(file, get_display_name(path)):
            if warning := find_seed_error(entry):
                print_warning(warning)
            yield Url(entry.url)


def _convert_to_rows(outputs: Iterable[Result | Extraction]) -> Iterator[Row]:
    """Yield the rows, then warn about each kept column that never had a value."""
    has_value: dict[str, bool] = {}
    for output in outputs:
        for name, value in output.columns.items():
            has_value[name] = has_value.get(name, False) or value is not None
        yield output.to_dict()
    for name in (name for name, found in has_value.items() if not found):
        print_warning(f"--keep {name}: no input has a value in this column.")
