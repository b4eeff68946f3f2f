"""The WorkerPool handler of `fetch_pages`."""

from datetime import datetime

from crawler.config.options import CrawlOptions
from crawler.extract import Page, Status
from crawler.fetch.client import HttpClient
from crawler.fetch.errors import OutageError, RateLimitedError
from crawler.fetch.page_fetcher import PageFetcher
from crawler.fetch.rate_limiter import NextFetchTimes, RateLimiter
from crawler.fetch.session import FetchSession
from crawler.urls.domains import get_url_domain

UrlBatch = tuple[str, tuple[str, ...], tuple[tuple[str, datetime], ...]]  # a domain, its URLs, its NextFetchTimes


class UrlBatchHandler:
    def __init__(self, client: HttpClient, options: CrawlOptions) -> None:
        self._client, self._options = client, options

    async def __call__(self, task: UrlBatch) -> tuple[dict[str, Page], NextFetchTimes]:
        """Return one domain's pages by URL, and the times that its next batch must observe."""
        domain, urls, fetch_times = task

        async def get_next_fetch_time(key: str) -> datetime | None:
            return dict(fetch_times).get(key)

        rate_limiter = RateLimiter(self._options.delay, get_next_fetch_time)
        fetcher = PageFetcher(FetchSession(self._client, self._options, rate_limiter))
        pages: dict[str, Page] = {}

        def may_follow(url: str) -> bool:
            return url not in pages and get_url_domain(url) == domain

        for url in urls:
            if url in pages:
                continue
            try:
                chain = await fetcher.fetch_redirect_chain(await fetcher.find_reachable_url(url), may_follow)
            except (RateLimitedError, OutageError) as error:
                pages[url] = Page(url, Status.ERROR, str(error))
            else:
                pages |= {result.page.url: result.page for result in chain}
                pages[url] = pages[chain[0].page.url]
        return pages, rate_limiter.get_pending_times()
