"""The requests of one visit: rate limiting, retries and cookies."""

from collections.abc import Awaitable, Callable, Mapping

from scrapy import Request
from scrapy.http import Response
from scrapy.http.cookies import CookieJar

from crawler.config.options import CrawlOptions
from crawler.fetch.client import HttpClient, build_request
from crawler.fetch.errors import FetchError, FetchErrorKind, RateLimitedError
from crawler.fetch.rate_limiter import RateLimiter, parse_retry_after
from crawler.fetch.responses import HttpResponse

MAX_RETRIES = 2
INITIAL_BACKOFF = 2.0  # seconds, after a 429 without Retry-After
MAX_COOKIE_COUNT = 30


class FetchSession:
    def __init__(
        self,
        client: HttpClient,
        options: CrawlOptions,
        rate_limiter: RateLimiter,
        before_request: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self.client, self.options, self.rate_limiter = client, options, rate_limiter
        self._before_request = before_request
        self._cookie_jar = CookieJar()

    async def fetch(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        *,
        body: bytes | None = None,
        html_only: bool = False,
        truncate_at: int = 0,
    ) -> HttpResponse:
        """Return the response, retrying after a 429, a 503 with Retry-After or a closed connection.

        A `body` is sent by POST; DownloadHandler describes the other keywords.
        Raises FetchError, OutageError, or RateLimitedError if the server requires too long a wait.
        """
        for attempt in range(MAX_RETRIES + 1):
            request = build_request(
                url, self.options, headers or {}, body=body, html_only=html_only, truncate_at=truncate_at
            )
            try:
                response = await self._send_request(request)
            except FetchError as error:
                if error.kind != FetchErrorKind.CONNECTION or attempt:
                    raise
                continue
            if (seconds := _get_retry_delay(response, attempt)) is None:
                return response
            self.rate_limiter.defer_next_request(url, seconds)
            if self.rate_limiter.exceeds_max_wait(url):
                break
        raise RateLimitedError(self.rate_limiter.get_next_fetch_time(url), response.status)

    async def _send_request(self, request: Request) -> HttpResponse:
        await self.rate_limiter.wait_for_slot(request.url)
        if self._before_request:
            await self._before_request()
        if self._cookie_jar:
            self._cookie_jar.add_cookie_header(request)
        try:
            response = await self.client.send_request(request, self.options)
        finally:
            self.rate_limiter.defer_next_request(request.url)
        if b"Set-Cookie" in response.headers:
            self._store_cookies(request, response)
        headers = {name.lower(): values for name, values in response.headers.items()}
        return HttpResponse(response.url, response.status, headers, response.body)

    def _store_cookies(self, request: Request, response: Response) -> None:
        response.headers.setlist(b"Set-Cookie", response.headers.getlist(b"Set-Cookie")[:MAX_COOKIE_COUNT])
        for cookie in self._cookie_jar.make_cookies(response, request):
            has_room = len(self._cookie_jar) < MAX_COOKIE_COUNT or any(cookie.name == c.name for c in self._cookie_jar)
            if has_room and f"{cookie.name}{cookie.value}".isprintable():
                self._cookie_jar.set_cookie_if_ok(cookie, request)


def _get_retry_delay(response: HttpResponse, attempt: int) -> float | None:
    if response.status not in (429, 503):
        return None
    seconds = parse_retry_after(response.get_header(b"retry-after"))
    return INITIAL_BACKOFF * 2**attempt if seconds is None and response.status == 429 else seconds
