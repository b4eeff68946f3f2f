"""Resolve user inputs to page sources."""

from collections.abc import Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from crawler.config.options import CrawlOptions
from crawler.errors import InputError
from crawler.inputs.files import get_display_name
from sitesort.inputs.columns import NO_COLUMN_OPTIONS, ColumnOptions
from sitesort.inputs.documents import Document, PageContent, Source, WholeInput, build_error_document
from sitesort.inputs.progress import ProgressHandler, ignore_progress, scale_progress
from sitesort.inputs.records import Record
from sitesort.inputs.sources import find_sources

FETCH_BATCH_SIZE = 1000


@dataclass(frozen=True, slots=True)
class Url:
    """A URL to fetch. A plain string is always page content, so untrusted text cannot cause a request."""

    address: str


Input = str | bytes | Path | Url | Mapping[str, Any]


def resolve_sources(
    inputs: Iterable[Input],
    options: CrawlOptions | None = None,
    start: int = 1,
    columns: ColumnOptions = NO_COLUMN_OPTIONS,
    on_progress: ProgressHandler = ignore_progress,
) -> Iterator[Source]:
    """Yield a source per page. The default id of content or a mapping is its position, counted from `start`.

    `options` apply to fetching URLs. `on_progress` is called only if `inputs` has a length.
    """
    numbered_inputs = enumerate(inputs, start)
    for number, input_item in numbered_inputs:
        if isinstance(input_item, Url):
            batch = [(number, input_item), *islice(numbered_inputs, FETCH_BATCH_SIZE)]
            yield from _fetch_batch(batch, options or CrawlOptions(), columns)
        elif isinstance(inputs, Sized):
            on_input_progress = scale_progress(on_progress, number - start, len(inputs))
            yield from resolve_local_input(number, input_item, columns, on_input_progress)
        else:
            yield from resolve_local_input(number, input_item, columns)


def _fetch_batch(
    numbered_inputs: list[tuple[int, Input]], options: CrawlOptions, columns: ColumnOptions
) -> Iterator[Source]:
    from crawler.workers.url_batches import fetch_pages  # its dependencies are slow to import

    urls = [input_item.address for _, input_item in numbered_inputs if isinstance(input_item, Url)]
    pages = iter(fetch_pages(urls, options))
    for number, input_item in numbered_inputs:
        if isinstance(input_item, Url):
            yield Document(input_item.address, next(pages))
        else:
            yield from resolve_local_input(number, input_item, columns)


def resolve_local_input(
    number: int, input_item: Input, columns: ColumnOptions, on_progress: ProgressHandler = ignore_progress
) -> Iterator[Source]:
    """Yield the sources of an input that needs no request. An unreadable path becomes an error document."""
    if isinstance(input_item, str | bytes):
        yield PageContent(str(number), input_item)
    elif isinstance(input_item, Mapping):
        yield Record(str(number), dict(input_item), (), columns)
    elif isinstance(input_item, Path):
        try:
            yield from find_sources(input_item, columns, on_progress)
        except (OSError, InputError) as error:
            name = get_display_name(input_item)
            yield WholeInput(name, build_error_document(name, error))
    elif isinstance(input_item, Url):
        raise InputError(f"{input_item.address} is a URL to fetch, but only downloaded pages are accepted here.")
    else:
        raise TypeError(f"A page must be a str, bytes, Path, Url or mapping, not {type(input_item).__name__}.")


def wrap_single_input(inputs: Input | Iterable[Input]) -> Iterable[Input]:
    return [inputs] if isinstance(inputs, str | bytes | Path | Url | Mapping) else inputs


def get_single_source(sources: Iterable[Source]) -> Source:
    """Return the only source. Raises InputError if there are none or several."""
    first_sources = list(islice(sources, 2))
    if len(first_sources) != 1:
        raise InputError(f"Expected one page, but the input contains {'several' if first_sources else 'none'}.")
    return first_sources[0]
