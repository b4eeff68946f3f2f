"""Sends one request through Scrapy after validating its host, and converts Scrapy's exceptions."""

import time
from base64 import b64encode
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import cache
from importlib.metadata import version
from urllib.parse import unquote, urlsplit

from OpenSSL import SSL
from scrapy import Request, exceptions
from scrapy.http import Response
from service_identity import CertificateError, VerificationError
from twisted.internet.error import ConnectError

from crawler.config.options import CrawlOptions
from crawler.extract import Status
from crawler.extract.metadata.robots import ROBOT_NAME
from crawler.extract.parsing.limits import MAX_BYTES
from crawler.fetch.errors import FetchError, FetchErrorKind, OutageError, detect_resource_exhaustion
from crawler.fetch.resolver import FilteringResolver
from crawler.fetch.scrapy_compat import ProxyAuthenticationError
from crawler.urls.parsing import get_hostname, is_web_url

# A timeout that fires this many seconds late is due to a suspended or blocked process, not to a slow site.
SUSPENSION_THRESHOLD = 1.5

_PROXY_AUTHENTICATION_FAILED = "the proxy rejected the credentials"

Downloader = Callable[[Request], Awaitable[Response]]


class HttpClient:
    """Installs a FilteringResolver on the reactor, so create only one in a process."""

    def __init__(self, download: Downloader) -> None:
        from twisted.internet import reactor  # importing it earlier would install the default reactor

        self._downloader = download
        self.resolver = FilteringResolver()
        reactor.installNameResolver(self.resolver)

    async def send_request(self, request: Request, options: CrawlOptions) -> Response:
        """Return the response, whatever its status. Raises FetchError, or OutageError for a local failure."""
        await self.resolver.validate_host(get_hostname(request.url), options)
        return await (self._download_through_proxy(request, options) if options.proxy else self._download(request))

    async def _download(self, request: Request) -> Response:
        deadline = time.monotonic() + request.meta["download_timeout"]
        try:
            return await self._downloader(request)
        except Exception as error:
            if time.monotonic() > deadline + SUSPENSION_THRESHOLD:
                reason = "the response was lost while the crawler process was suspended"
                raise FetchError(reason, FetchErrorKind.CONNECTION) from None  # this kind is retried
            raise convert_download_error(error, request.meta["download_timeout"]) from None

    async def _download_through_proxy(self, request: Request, options: CrawlOptions) -> Response:
        proxy = urlsplit(options.proxy)
        request.meta["proxy"] = f"{proxy.scheme}://{proxy.netloc.rpartition('@')[2]}"
        if proxy.username:
            credentials = unquote(f"{proxy.username}:{proxy.password or ''}").encode()
            request.headers["Proxy-Authorization"] = b"Basic " + b64encode(credentials)
        try:
            await self.resolver.allow_proxy_host(proxy.hostname or "", options.timeout)
            response = await self._download(request)
        except FetchError as error:
            if error.kind in (FetchErrorKind.DNS, FetchErrorKind.REFUSED):  # the only connection is to the proxy
                raise OutageError(f"the proxy is unreachable: {error}") from None
            raise
        if response.status == 407:
            raise OutageError(_PROXY_AUTHENTICATION_FAILED)
        if response.status in (502, 503, 504) and b"Retry-After" not in response.headers:
            raise FetchError("the proxy could not reach the site", FetchErrorKind.CONNECTION)
        return response


def build_request(
    url: str,
    options: CrawlOptions,
    headers: Mapping[str, str],
    *,
    body: bytes | None = None,
    html_only: bool = False,
    truncate_at: int = 0,
) -> Request:
    """Return a GET request, or with a `body` a POST. Raises FetchError if `url` is not http or https."""
    if not is_web_url(url):
        raise FetchError("only http and https URLs are fetched", status=Status.DENIED)
    all_headers = {
        "User-Agent": get_user_agent(options.contact),
        "Accept": "text/html,application/xhtml+xml,*/*;q=0.8",
        "Accept-Encoding": "gzip, deflate, br, zstd",
        **headers,
    }
    meta = {
        "verbatim_url": True,
        "download_timeout": options.timeout,
        "ca_bundle": options.ca_bundle,
        "html_only": html_only,
        "truncate_at": truncate_at,
    }
    encoded_headers = {name: value.encode("latin-1", "replace") for name, value in all_headers.items()}
    return Request(url, method="GET" if body is None else "POST", headers=encoded_headers, body=body, meta=meta)


@cache
def get_user_agent(contact: str) -> str:
    return f"{ROBOT_NAME}/{version('sitesort')} (directory crawler{contact and f'; +{contact}'})"


def convert_download_error(error: Exception, timeout: float) -> FetchError | OutageError:
    causes = list(_iter_causes(error))
    if isinstance(error, exceptions.DownloadTimeoutError):
        return FetchError(f"no complete response within {timeout:g} seconds", FetchErrorKind.TIMEOUT)
    if isinstance(error, exceptions.DownloadCancelledError | exceptions.IgnoreRequest):
        return FetchError(f"larger than the limit of {MAX_BYTES // 10**6} MB", status=Status.TOO_LARGE)
    if isinstance(error, exceptions.DecompressionError):
        return FetchError("the compressed body is corrupt", FetchErrorKind.ENCODING)
    if isinstance(error, ProxyAuthenticationError):
        return OutageError(_PROXY_AUTHENTICATION_FAILED)
    if outage := next(filter(None, map(detect_resource_exhaustion, causes)), None):
        return outage
    if isinstance(error, exceptions.DownloadConnectionRefusedError | ConnectError):
        return FetchError("the connection was refused, or the host is unreachable", FetchErrorKind.REFUSED)
    if any(isinstance(cause, SSL.Error | VerificationError | CertificateError) for cause in causes):
        return FetchError("the certificate is not valid, or the TLS handshake failed", FetchErrorKind.TLS)
    return FetchError("the connection closed before the response was complete", FetchErrorKind.CONNECTION)


def _iter_causes(error: BaseException) -> Iterator[BaseException]:
    """Yield `error` and the exceptions that it wraps. Twisted's ResponseFailed keeps them in `reasons`."""
    yield error
    for cause in (error.__cause__, *(failure.value for failure in getattr(error, "reasons", ()))):
        if cause:
            yield from _iter_causes(cause)
