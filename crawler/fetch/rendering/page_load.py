"""Loads one page in the browser, serving each of its requests through the crawler's own HTTP client."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from playwright.async_api import BrowserContext, Error, Page, Request, Route

from crawler.config.options import CrawlOptions
from crawler.extract.parsing.limits import MAX_BYTES
from crawler.fetch.client import get_user_agent
from crawler.fetch.errors import FetchError
from crawler.fetch.rendering.browser import BrowserPool
from crawler.fetch.responses import HttpResponse

MAX_REQUEST_COUNT = 50
MAX_TOTAL_BYTES = 3 * MAX_BYTES
POLL_INTERVAL = 0.2  # seconds
# Seconds without a request or a change of text after which the page is complete. An empty one may wait for a timer.
SETTLE_TIME, EMPTY_SETTLE_TIME = 0.6, 3.0
MIN_TEXT_LENGTH = 100

_FETCHED_RESOURCE_TYPES = ("script", "xhr", "fetch")
_DROPPED_REQUEST_HEADERS = ("user-agent", "cookie", "host", "content-length", "accept-encoding", "accept-language")
_DROPPED_RESPONSE_HEADERS = (b"content-encoding", b"content-length", b"transfer-encoding", b"refresh", b"link")
_MEASURE_TEXT = "document.body ? document.body.innerText.length : 0"
_SERIALIZE_DOCUMENT = """limit => {
    const shadowRoots = [];
    const collect = root => root.querySelectorAll("*").forEach(element => {
        if (element.shadowRoot) { shadowRoots.push(element.shadowRoot); collect(element.shadowRoot); }
    });
    collect(document);
    const root = document.documentElement;
    const tag = root.cloneNode(false).outerHTML.replace(/<\\/html>$/, "");
    return (tag + (root.getHTML ? root.getHTML({shadowRoots}) : root.innerHTML)).slice(0, limit);
}"""

# Takes a URL, request headers, and a body for POST or None for GET.
ResourceFetcher = Callable[[str, Mapping[str, str], bytes | None], Awaitable[HttpResponse]]

_browser_pool = BrowserPool()


class RenderError(Exception):
    """The page exceeded a rendering limit, or crashed its renderer process."""


@dataclass(frozen=True)
class RenderedPage:
    html: str = ""
    redirect_url: str | None = None  # a script navigated to this URL


async def load_page(response: HttpResponse, options: CrawlOptions, fetch_resource: ResourceFetcher) -> RenderedPage:
    """Run the scripts of a downloaded page. Raises RenderError, OutageError or what `fetch_resource` raises."""
    try:
        async with _browser_pool.open_context(options.browser, get_user_agent(options.contact)) as context:
            return await _PageLoad(response, options, fetch_resource).run(context)
    except TimeoutError:
        raise RenderError(f"rendering exceeded the timeout of {options.timeout:g} seconds") from None
    except Error:
        raise RenderError("the page crashed in the browser or exceeded its memory limit") from None


class _PageLoad:
    def __init__(self, response: HttpResponse, options: CrawlOptions, fetch_resource: ResourceFetcher) -> None:
        self._document: HttpResponse | None = response
        self._url, self._options, self._fetch_resource = response.url, options, fetch_resource
        self._downloads: set[asyncio.Task[HttpResponse]] = set()
        self._request_count = self._byte_count = 0
        self._redirect_url: str | None = None
        self._error: Exception | None = None
        self._has_crashed = False
        self._started_at = self._active_at = time.monotonic()

    async def run(self, context: BrowserContext) -> RenderedPage:
        await context.route("**/*", self._serve_request)
        self._page = await context.new_page()
        self._started_at = time.monotonic()
        try:
            async with asyncio.timeout(self._options.timeout) as self._timeout:
                self._page.on("crash", self._abort_after_crash)
                await self._page.goto(self._url, wait_until="commit", timeout=0)
                await self._wait_until_settled(self._page)
                if self._error:
                    raise self._error
                if self._redirect_url:
                    return RenderedPage(redirect_url=self._redirect_url)
                return RenderedPage(str(await self._page.evaluate(_SERIALIZE_DOCUMENT, MAX_BYTES + 1)))
        except TimeoutError:
            if self._has_crashed:
                raise Error("the page crashed") from None
            raise
        finally:
            self._page.remove_listener("crash", self._abort_after_crash)
            self._request_count = MAX_REQUEST_COUNT  # no download may start after the page is finished
            for download in self._downloads:
                download.cancel()

    def _abort_after_crash(self, _page: Page) -> None:
        """Older Playwright versions leave a pending call waiting when its page crashes."""
        self._has_crashed = True
        if not self._timeout.expired():
            self._timeout.reschedule(0)

    async def _wait_until_settled(self, page: Page) -> None:
        """A page that never settles, as with a clock or a long poll, is taken after half of the timeout."""
        text_length = 0
        while not (self._redirect_url or self._error):
            await asyncio.sleep(POLL_INTERVAL)
            previous_length, text_length = text_length, await page.evaluate(_MEASURE_TEXT)
            now = time.monotonic()
            if self._downloads or text_length != previous_length:
                self._active_at = now
            has_text = isinstance(text_length, int) and text_length >= MIN_TEXT_LENGTH
            if now > self._active_at + (SETTLE_TIME if has_text else EMPTY_SETTLE_TIME):
                return
            if has_text and now > self._started_at + self._options.timeout / 2:
                return

    async def _serve_request(self, route: Route, request: Request) -> None:
        with suppress(Error):  # the page may have been closed
            if request.is_navigation_request():
                await self._serve_navigation(route, request)
            elif request.resource_type == "stylesheet":  # some applications wait for theirs to load
                await route.fulfill(content_type="text/css", body="")
            elif response := await self._download_resource(request):
                await _fulfill_route(route, response)
            else:
                await route.abort()

    async def _serve_navigation(self, route: Route, request: Request) -> None:
        if document := self._document:
            self._document = None
            await _fulfill_route(route, document)
            return
        if request.frame == self._page.main_frame and request.method == "GET" and request.url != self._url:
            self._redirect_url = request.url
        await route.fulfill(status=204)  # cancels the navigation, and keeps the current document

    async def _download_resource(self, request: Request) -> HttpResponse | None:
        is_needed = request.resource_type in _FETCHED_RESOURCE_TYPES and request.method in ("GET", "POST")
        if not is_needed or self._request_count >= MAX_REQUEST_COUNT or self._byte_count > MAX_TOTAL_BYTES:
            return None
        self._request_count += 1
        if not (self._has_crashed or self._timeout.expired()):  # --delay does not count towards the timeout
            self._timeout.reschedule((self._timeout.when() or 0) + self._options.delay)
            self._started_at += self._options.delay
        headers = {name: value for name, value in request.headers.items() if name not in _DROPPED_REQUEST_HEADERS}
        body = (request.post_data_buffer or b"") if request.method == "POST" else None
        download = asyncio.ensure_future(self._fetch_resource(request.url, headers, body))
        self._downloads.add(download)
        await asyncio.wait([download])
        self._downloads.discard(download)
        self._active_at = time.monotonic()
        if download.cancelled():
            return None
        try:
            response = download.result()
        except FetchError:
            return None
        except Exception as error:  # a local failure, which the visit must handle
            self._error = error
            return None
        self._byte_count += len(response.body)
        return response


async def _fulfill_route(route: Route, response: HttpResponse) -> None:
    headers = {
        name.decode("latin-1"): (b"\n" if name == b"set-cookie" else b", ").join(values).decode("latin-1")
        for name, values in response.headers.items()
        if name not in _DROPPED_RESPONSE_HEADERS
    }
    await route.fulfill(status=response.status, headers=headers, body=response.body)
