"""Read pages from the records of a WARC or WET file."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any

from fastwarc.warc import WarcRecord, WarcRecordType

from crawler.extract import Page, Status, extract_html, extract_text
from crawler.extract.parsing.limits import MAX_BYTES
from crawler.fetch.errors import FetchError
from crawler.fetch.responses import HttpResponse
from crawler.fetch.result import build_fetch_result
from crawler.inputs.files import HEAD_BYTES, decode_text
from crawler.inputs.signatures import detect_format
from sitesort.inputs.columns import ColumnOptions
from sitesort.inputs.documents import (
    Document,
    Labels,
    PageLocation,
    Source,
    build_error_document,
    build_oversize_document,
)
from sitesort.inputs.formats.warc_framing import HEADER_END, Damage, split_records
from sitesort.inputs.records import Record, get_location

MAX_TITLE_LENGTH = 300
CORRUPT_RECORD_ERROR = "the WARC record is corrupt or truncated"
RECORD_TYPE = re.compile(rb"\nwarc-type:[ \t]*([\w-]+)", re.IGNORECASE)
PAGE_RECORD_TYPES = (b"response", b"resource", b"conversion")
# Archives also hold DNS responses and the crawler's own logs.
NON_WEB_TARGET = re.compile(rb"\nwarc-target-uri:[ \t]*<?(?!https?:)[a-z]+:", re.IGNORECASE)
ASSET_URL = re.compile(
    r"^[^/]*//[^/]*/.*\.(css|js|json|xml|txt|pdf|png|jpe?g|gif|webp|svg|ico|woff2?|ttf|mp[34])$", re.IGNORECASE
)
# Some archives keep an encoding header but store the decoded payload, so each is tried in turn.
DECODING_MODES = ("all", "content", "transfer", "none")


def scan_warc(file: IO[bytes], name: str, labels: Labels, columns: ColumnOptions) -> Iterator[Source]:
    """Yield a source per response, resource or conversion record, and an error document per damaged record."""
    for number, record in enumerate(split_records(file), 1):
        origin = f"{name}:{number}"
        if record is Damage.TOO_LARGE:
            yield build_oversize_document(origin)
        elif isinstance(record, Damage):
            yield build_error_document(origin, CORRUPT_RECORD_ERROR)
        else:
            header = record[: HEADER_END.search(record).start()]  # type: ignore[union-attr]
            if not (record_type := RECORD_TYPE.search(header)):
                yield build_error_document(origin, CORRUPT_RECORD_ERROR)
            elif record_type[1].lower() in PAGE_RECORD_TYPES and not NON_WEB_TARGET.search(header):
                yield WarcPage(origin, record, labels, columns)


@dataclass(frozen=True)
class WarcPage(Source):
    """Its columns are its WARC headers, `url` and `fetched_at`."""

    origin: str
    data: bytes  # the header and the block
    labels: Labels
    columns: ColumnOptions

    @property
    def size(self) -> int:
        return len(self.data)

    def read(self, url: str = "", crawled: bool = False) -> Document:
        try:
            record = WarcRecord.from_bytes(self.data)
            metadata = self._build_metadata(record)
            url = url or get_location(self.columns.get_fields(metadata.values)).url
            if record.record_type == WarcRecordType.response:
                return metadata.build_document(self._extract_response(url, crawled))
            return metadata.build_document(_extract_block(record, url, crawled))
        except (OSError, ValueError):
            return build_error_document(self.origin, CORRUPT_RECORD_ERROR)

    def build_document(self, page: Page) -> Document:
        return self._build_metadata(WarcRecord.from_bytes(self.data)).build_document(page)

    def locate(self) -> PageLocation | Document | None:
        """Return None for images, style sheets, robots.txt and other records that are not pages of a site."""
        try:
            record = WarcRecord.from_bytes(self.data)
            location = get_location(self.columns.get_fields(self._build_metadata(record).values))
            code, media_type = 200, record.headers.get("Content-Type") or ""
            if record.record_type == WarcRecordType.response:
                _parse_http(record, "none")
                code, media_type = record.http_headers.status_code or 0, record.http_content_type or "html"
        except (OSError, ValueError):
            return build_error_document(self.origin, CORRUPT_RECORD_ERROR)
        is_text = record.record_type == WarcRecordType.conversion or "html" in media_type.lower()
        # The error page of a missing image is HTML too.
        is_page = is_text if code < 300 else code != 304 and not ASSET_URL.search(location.url.partition("?")[0])
        if not is_page or location.url.endswith("/robots.txt"):
            return None
        return location._replace(is_server_error=code >= 500 or code == 429)

    def _build_metadata(self, record: Any) -> Record:
        url = (record.headers.get("WARC-Target-URI") or "").strip("<>")  # wget adds the brackets
        values = {"url": url, "fetched_at": record.headers.get("WARC-Date")} | dict(sorted(record.headers.items()))
        return Record(self.origin, values, self.labels, self.columns)

    def _extract_response(self, url: str, crawled: bool) -> Page:
        try:
            record, body = self._decode_response()
            if not (code := record.http_headers.status_code):
                raise FetchError("the record has no HTTP status line")
            if len(body) > MAX_BYTES:
                raise FetchError(f"the page is larger than {MAX_BYTES // 10**6} MB", status=Status.TOO_LARGE)
            response = HttpResponse.from_header_pairs(url, code, record.http_headers.items_bytes(), body)
            return build_fetch_result(url, response, crawled=crawled).page
        except FetchError as error:
            return Page(url, error.status, error.reason)

    def _decode_response(self) -> tuple[Any, bytes]:
        """Return the parsed record and its decoded body, cut after MAX_BYTES. Raises FetchError if it is corrupt."""
        for mode in DECODING_MODES:
            record = WarcRecord.from_bytes(self.data)
            with suppress(OSError):
                _parse_http(record, mode)
                body = record.reader.read(MAX_BYTES + 1)
                break
        else:
            raise FetchError("the HTTP response cannot be parsed")
        encoding = (record.http_headers.get("Content-Encoding") or "").lower()
        if encoding == "deflate" and mode in ("transfer", "none"):
            with suppress(zlib.error):  # some servers omit the zlib header
                return record, zlib.decompressobj(-zlib.MAX_WBITS).decompress(body, MAX_BYTES + 1)
        if encoding and mode in ("transfer", "none") and detect_format(body[:HEAD_BYTES]):
            raise FetchError("the compressed body is corrupt")
        return record, body


def _parse_http(record: Any, decoding_mode: str) -> None:
    record.is_http = True  # some writers omit the record's Content-Type
    record.parse_http(auto_decode=decoding_mode, quirks_mode=True)


def _extract_block(record: Any, url: str, crawled: bool) -> Page:
    """Extract a resource or conversion record, whose block is the content itself."""
    content_type, content = record.headers.get("Content-Type") or "text/plain", record.reader.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES or "html" in content_type.lower():
        return extract_html(content, url, content_type=content_type, crawled=crawled)
    if not content_type.lower().startswith("text/plain"):
        return Page(url, Status.NOT_HTML, f"the content type is {content_type.partition(';')[0]}")
    text = decode_text(content)
    first_line, _, rest = text.partition("\n")  # in a WET record, the first line is the page's title
    has_title = record.record_type == WarcRecordType.conversion and rest and len(first_line) <= MAX_TITLE_LENGTH
    return extract_text(text, first_line if has_title else "", url)
