"""Crawls one site within its page budget, committing each page before requesting the next.

The traversal order depends only on the pages. An interrupted visit is therefore resumed by replaying its stored
pages from the start, and fetching from the first page that is missing. Pages from earlier runs of the same visit
count towards the budget, so a visit ends even if each run fetches a single page.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import timedelta

from crawler.config.options import CrawlOptions
from crawler.extract import Status
from crawler.fetch.errors import (
    NETWORK_ERRORS,
    RESTRICTION_ERRORS,
    FetchError,
    FetchErrorKind,
    OutageError,
    RateLimitedError,
)
from crawler.fetch.page_fetcher import PageFetcher
from crawler.fetch.result import FetchResult
from crawler.fetch.sitemaps import SitemapEntries, fetch_sitemaps
from crawler.listing.analysis.page_records import STATUSES_WITH_LINKS
from crawler.listing.analysis.site_classification import CONTENT_STATUSES
from crawler.listing.states.visit_result import VisitResult, build_crash_record
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import get_origin
from crawler.urls.scope import Scope
from crawler.visit.context import JobOwnershipLostError
from crawler.visit.frontier import Frontier
from crawler.visit.links import SiteLinks
from crawler.visit.records import build_page_write, build_unchanged_write
from crawler.visit.retention import select_obsolete_urls
from storage.errors import StorageError
from storage.pages.contents import PageWrite
from storage.schema.records import PageRecord, Site, get_utc_now

MAX_CONSECUTIVE_NETWORK_ERRORS = 3

UrlFilter = Callable[[str], bool]


class _SiteExcludedError(Exception):
    """The options of this run exclude the site's host, or lack the rendering that it needs."""

    def __init__(self, page: PageRecord) -> None:
        self.page = page


class SiteCrawler:
    def __init__(
        self,
        site: Site,
        stored_pages: Sequence[PageRecord],
        options: CrawlOptions,
        fetcher: PageFetcher,
        links: SiteLinks,
        commit_pages: Callable[[Sequence[PageWrite]], Awaitable[None]],
    ) -> None:
        self._site, self._options, self._fetcher = site, options, fetcher
        self._links, self._commit_pages = links, commit_pages
        self._scope = Scope.from_url(site.start_url)
        self._stored_pages = {page.url: page for page in stored_pages}
        # The pages of this visit, whether this run or an interrupted one fetched them.
        self._fetched_pages = {
            page.url: page for page in stored_pages if page.visit_number == site.schedule.visit_number
        }
        self._traversed_pages: dict[str, PageRecord] = {}  # in this run
        self._unexpanded_urls: list[str] = []  # traversed pages whose links are not in the frontier yet
        self._sitemap_entries: dict[bool, SitemapEntries] = {}  # by `try_default_path`
        self._entry_page: PageRecord | None = None
        self._current_url = site.start_url
        self._page_count = sum(map(_counts_towards_budget, self._fetched_pages.values()))
        self._network_error_count = 0

    async def run(self) -> VisitResult:
        """Visit the site. Raises only StorageError and JobOwnershipLostError."""
        try:
            entry_page = self._entry_page = await self._visit_entry_page()
            if redirect_url := self._get_external_target(entry_page):
                is_permanent = all(page.is_permanent for page in self._traversed_pages.values() if page.target_urls)
                return VisitResult(entry_page, redirect_url=redirect_url, is_permanent=is_permanent)
            async for url in self._iter_inner_urls(entry_page):
                if self._network_error_count >= MAX_CONSECUTIVE_NETWORK_ERRORS:
                    return await self._build_result(entry_page)
                await self._visit_url(url, self._links.is_in_site)
        except _SiteExcludedError as error:
            return VisitResult(error.page, skip_reason=error.page.reason)
        except OutageError as error:
            return VisitResult(outage_reason=str(error))
        except RateLimitedError as error:
            failed_page = await self._record_rate_limited_page(error)
            return await self._build_result(self._entry_page or failed_page, rate_limit=error)
        except (JobOwnershipLostError, StorageError):
            raise
        except Exception as error:  # otherwise one site could abort every run at the same point
            return await self._build_result(self._entry_page or build_crash_record(self._site, error))
        return await self._build_result(entry_page, is_complete=True)

    async def _build_result(
        self, entry_page: PageRecord | None, *, is_complete: bool = False, rate_limit: RateLimitedError | None = None
    ) -> VisitResult:
        result = VisitResult(entry_page, is_complete=is_complete, resume_at=rate_limit.retry_at if rate_limit else None)
        if not entry_page:
            return result
        if not _has_links(entry_page):
            return replace(result, obsolete_urls=frozenset(self._stored_pages.keys() - self._traversed_pages.keys()))
        pages = self._fetched_pages.values()
        content_pages = [page for page in pages if page.status in CONTENT_STATUSES]
        parked = next((page for page in pages if page.status == Status.PARKED), None)
        if parked and entry_page.target_urls and content_pages in ([], [entry_page]):  # a frameset of a parked page
            return replace(result, entry_page=replace(entry_page, status=parked.status, reason=parked.reason))
        if not content_pages:
            return result
        obsolete_urls = frozenset(self._stored_pages.keys() - self._fetched_pages.keys())
        if obsolete_urls and not is_complete:
            obsolete_urls = await self._select_obsolete_urls(obsolete_urls, entry_page.url, rate_limit)
        has_changed = bool(obsolete_urls) or any(page.changed for page in pages)
        return replace(result, has_content=True, has_changed=has_changed, obsolete_urls=obsolete_urls)

    async def _select_obsolete_urls(
        self, unvisited_urls: frozenset[str], entry_url: str, rate_limit: RateLimitedError | None
    ) -> frozenset[str]:
        all_pages = self._stored_pages | self._fetched_pages
        linked_urls = await self._links.find_reachable_urls(self._fetched_pages, all_pages, entry_url)
        return select_obsolete_urls(
            [self._stored_pages[url] for url in unvisited_urls],
            linked_urls.union(*self._sitemap_entries.values()),
            self._options.pages_per_site - self._page_count,
            # Under a Crawl-delay the site is healthy, and an unlinked page may be in a sitemap that is not read yet.
            keeps_unlinked=bool(rate_limit and not rate_limit.http_status),
            # A visit that will be resumed fetches each of its pages eventually.
            expired_before=None if rate_limit else get_utc_now() - timedelta(seconds=self._options.max_interval),
        )

    async def _visit_entry_page(self) -> PageRecord:
        """Redirects are followed across the whole domain, since one that sets a cookie may leave and return."""
        url = self._site.start_url
        if url in self._fetched_pages:
            await self._expire_entry_page()
        if url not in self._fetched_pages:
            url = await self._fetcher.find_reachable_url(url)
        return await self._visit_url(url, lambda target: get_url_domain(target) == self._site.schedule.domain)

    async def _expire_entry_page(self) -> None:
        """On resuming, discard the entry page if it is old or now disallowed, since it determines the listing."""
        inner_pages, url = dict(self._fetched_pages), self._site.start_url
        while (page := inner_pages.pop(url, None)) and _is_redirect(page):
            url = page.target_urls[0]
        if not page:
            return
        if await self._fetcher.is_allowed(page.url):
            is_slow = await self._fetcher.has_long_crawl_delay(page.url)
            max_age = timedelta(seconds=self._options.max_interval if is_slow else self._options.interval)
            # Without a page in between, a visit with one request per run would never get past its entry page.
            has_advanced = any(inner.fetched_at > page.fetched_at for inner in inner_pages.values())
            if get_utc_now() - page.fetched_at <= max_age or not has_advanced:
                return
        del self._fetched_pages[page.url]
        self._page_count -= _counts_towards_budget(page)

    async def _record_rate_limited_page(self, error: RateLimitedError) -> PageRecord | None:
        """Store an error, or a page that always responds 429 would block its visit and never count as a failure."""
        url = self._current_url
        if not error.http_status or url in self._fetched_pages:
            return None
        await self._store_results([FetchResult.from_error(url, FetchError(str(error), f"http-{error.http_status}"))])
        return self._fetched_pages[url]

    def _get_external_target(self, entry_page: PageRecord) -> str | None:
        """Return the URL outside the scope to which the entry page redirects, or the other host that it frames."""
        targets = entry_page.target_urls
        if _is_redirect(entry_page):
            return None if self._scope.covers(targets[0]) else targets[0]
        if not self._scope.covers(entry_page.url):
            return entry_page.url
        return targets[-1] if targets and not any(map(self._scope.is_on_host, targets)) else None

    async def _iter_inner_urls(self, entry_page: PageRecord) -> AsyncIterator[str]:
        if not _has_links(entry_page):
            return
        frontier = Frontier()
        while not self._is_page_limit_reached() and (urls := await self._get_next_round(frontier, entry_page.url)):
            for url in urls:
                if self._is_page_limit_reached():
                    return
                if url not in self._traversed_pages:
                    yield url

    def _is_page_limit_reached(self) -> bool:
        """Redirects and denied pages do not count towards the budget, so they have a bound of their own."""
        budget = self._options.pages_per_site
        return self._page_count >= budget or len(self._fetched_pages) >= 2 * budget + 10

    async def _get_next_round(self, frontier: Frontier, entry_url: str) -> list[str]:
        """Return unvisited frames if there are any, else links, else sitemap entries."""
        frames = (url for page in self._traversed_pages.values() if not _is_redirect(page) for url in page.target_urls)
        if urls := [url for url in frames if url not in self._traversed_pages and self._may_fetch_frame(url)]:
            return urls
        # Resolving links is costly, so stop once there are enough to fill the budget.
        while self._unexpanded_urls and frontier.pattern_count < self._options.pages_per_site:
            links = await self._links.load_links([self._unexpanded_urls.pop(0)])
            frontier.add_urls(self._links.select_site_urls(links, entry_url))
        if urls := frontier.pop_round():
            return urls
        if not self._scope.is_page:
            entries = await self._get_sitemap_entries(entry_url, try_default_path=True)
            frontier.add_urls(self._links.select_site_urls(entries, entry_url))
        return frontier.pop_round()

    def _may_fetch_frame(self, url: str) -> bool:
        return self._scope.is_on_host(url) and not self._links.is_excluded(url)

    async def _visit_url(self, url: str, may_follow: UrlFilter) -> PageRecord:
        """Return the page at the end of the redirects from `url` that `may_follow` accepts."""
        while True:
            if url not in self._fetched_pages:
                await self._fetch_url(url, may_follow)
            page = self._traversed_pages[url] = self._fetched_pages[url]
            if not _is_redirect(page):
                break
            url = page.target_urls[0]
            if url in self._traversed_pages or not may_follow(url):
                return page
        is_network_error = page.error_kind in NETWORK_ERRORS or page.error_kind == FetchErrorKind.ROBOTS
        self._network_error_count = self._network_error_count + 1 if is_network_error else 0
        self._unexpanded_urls.append(url)
        return page

    async def _fetch_url(self, url: str, may_follow: UrlFilter) -> None:
        self._current_url, stored_page = url, self._stored_pages.get(url)
        if stored_page and self._entry_page and await self._is_unchanged_in_sitemap(stored_page):
            await self._store_writes([build_unchanged_write(self._site, stored_page, len(self._traversed_pages))])
            return
        chain = await self._fetcher.fetch_redirect_chain(
            url, lambda target: target not in self._fetched_pages and may_follow(target), self._get_conditional_headers
        )
        await self._store_results(chain)

    def _get_conditional_headers(self, url: str) -> dict[str, str]:
        page = self._stored_pages.get(url)
        if not page or page.status not in CONTENT_STATUSES:
            return {}
        headers = {"If-None-Match": page.etag, "If-Modified-Since": page.last_modified}
        return {name: value for name, value in headers.items() if value}

    async def _is_unchanged_in_sitemap(self, page: PageRecord) -> bool:
        """Sitemaps can be stale, so `lastmod` is trusted only for a page fetched within `max_interval`."""
        age = (get_utc_now() - page.fetched_at).total_seconds()
        if page.status not in CONTENT_STATUSES or age > self._options.max_interval:
            return False
        if not await self._fetcher.is_allowed(page.url):
            return False
        has_validators = bool(self._get_conditional_headers(page.url))
        modified_at = (await self._get_sitemap_entries(page.url, try_default_path=not has_validators)).get(page.url)
        return modified_at is not None and modified_at < page.fetched_at

    async def _get_sitemap_entries(self, url: str, try_default_path: bool) -> SitemapEntries:
        if try_default_path not in self._sitemap_entries:
            entries = self._sitemap_entries.get(not try_default_path)
            self._sitemap_entries[try_default_path] = entries or await fetch_sitemaps(
                self._fetcher, url, try_default_path
            )
        return self._sitemap_entries[try_default_path]

    async def _store_results(self, results: Sequence[FetchResult]) -> None:
        writes = []
        for fetch_order, result in enumerate(results, len(self._traversed_pages)):
            url = result.page.url
            stored_page = self._stored_pages.get(url)
            if stored_page and stored_page.is_rendered and _is_unrendered_shell(result):
                result = self._keep_rendered_page(result, stored_page)
            write = build_page_write(self._site, result, stored_page, fetch_order)
            is_site_origin = not self._entry_page or get_origin(url) == get_origin(self._entry_page.url)
            if result.error_kind in RESTRICTION_ERRORS and is_site_origin:
                raise _SiteExcludedError(write.page)
            if write.content or result.page.robots.nofollow:
                self._links.add_page(url, result.page.links)
            writes.append(write)
        await self._store_writes(writes)

    def _keep_rendered_page(self, result: FetchResult, stored_page: PageRecord) -> FetchResult:
        """Return a transient error, which keeps the content. Raises _SiteExcludedError if rendering is off."""
        if self._options.render:
            return FetchResult.from_error(result.page.url, FetchError(result.page.reason))
        if self._entry_page:
            return replace(result, not_modified=True)
        raise _SiteExcludedError(
            replace(stored_page, reason="its pages need --render", error_kind=FetchErrorKind.NEEDS_RENDER)
        )

    async def _store_writes(self, writes: Sequence[PageWrite]) -> None:
        await self._commit_pages(writes)
        self._fetched_pages |= {write.page.url: write.page for write in writes}
        self._page_count += sum(_counts_towards_budget(write.page) for write in writes)


def _is_redirect(page: PageRecord) -> bool:
    return page.status == Status.REDIRECT and bool(page.target_urls)


def _is_unrendered_shell(result: FetchResult) -> bool:
    return result.page.status == Status.NEEDS_JAVASCRIPT and not result.is_rendered


def _has_links(page: PageRecord) -> bool:
    return page.status in STATUSES_WITH_LINKS or bool(page.target_urls)


def _counts_towards_budget(page: PageRecord) -> bool:
    return not page.target_urls and page.status != Status.DENIED
