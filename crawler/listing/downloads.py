"""Sites from pages that are already downloaded, for `import` and `classify --by-site`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from classifier.model import Model
from crawler.extract import Page, Status
from crawler.listing.analysis.page_records import build_page_content, build_page_record
from crawler.listing.analysis.site_analysis import SiteAnalysis, analyze_site
from crawler.listing.directory.exclusions import ScopeKeys, find_removed_sites, load_all_excluded_scopes
from crawler.listing.finishing import FinishedSite, ListingContext, finish_site, store_finished_sites
from crawler.listing.search.indexing import build_search_terms
from crawler.listing.states.transitions import VisitContext, apply_visit
from crawler.listing.states.visit_result import VisitResult
from crawler.urls.domains import build_site_address
from crawler.urls.scope import Scope
from storage.database import Connection
from storage.pages.contents import PageWrite, StoredContent, save_pages
from storage.schema.records import (
    CrawledListing,
    Health,
    NewSite,
    Overrides,
    PageContent,
    PageRecord,
    Site,
    get_utc_now,
)
from storage.search.records import IndexEntry
from storage.sites.registry import add_sites
from storage.sites.updates import load_sites


@dataclass(frozen=True)
class DownloadedPage:
    record: PageRecord
    content: PageContent | None


@dataclass(frozen=True, slots=True)
class DownloadedSite:
    url: str
    pages: Sequence[DownloadedPage]  # the entry page first
    analysis: SiteAnalysis | None  # None if the site has no content that may be read
    terms: IndexEntry | None = None

    @property
    def status(self) -> str:
        return Status.OK if self.analysis else self.pages[0].record.status

    @property
    def reason(self) -> str:
        return self.analysis.reason if self.analysis else self.pages[0].record.reason

    @property
    def listing(self) -> CrawledListing:
        return self.analysis.listing if self.analysis else CrawledListing()

    @property
    def language(self) -> str:
        return self.analysis.language if self.analysis else ""

    @property
    def adult(self) -> bool:
        return self.analysis is not None and self.analysis.adult.content_hash is not None

    @property
    def fetched_at(self) -> datetime:
        return max(page.record.fetched_at for page in self.pages)


def build_downloaded_page(page: Page, fetched_at: datetime) -> DownloadedPage:
    return DownloadedPage(build_page_record(page, fetched_at), build_page_content(page))


def analyze_download(
    model: Model, site_url: str, pages: Sequence[DownloadedPage], *, with_terms: bool = True
) -> DownloadedSite:
    """Analyze a site as a crawl would. `pages` have distinct URLs, and the first is the entry page. Sends no SQL.

    As in a crawl, the pages behind a home page that is denied or parked are not used. `with_terms` also builds the
    search terms, which only `store_downloaded_sites` needs.
    """
    entry_page = pages[0].record
    is_home_page = Scope.from_url(entry_page.url) == Scope.from_url(site_url)
    if is_home_page and entry_page.status in (Status.DENIED, Status.PARKED):
        pages = pages[:1]
    pages = [replace(page, record=replace(page.record, fetch_order=index)) for index, page in enumerate(pages)]
    contents = [
        StoredContent(page.record, page.content.positions, page.content.other_text)
        for page in pages
        if page.content and page.content.positions
    ]
    if not contents:
        return DownloadedSite(site_url, pages, None)
    analysis = analyze_site(model, site_url, contents, pages[0].record if pages[0].content else None)
    listing = analysis.listing
    terms = (
        build_search_terms(site_url, listing.title, listing.description, contents, analysis.adult.is_publishable)
        if with_terms
        else None
    )
    return DownloadedSite(site_url, pages, analysis, terms)


def store_downloaded_sites(
    connection: Connection, context: ListingContext, downloads: Sequence[DownloadedSite]
) -> list[Site]:
    """Store each download as a complete visit at its fetch time, and return the stored sites.

    Unknown sites are added. A download is skipped if a removed site covers it, or if its site has moved or has newer
    content. The URLs must have distinct scopes. Requires an exclusive transaction.
    """
    removed_urls = find_removed_sites(connection, [download.url for download in downloads])
    downloads = [download for download in downloads if download.url not in removed_urls]
    sites = add_sites(connection, [NewSite(build_site_address(download.url)) for download in downloads], get_utc_now())
    pairs = [
        (site, download) for site, download in zip(sites, downloads, strict=True) if _is_applicable(site, download)
    ]
    save_pages(connection, [_build_page_write(site, page) for site, download in pairs for page in download.pages])
    scopes = load_all_excluded_scopes(connection, [site for site, _ in pairs])
    store_finished_sites(
        connection, [_finish_download(connection, context, site, download, scopes[site.id]) for site, download in pairs]
    )
    return load_sites(connection, [site.id for site, _ in pairs])


def _is_applicable(site: Site, download: DownloadedSite) -> bool:
    has_same_scope = Scope.from_url(site.url) == Scope.from_url(site.start_url) == Scope.from_url(download.url)
    return (
        has_same_scope and site.health != Health.REMOVED and not (site.alive_at and site.alive_at > download.fetched_at)
    )


def _build_page_write(site: Site, page: DownloadedPage) -> PageWrite:
    return PageWrite(site.id, replace(page.record, visit_number=site.schedule.visit_number), page.content)


def _finish_download(
    connection: Connection,
    context: ListingContext,
    site: Site,
    download: DownloadedSite,
    excluded_scopes: ScopeKeys,
) -> FinishedSite:
    entry_page = next((page.record for page in download.pages if page.content), download.pages[0].record)
    result = VisitResult(
        entry_page,
        has_content=download.analysis is not None,
        has_changed=True,
        is_complete=True,
        fetched_at=download.fetched_at,
    )
    # The analysis applies as it is only if nothing that is stored has a part in it.
    if (
        not (download.analysis and download.terms)
        or excluded_scopes
        or site.model_id is not None
        or site.overrides != Overrides()
    ):
        return finish_site(connection, context, site.id, result)
    transition = apply_visit(site, result, VisitContext(context.run, context.options, get_utc_now()))
    return FinishedSite(context, site, result, excluded_scopes, transition, download.analysis, download.terms)
