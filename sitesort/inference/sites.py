"""Classify the sites of a dump with the aggregation that a crawl uses."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any

from classifier.features.positions import Positions
from classifier.model import Model
from classifier.text.tokenizer import tokenize_page
from crawler.extract import Page, Status
from crawler.listing.directory.serialization import convert_stored_verdict
from crawler.listing.downloads import DownloadedPage, DownloadedSite, analyze_download, build_downloaded_page
from crawler.urls.parsing import get_origin
from sitesort.inference.classification import ResultOptions, get_category_name
from sitesort.inference.results import SiteResult, select_kept_columns
from sitesort.inputs.documents import Document, Source
from sitesort.inputs.parallel import map_ordered
from sitesort.inputs.processing import build_failure_document
from sitesort.inputs.progress import ProgressHandler, ignore_progress
from sitesort.inputs.site_groups import GroupedPage, SiteGroup, SiteGrouper, get_page_depth

UNKNOWN_FETCH_TIME = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True, slots=True)
class AnalyzedGroup:
    download: DownloadedSite
    kept_values: Mapping[str, Any]  # of the entry page


def classify_sources_by_site(
    sources: Iterable[Source],
    grouper: SiteGrouper,
    model: Model,
    threshold: float | None,
    options: ResultOptions,
    on_progress: ProgressHandler = ignore_progress,
) -> Iterator[SiteResult]:
    """Yield a result per site, in order of host, after all sources have been read."""
    model = replace(model, threshold=model.resolve_threshold(threshold))

    def classify_groups(groups: Sequence[SiteGroup]) -> list[SiteResult]:
        return [
            _build_site_result(group, analyze_group(model, group, crawled=False), model, options) for group in groups
        ]

    def handle_failure(group: SiteGroup, error: Exception) -> SiteResult:
        return _build_site_result(group, build_failed_group(model, group, error), model, options)

    groups = grouper.group_sources(((source, UNKNOWN_FETCH_TIME) for source in sources), on_progress)
    return map_ordered(classify_groups, groups, handle_failure, attrgetter("size"))


def analyze_group(
    model: Model,
    group: SiteGroup,
    crawled: bool,
    stored_pages: Sequence[DownloadedPage] = (),
    max_page_count: int | None = None,
) -> AnalyzedGroup:
    """Extract a site's pages and aggregate them with `stored_pages`, keeping the `max_page_count` shallowest.

    With `crawled`, `noindex` applies and search terms are built.
    """
    documents = {page.url: _read_page(page, crawled) for page in group.pages}
    pages = [*(build_downloaded_page(documents[page.url].page, page.fetched_at) for page in group.pages), *stored_pages]
    pages.sort(key=lambda page: (get_page_depth(group.scope_key, page.record.url), page.record.url))
    pages_by_url = {page.record.url: page for page in pages[:max_page_count]}
    entry_url = _choose_entry_url(model, group.scope_key, pages_by_url)
    entry_page = pages_by_url.pop(entry_url)
    if entry_page.record.status is Status.DENIED:  # it applies to the whole visit, although other pages may be newer
        fetched_at = max(page.record.fetched_at for page in pages)
        entry_page = replace(entry_page, record=replace(entry_page.record, fetched_at=fetched_at))
    site_url = _build_site_url(group.scope_key, entry_url)
    download = analyze_download(model, site_url, [entry_page, *pages_by_url.values()], with_terms=crawled)
    return AnalyzedGroup(download, documents[entry_url].kept_values if entry_url in documents else {})


def build_failed_group(model: Model, group: SiteGroup, error: Exception) -> AnalyzedGroup:
    first = group.pages[0]
    page = Page(first.url, Status.ERROR, f"the site could not be classified ({type(error).__name__}: {error})")
    site_url = _build_site_url(group.scope_key, first.url)
    return AnalyzedGroup(analyze_download(model, site_url, [build_downloaded_page(page, first.fetched_at)]), {})


def _read_page(page: GroupedPage, crawled: bool) -> Document:
    source = page.load_source()
    try:
        document = source.read(page.url, crawled)
    except Exception as error:
        document = build_failure_document(source, error)
    return document if document.page.url == page.url else replace(document, page=replace(document.page, url=page.url))


def _choose_entry_url(model: Model, scope_key: str, pages: Mapping[str, DownloadedPage]) -> str:
    """Return the home page or its redirect target. Without a home page, return the most typical page."""
    if not (home_urls := [url for url in pages if get_page_depth(scope_key, url) == 0]):
        return _choose_typical_url(model, pages)
    redirects = {
        url: page.record.target_urls[0]
        for url, page in pages.items()
        if page.record.status == Status.REDIRECT and page.record.target_urls
    }
    url = min(home_urls, key=lambda url: (url in redirects, not url.startswith("https:"), len(url)))
    while (target := redirects.pop(url, None)) in pages:
        url = str(target)
    return url


def _choose_typical_url(model: Model, pages: Mapping[str, DownloadedPage]) -> str:
    """The entry page has extra weight in the aggregation, so an arbitrary one could outweigh the others."""
    positions = {url: page.content.positions for url, page in pages.items() if page.content and page.content.positions}
    if len(positions) < 2:
        return next(iter(positions or pages))
    memberships = model.compute_memberships([tokenize_page(Positions.from_bytes(data)) for data in positions.values()])
    return list(positions)[int((memberships @ memberships.mean(axis=0)).argmax())]


def _build_site_url(scope_key: str, entry_url: str) -> str:
    return f"{get_origin(entry_url)}/{scope_key.partition('/')[2]}"


def _build_site_result(group: SiteGroup, analyzed: AnalyzedGroup, model: Model, options: ResultOptions) -> SiteResult:
    download = analyzed.download
    verdict = convert_stored_verdict(download.listing.verdict)
    return SiteResult(
        id=download.url,
        status=str(download.status),
        reason=download.reason or model.describe_unsupported_language(download.language),
        verdict=verdict,
        name=get_category_name(verdict, model),
        kind=download.listing.kind and str(download.listing.kind),
        site_name=download.listing.title,
        names=options.get_scheme_names(verdict, model),
        columns=select_kept_columns(analyzed.kept_values, options.keep),
        page_count=group.page_count,
        title=download.listing.title,
        description=download.listing.description,
        language=download.language,
    )
