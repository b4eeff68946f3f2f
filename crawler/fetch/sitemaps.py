"""Sitemaps: XML, RSS, Atom or plain text, optionally gzipped. The content decides the format, not the media type."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice

from ada_url import join_url
from lxml import etree

from crawler.extract.parsing.limits import MAX_BYTES
from crawler.fetch.errors import FetchError
from crawler.fetch.page_fetcher import PageFetcher
from crawler.fetch.responses import decode_plain_text
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import clean_url, get_origin, is_web_url

MAX_SITEMAP_REQUESTS = 4
MAX_SITEMAP_URLS = 50_000

_ROOT_ELEMENT = re.compile(r"<(?:[\w-]+:)?(?:urlset|sitemapindex|rss|feed)\b")
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[[^<]*)|&(?!(?:#x?[0-9a-fA-F]+|amp|lt|gt|quot|apos);)")
_PARSER = etree.XMLParser(recover=True, resolve_entities=False)

SitemapEntries = dict[str, datetime | None]  # the last modification time of each URL


async def fetch_sitemaps(fetcher: PageFetcher, site_url: str, try_default_path: bool) -> SitemapEntries:
    """Return the entries of the sitemaps in robots.txt or, with `try_default_path` and none there, of /sitemap.xml."""
    # Under a long Crawl-delay, a sitemap would be the only request of every run.
    if not await fetcher.is_allowed(site_url) or await fetcher.has_long_crawl_delay(site_url):
        return {}
    rules = await fetcher.get_robots(site_url)
    declared_urls = [url for reference in rules.sitemap_urls if (url := _resolve_url(site_url, reference))]
    queue = declared_urls or ([f"{get_origin(site_url)}/sitemap.xml"] if try_default_path else [])
    entries: SitemapEntries = {}
    requested_urls: set[str] = set()
    # robots.txt may delegate to another domain, such as a CDN. A sitemap itself may not.
    domains = set(map(get_url_domain, [site_url, *declared_urls]))
    for _ in range(MAX_SITEMAP_REQUESTS):
        queue = [url for url in queue if url not in requested_urls and get_url_domain(url) in domains]
        if not queue or len(entries) >= MAX_SITEMAP_URLS:
            break
        requested_urls.add(url := queue.pop(0))
        with suppress(FetchError, zlib.error, etree.XMLSyntaxError):
            page_entries, sitemap_urls = await _fetch_sitemap(fetcher, url)
            entries |= page_entries
            queue += sitemap_urls
    return entries


async def _fetch_sitemap(fetcher: PageFetcher, url: str) -> tuple[SitemapEntries, list[str]]:
    """Return the page entries at `url`, and the further sitemaps that it lists or redirects to."""
    if not await fetcher.is_allowed(url):
        return {}, []
    response = await fetcher.session.fetch(url, truncate_at=MAX_BYTES)
    if target := response.get_redirect_target():
        return {}, [target] if is_web_url(target) else []
    if response.status != 200:
        return {}, []
    entries, is_index = parse_sitemap(url, response.body)
    return ({}, list(entries)) if is_index else (entries, [])


def parse_sitemap(url: str, body: bytes) -> tuple[SitemapEntries, bool]:
    """Return the entries of the sitemap at `url`, and whether they are other sitemaps."""
    if body.startswith(b"\x1f\x8b"):
        body = zlib.decompressobj(wbits=31).decompress(body, MAX_BYTES)
    raw_entries, is_index = _parse_entries(decode_plain_text(body))
    resolved = ((_resolve_url(url, reference), time) for reference, time in islice(raw_entries, MAX_SITEMAP_URLS))
    return {entry_url: time for entry_url, time in resolved if entry_url}, is_index


def _parse_entries(text: str) -> tuple[Iterator[tuple[str, datetime | None]], bool]:
    start = _ROOT_ELEMENT.search(text)  # a server script's warnings may precede it
    if not start:
        return ((line, None) for line in map(str.strip, text.splitlines()) if is_web_url(line)), False
    # The parser would recover from a bare `&` by dropping part of the URL.
    root = etree.fromstring(_BARE_AMPERSAND.sub(lambda match: match[1] or "&amp;", text[start.start() :]), _PARSER)
    if root is None:
        return iter(()), False
    nodes = root.iter("{*}url", "{*}sitemap", "{*}item", "{*}entry")
    pairs = ((_get_location(node).strip(), node.findtext("{*}lastmod", "").strip()) for node in nodes)
    entries = ((location, _parse_lastmod(lastmod)) for location, lastmod in pairs if location)
    return entries, root.find(".//{*}sitemap") is not None


def _get_location(entry: etree._Element) -> str:
    """Return the URL of a sitemap, RSS or Atom entry."""
    links = (link.get("href", "") for link in entry.iterfind("{*}link") if link.get("rel", "alternate") == "alternate")
    return entry.findtext("{*}loc") or entry.findtext("{*}link") or next(links, "")


def _parse_lastmod(text: str) -> datetime | None:
    """Return the latest time that `text` can mean: without a zone, that is the end of the day in any zone."""
    try:
        modified_at = datetime.fromisoformat(text)
        return modified_at if modified_at.tzinfo else modified_at.replace(tzinfo=UTC) + timedelta(hours=36)
    except (ValueError, OverflowError):
        return None


def _resolve_url(base_url: str, reference: str) -> str | None:
    try:
        url = join_url(base_url, reference)
    except ValueError:
        return None
    return clean_url(url) if is_web_url(url) else None
