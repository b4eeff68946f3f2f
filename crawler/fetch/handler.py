"""The Scrapy download handler for http and https."""

from typing import Any

from scrapy import Request, Spider, signals
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.core.downloader.handlers.http11 import HTTP11DownloadHandler
from scrapy.crawler import Crawler
from scrapy.downloadermiddlewares.httpcompression import HttpCompressionMiddleware
from scrapy.exceptions import IgnoreRequest, StopDownload
from scrapy.http import Headers, Response
from scrapy.settings import Settings
from scrapy.statscollectors import DummyStatsCollector

from crawler.fetch.responses import may_be_html
from crawler.fetch.scrapy_compat import create_verifying_handler, install_patches

_CONTENT_CODINGS = (b"gzip", b"x-gzip", b"deflate", b"br", b"zstd")


class DownloadHandler(BaseDownloadHandler):
    """Scrapy's HTTP/1.1 handler, with certificate verification and content decoding. It reads from `Request.meta`:

    - `ca_bundle`: the path of additional certificate authorities, or an empty string;
    - `html_only`: whether to stop after the headers if the response is not HTML;
    - `truncate_at`: if not 0, a longer body is cut after about this many bytes instead of being refused.
    """

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        install_patches()
        self._handlers_by_ca_bundle: dict[str, HTTP11DownloadHandler] = {}
        self._decoder = HttpCompressionMiddleware.from_crawler(crawler)
        crawler.signals.connect(_stop_unless_html, signals.headers_received)
        crawler.signals.connect(_stop_at_size_limit, signals.bytes_received)

    async def download_request(self, request: Request) -> Response:
        ca_bundle = request.meta["ca_bundle"]
        if ca_bundle not in self._handlers_by_ca_bundle:
            self._handlers_by_ca_bundle[ca_bundle] = create_verifying_handler(self.crawler, ca_bundle)
        if request.meta["truncate_at"]:
            request.meta.update(download_maxsize=0, received_size=0)
        response = await self._handlers_by_ca_bundle[ca_bundle].download_request(request)
        request.meta.pop("download_maxsize", None)  # the usual limit applies to decoding
        return await self._decode_body(request, response) if b"Content-Encoding" in response.headers else response

    async def close(self) -> None:
        for handler in self._handlers_by_ca_bundle.values():
            await handler.close()

    async def _decode_body(self, request: Request, response: Response) -> Response:
        # Browsers ignore `identity` and invalid codings such as `none`; Scrapy would stop decoding there.
        names = (name.strip().lower() for name in b",".join(response.headers.getlist(b"Content-Encoding")).split(b","))
        response.headers.setlist(b"Content-Encoding", [name for name in names if name in _CONTENT_CODINGS])
        while response.body:
            try:
                decoded_response = await self._decoder.process_response(request, response)
            except IgnoreRequest:  # the decoded body is too large
                if not request.meta["truncate_at"] or len(response.body) == 1:
                    raise
                response = response.replace(body=response.body[: len(response.body) // 2])
            else:
                assert isinstance(decoded_response, Response)
                return decoded_response
        return response


def create_download_handler() -> DownloadHandler:
    """Return a handler for direct use. Visits schedule their own requests, so an engine would only add CPU time."""
    settings = Settings()
    settings.setmodule("crawler.settings")
    crawler = Crawler(Spider, settings)
    crawler.stats = DummyStatsCollector(crawler)
    return DownloadHandler(crawler)


def _stop_unless_html(headers: Headers, request: Request, **_: Any) -> None:
    if request.meta["html_only"] and not may_be_html((headers.get(b"Content-Type") or b"").decode("latin-1")):
        raise StopDownload(fail=False)


def _stop_at_size_limit(data: bytes, request: Request, **_: Any) -> None:
    if request.meta["truncate_at"]:
        request.meta["received_size"] += len(data)
        if request.meta["received_size"] > request.meta["truncate_at"]:
            raise StopDownload(fail=False)
