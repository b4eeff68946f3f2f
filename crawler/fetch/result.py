"""Converts an HTTP response into a page. This module does not import Scrapy."""

from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Self

from crawler.extract import Links, Page, Status, extract_html
from crawler.extract.metadata.robots import parse_directives
from crawler.extract.sandbox import SlowCallError
from crawler.fetch.crash_tracking import record_extraction_start
from crawler.fetch.errors import FetchError, FetchErrorKind, detect_resource_exhaustion
from crawler.fetch.responses import HttpResponse, may_be_html, parse_media_type
from crawler.urls.parsing import is_web_url

MAX_VALIDATOR_LENGTH = 1000

_STATUS_BY_CODE = dict.fromkeys((401, 403, 451), Status.BLOCKED) | dict.fromkeys((404, 410), Status.NOT_FOUND)
_REASON_PHRASES = {status.value: f" {status.phrase}" for status in HTTPStatus}


@dataclass(frozen=True, slots=True)
class FetchResult:
    page: Page
    error_kind: str | None = None
    etag: str = ""
    last_modified: str = ""
    not_modified: bool = False
    is_permanent: bool = False  # a 301 or 308 redirect
    is_rendered: bool = False

    @classmethod
    def from_error(cls, url: str, error: FetchError) -> Self:
        return cls(Page(url, error.status, error.reason), error.kind)


def build_fetch_result(
    url: str, response: HttpResponse, *, was_conditional: bool = False, crawled: bool = True
) -> FetchResult:
    """Return the page, redirect or 304 in `response`. Raises FetchError for any other response.

    Links are extracted, and robots directives applied, only if `crawled` is true.
    """
    code = response.status
    if target := response.get_redirect_target():
        if not is_web_url(target):
            raise FetchError("the redirect target is not an http or https URL", status=Status.DENIED)
        page = Page(url, Status.REDIRECT, f"redirects to {target}", redirect=target)
        return FetchResult(page, is_permanent=code in (301, 308))
    is_not_modified = code == 304 and was_conditional
    if code >= 300 and not is_not_modified:
        status = _STATUS_BY_CODE.get(code) or (Status.BLOCKED if _is_interstitial(url, response) else Status.ERROR)
        raise FetchError(f"HTTP status {code}{_REASON_PHRASES.get(code, '')}", f"http-{code}", status)
    header_lines = response.headers.get(b"x-robots-tag") if crawled else None
    directives = parse_directives(line.decode("latin-1") for line in header_lines) if header_lines else None
    if directives and not directives.is_indexable:
        raise FetchError("its X-Robots-Tag header forbids indexing", status=Status.DENIED)
    page = Page(url) if is_not_modified else _extract_page(url, response, crawled)
    if directives:
        page = replace(page, robots=page.robots | directives, links=Links() if directives.nofollow else page.links)
    etag, last_modified = _get_validator(response, b"etag"), _get_validator(response, b"last-modified")
    return FetchResult(page, etag=etag, last_modified=last_modified, not_modified=is_not_modified)


def _extract_page(url: str, response: HttpResponse, crawled: bool) -> Page:
    content_type, refresh = response.get_header(b"content-type"), response.get_header(b"refresh")
    if not may_be_html(content_type):
        raise FetchError(f"the content type is {parse_media_type(content_type)[:80]}", status=Status.NOT_HTML)
    try:
        record_extraction_start(url)
        return extract_html(response.body, url, content_type=content_type, refresh=refresh, crawled=crawled)
    except SlowCallError:
        raise
    except Exception as error:
        crash = FetchError(f"extraction failed ({type(error).__name__}: {error})", FetchErrorKind.CRASH)
        raise detect_resource_exhaustion(error) or crash from None


def _is_interstitial(url: str, response: HttpResponse) -> bool:
    """Bot protection vendors use many status codes (405, 412, 503, 521), so the body decides.

    A page that has only scripts is a challenge, unless its status code is that of a broken application.
    """
    if not may_be_html(response.get_header(b"content-type")):
        return False
    status = _extract_page(url, response, crawled=False).status
    is_server_error = response.status in (500, 501, 502, 504)
    return status == Status.BLOCKED or (status == Status.NEEDS_JAVASCRIPT and not is_server_error)


def _get_validator(response: HttpResponse, name: bytes) -> str:
    """The value is sent back in a request header, so it must be one short line."""
    value = response.get_header(name)
    return value if value.isprintable() and len(value) < MAX_VALIDATOR_LENGTH else ""
