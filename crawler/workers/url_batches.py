"""Fetches a list of URLs with a crawl's rate limits and address filter, without a database."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from crawler.config.options import CrawlOptions
from crawler.errors import InputError
from crawler.extract import Page, Status
from crawler.runtime import get_max_concurrency
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import UnsupportedSchemeError, clean_url, parse_seed_url
from crawler.workers.pool import WorkerPool

MAX_CROSS_DOMAIN_REDIRECTS = 5


def fetch_pages(raw_urls: Sequence[str], options: CrawlOptions) -> list[Page]:
    """Return a page for each URL, in order: the page that its redirects or frames lead to, or a failure."""
    pages: dict[str, Page] = {}
    start_urls = [_parse_start_url(raw_url, pages) for raw_url in raw_urls]
    fetch_times: defaultdict[str, dict[str, datetime]] = defaultdict(dict)  # by domain
    capacity = min(options.concurrency, get_max_concurrency())
    with WorkerPool("crawler.workers.url_worker.UrlBatchHandler", options, capacity) as pool:
        urls = start_urls
        # A redirect to another domain is followed in the next round, so that each domain has one task at a time.
        for _ in range(MAX_CROSS_DOMAIN_REDIRECTS + 1):
            groups = _group_by_domain(url for url in urls if url not in pages)
            if not groups:
                break
            pool.submit_tasks((name, tuple(group), tuple(fetch_times[name].items())) for name, group in groups.items())
            for (domain, *_), (fetched_pages, pending_times) in pool.collect_results(None):
                pages |= fetched_pages
                fetch_times[domain] |= pending_times
            urls = [url for page in pages.values() for url in _get_target_urls(page)]
    return [_resolve_final_page(pages, url) for url in start_urls]


def _parse_start_url(raw_url: str, pages: dict[str, Page]) -> str:
    """Return the key of the URL's page. For an invalid URL, add a failed page to `pages`."""
    try:
        return parse_seed_url(raw_url)
    except InputError as error:
        status = Status.DENIED if isinstance(error, UnsupportedSchemeError) else Status.ERROR
        pages[raw_url] = Page(raw_url, status, str(error))
        return raw_url


def _group_by_domain(urls: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for url in dict.fromkeys(urls):
        groups[get_url_domain(url)].append(url)
    return groups


def _get_target_urls(page: Page) -> list[str]:
    return [clean_url(url) for url in ([page.redirect] if page.redirect else page.frames)]


def _resolve_final_page(pages: dict[str, Page], url: str, chain: tuple[str, ...] = ()) -> Page:
    if url in chain:
        return Page(url, Status.ERROR, "redirect loop")
    if url not in pages:
        return Page(url, Status.ERROR, f"cross-domain redirect limit ({MAX_CROSS_DOMAIN_REDIRECTS}) exceeded")
    targets = [_resolve_final_page(pages, target, (*chain, url)) for target in _get_target_urls(pages[url])]
    return max(targets, key=lambda page: (page.status == Status.OK, len(page.text)), default=pages[url])
