"""Fetches the pages that robots.txt allows, and follows their redirects."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from crawler.extract import Status
from crawler.fetch.errors import FetchError, FetchErrorKind, RateLimitedError
from crawler.fetch.rendering.renderer import PageRenderer
from crawler.fetch.result import FetchResult, build_fetch_result
from crawler.fetch.robots import RobotsRules, fetch_robots
from crawler.fetch.session import FetchSession
from crawler.fetch.slow_pages import run_extraction
from crawler.urls.domains import is_ip_address
from crawler.urls.parsing import clean_url, get_hostname, get_origin, split_url

MAX_REDIRECTS = 10
MAX_REVISITS = 2  # of a URL that is already in the redirect chain; it may respond differently once a cookie is set

_CONNECT_ERRORS = (FetchErrorKind.REFUSED, FetchErrorKind.TIMEOUT, FetchErrorKind.CONNECTION)


class PageFetcher:
    """Its methods pass on the session's RateLimitedError and OutageError."""

    def __init__(self, session: FetchSession) -> None:
        self.session = session
        self._robots_by_origin: dict[str, RobotsRules | FetchError] = {}
        self._renderer = PageRenderer(session, self._require_permission) if session.options.render else None

    async def get_robots(self, url: str) -> RobotsRules:
        """Return the rules for the origin of `url`, fetching them once. Raises FetchError if they are unreachable."""
        origin = get_origin(url)
        if origin not in self._robots_by_origin:
            await self._load_robots(origin, f"{origin}/robots.txt")
        if isinstance(rules := self._robots_by_origin[origin], FetchError):
            raise rules
        return rules

    async def is_allowed(self, url: str) -> bool:
        return not await self._probe_origin(url) and (await self.get_robots(url)).allows_url(url)

    async def has_long_crawl_delay(self, url: str) -> bool:
        """Return whether the host allows only one request per run, after robots.txt."""
        return (await self.get_robots(url)).crawl_delay > self.session.rate_limiter.max_wait

    async def find_reachable_url(self, url: str) -> str:
        """Return `url`, or its variant with `www.` toggled or with https if only the variant is reachable."""
        for variant in _iter_url_variants(url, await self._probe_origin(url)):
            if not await self._probe_origin(variant):
                return variant
        return url

    async def fetch_redirect_chain(
        self,
        url: str,
        may_follow: Callable[[str], bool],
        get_conditional_headers: Callable[[str], Mapping[str, str]] = lambda _: {},
    ) -> list[FetchResult]:
        """Return the result for `url`, then one for each redirect target that `may_follow` accepts."""
        chain: dict[str, FetchResult] = {}
        target, revisit_count = url, 0
        for _ in range(MAX_REDIRECTS + 1):
            page_url = clean_url(target)
            try:
                result = chain[page_url] = await self._fetch_page(page_url, target, get_conditional_headers(page_url))
            except RateLimitedError as error:
                if error.http_status or not chain or page_url in chain:
                    raise
                return list(chain.values())  # under a long Crawl-delay, each run advances by one redirect
            if not result.page.redirect or not may_follow(clean_url(result.page.redirect)):
                return list(chain.values())
            target = result.page.redirect
            revisit_count += clean_url(target) in chain
            if revisit_count > MAX_REVISITS:
                break
        reason = "redirect loop" if revisit_count else f"redirect limit ({MAX_REDIRECTS}) exceeded"
        chain[url] = FetchResult.from_error(url, FetchError(reason, FetchErrorKind.REDIRECTS))
        return list(chain.values())

    async def _fetch_page(self, page_url: str, request_url: str, headers: Mapping[str, str]) -> FetchResult:
        """`request_url` is `page_url` with any session id that the server added in a redirect."""
        try:
            rules = await self._require_permission(request_url)
            response = await self.session.fetch(request_url.partition("#")[0], headers, html_only=True)
            # A site that has moved redirects robots.txt too, so the other domain is requested only if it has not.
            if rules.external_url and not response.get_redirect_target():
                await self._load_robots(get_origin(page_url), rules.external_url)
                await self._require_permission(request_url)
            result = await run_extraction(
                partial(build_fetch_result, page_url, response, was_conditional=bool(headers))
            )
            if self._renderer and result.page.status == Status.NEEDS_JAVASCRIPT:
                return await self._renderer.render_page(result, response)
            return result
        except FetchError as error:
            return FetchResult.from_error(page_url, error)

    async def _require_permission(self, url: str) -> RobotsRules:
        rules = await self.get_robots(url)
        if not rules.allows_url(url):
            raise FetchError("robots.txt disallows it", status=Status.DENIED)
        return rules

    async def _load_robots(self, origin: str, robots_url: str) -> None:
        try:
            rules = self._robots_by_origin[origin] = await fetch_robots(self.session, robots_url)
            self.session.rate_limiter.set_crawl_delay(origin, rules.crawl_delay)
        except FetchError as error:
            self._robots_by_origin[origin] = error

    async def _probe_origin(self, url: str) -> FetchError | None:
        """Return the error from fetching the origin's robots.txt, if any."""
        try:
            await self.get_robots(url)
        except FetchError as error:
            return error
        return None


def _iter_url_variants(url: str, error: FetchError | None) -> Iterator[str]:
    if not error:
        return
    scheme, host, path = split_url(url)
    if error.kind == FetchErrorKind.DNS and not is_ip_address(get_hostname(url)):
        yield f"{scheme}://{host.removeprefix('www.') if host.startswith('www.') else f'www.{host}'}{path}"
    has_port = host.strip("[]") != get_hostname(url)
    if scheme == "http" and not has_port and error.kind in _CONNECT_ERRORS:
        yield f"https://{host}{path}"
