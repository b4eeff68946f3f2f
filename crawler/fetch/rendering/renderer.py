"""Renders the script-only pages of one visit."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from crawler.extract import Page, Status
from crawler.extract.parsing.limits import MAX_BYTES
from crawler.fetch.errors import FetchError, FetchErrorKind, RateLimitedError
from crawler.fetch.responses import HttpResponse
from crawler.fetch.result import FetchResult, build_fetch_result
from crawler.fetch.session import FetchSession
from crawler.fetch.slow_pages import run_extraction
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import get_hostname, get_origin, is_web_url

MAX_RESOURCE_REDIRECTS = 5


class PageRenderer:
    """`require_permission` raises FetchError for a URL that robots.txt disallows."""

    def __init__(self, session: FetchSession, require_permission: Callable[[str], Awaitable[object]]) -> None:
        self._session, self._require_permission = session, require_permission
        # A browser requests resources concurrently, and the pages of a site share most scripts.
        self._domain_locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._script_cache: LRUCache[str, HttpResponse] = LRUCache(MAX_BYTES, lambda response: len(response.body))

    async def render_page(self, result: FetchResult, response: HttpResponse) -> FetchResult:
        """Return the rendered page, or `result` with the reason if the page exceeds a limit. Raises OutageError."""
        from crawler.fetch.rendering.page_load import RenderError, load_page  # needs the `render` extra

        url = result.page.url
        try:
            rendered = await load_page(response, self._session.options, partial(self._fetch_resource, url))
        except RenderError as error:
            return replace(result, page=replace(result.page, reason=str(error)))
        if target := rendered.redirect_url:
            return FetchResult(Page(url, Status.REDIRECT, f"redirects to {target}", redirect=target), is_rendered=True)
        # The validators are dropped: they describe the HTML shell, which stays the same when the content changes.
        headers = {
            b"content-type": [b"text/html; charset=utf-8"],
            b"x-robots-tag": response.headers.get(b"x-robots-tag", []),
        }
        response = replace(response, headers=headers, body=rendered.html.encode(errors="replace"))
        result = await run_extraction(partial(build_fetch_result, url, response))
        return replace(result, is_rendered=True)

    async def _fetch_resource(
        self, page_url: str, url: str, headers: Mapping[str, str], body: bytes | None
    ) -> HttpResponse:
        """Fetch a script or data for the browser. Each redirect is checked like any other request."""
        if body is None and (cached_response := self._script_cache.get(url)):
            return cached_response
        request_url = url
        for _ in range(MAX_RESOURCE_REDIRECTS + 1):
            if not is_web_url(request_url):
                break
            async with self._domain_locks[get_url_domain(request_url)]:
                try:
                    await self._require_same_network(page_url, request_url)
                    await self._require_permission(request_url)
                    response = await self._session.fetch(request_url.partition("#")[0], headers, body=body)
                except RateLimitedError as error:
                    raise FetchError(str(error)) from None
            if not (target := response.get_redirect_target()):
                if "script" in response.get_header(b"content-type") and body is None and response.status == 200:
                    self._script_cache[url] = response
                return response
            if get_origin(target) != get_origin(request_url):
                headers = {name: value for name, value in headers.items() if name != "authorization"}
            request_url, body = target, body if response.status in (307, 308) else None
        raise FetchError("a resource has too many redirects, or one to another scheme", FetchErrorKind.REDIRECTS)

    async def _require_same_network(self, page_url: str, resource_url: str) -> None:
        """Even if the options allow private addresses, the scripts of a public page must not read from them."""
        options, resolver = self._session.options, self._session.client.resolver
        if options.allow_private or options.allow_range:
            await resolver.validate_host(get_hostname(resource_url), options)
            is_public_page = await resolver.is_public_host(get_hostname(page_url), options.timeout)
            if is_public_page and not await resolver.is_public_host(get_hostname(resource_url), options.timeout):
                raise FetchError("a public page requested a private address", FetchErrorKind.PRIVATE, Status.DENIED)
