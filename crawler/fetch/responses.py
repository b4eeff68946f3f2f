"""An HTTP response, downloaded or read from an archive. This module does not import Scrapy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote_from_bytes

from ada_url import URL, join_url
from w3lib.encoding import read_bom

from crawler.fetch.errors import FetchError, FetchErrorKind

_REDIRECT_STATUSES = (301, 302, 303, 307, 308)
_PRINTABLE_ASCII = bytes(range(0x20, 0x7F))
# Servers also label HTML with these, so the body decides.
_AMBIGUOUS_MEDIA_TYPES = ("text/plain", "text/xml", "application/xml", "application/octet-stream", "*/*")


@dataclass(frozen=True, slots=True)
class HttpResponse:
    url: str
    status: int
    headers: Mapping[bytes, Sequence[bytes]]  # by lowercase name
    body: bytes  # after content decoding

    @classmethod
    def from_header_pairs(cls, url: str, status: int, pairs: Iterable[tuple[bytes, bytes]], body: bytes) -> Self:
        headers: dict[bytes, list[bytes]] = {}
        for name, value in pairs:
            headers.setdefault(name.lower(), []).append(value)
        return cls(url, status, headers, body)

    def get_header(self, name: bytes) -> str:
        """Return the last value of the header with this lowercase name, or an empty string."""
        return values[-1].decode("latin-1").strip() if (values := self.headers.get(name)) else ""

    def get_redirect_target(self) -> str | None:
        """Return the absolute target of a redirect, without credentials. Raises FetchError if it is malformed.

        As in a browser, non-ASCII bytes in Location are percent-encoded unchanged, whatever their encoding.
        """
        if self.status not in _REDIRECT_STATUSES or not (locations := self.headers.get(b"location")):
            return None
        try:
            target = URL(join_url(self.url, quote_from_bytes(locations[-1], _PRINTABLE_ASCII)))
        except ValueError:
            raise FetchError("the redirect target is not a valid URL", FetchErrorKind.REDIRECTS) from None
        if target.username or target.password:
            target.username = target.password = ""
        return target.href


def parse_media_type(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()


def may_be_html(content_type: str) -> bool:
    media_type = parse_media_type(content_type)
    return (
        "html" in media_type or media_type in _AMBIGUOUS_MEDIA_TYPES or "unknown" in media_type or "/" not in media_type
    )


def decode_plain_text(body: bytes) -> str:
    """Decode a robots.txt or a sitemap: as UTF-8, unless a byte order mark names another encoding."""
    encoding, bom = read_bom(body)
    return body.removeprefix(bom or b"").decode(encoding or "utf-8", "replace")
