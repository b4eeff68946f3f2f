"""Group the pages of a dump by site, before extraction, in bounded memory and independently of their order."""

import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from crawler.errors import InputError
from crawler.inputs.files import WarningHandler
from crawler.urls.parsing import parse_seed_url, split_url
from crawler.urls.scope import Scope, get_covering_keys
from sitesort.inputs.documents import Document, PageLocation, Source, WholeInput
from sitesort.inputs.external_sort import Entry, sort_entries
from sitesort.inputs.progress import ProgressHandler, ignore_progress

DEFAULT_PAGES_PER_SITE = 200
MAX_SITE_BYTES = 100_000_000  # of unparsed pages; one site is held in memory at a time

ScopeLookup = Callable[[str], Mapping[str, Scope]]  # returns the known scopes on a host, by key


class PageKey(NamedTuple):
    """Orders a site's pages from the shallowest, and a page's captures from the newest successful one."""

    scope_key: str
    depth: int  # 0 for the home page
    url: str
    is_server_error: bool
    negative_timestamp: float
    is_dated: bool  # the time is the record's own, not a default


@dataclass(frozen=True)
class GroupedPage:
    url: str  # normalized
    fetched_at: datetime
    is_dated: bool
    pickled_source: bytes

    def load_source(self) -> Source:
        source: Source = pickle.loads(self.pickled_source)
        return source


@dataclass(frozen=True, slots=True)
class SiteGroup:
    scope_key: str
    pages: Sequence[GroupedPage]  # the shallowest first
    page_count: int  # of distinct URLs, including those beyond the limits

    @property
    def size(self) -> int:
        return sum(len(page.pickled_source) for page in self.pages)

    @property
    def fetched_at(self) -> datetime:
        return max(page.fetched_at for page in self.pages)

    @property
    def is_dated(self) -> bool:
        return any(page.is_dated for page in self.pages)

    @property
    def has_home_page(self) -> bool:
        return get_page_depth(self.scope_key, self.pages[0].url) == 0


class SiteGrouper:
    """Groups pages, and counts the records that cannot be assigned to a site."""

    def __init__(
        self,
        on_warning: WarningHandler,
        pages_per_site: int | None = None,
        find_scopes: ScopeLookup = lambda _: {},
        requires_url: bool = False,
    ) -> None:
        """Unless `requires_url` is set, a record that names only its `site` is also accepted."""
        if pages_per_site is not None and pages_per_site < 1:
            raise InputError(f"pages_per_site must be at least 1, not {pages_per_site}.")
        self._on_warning, self._pages_per_site = on_warning, pages_per_site or DEFAULT_PAGES_PER_SITE
        self._find_scopes, self._requires_url = find_scopes, requires_url
        self.page_count = self.invalid_record_count = self.failed_input_count = 0

    def group_sources(
        self, sources: Iterable[tuple[Source, datetime]], on_progress: ProgressHandler = ignore_progress
    ) -> Iterator[SiteGroup]:
        """Read all `sources`, each with its default fetch time, then yield the sites in order of host.

        Raises InputError if no page has a URL.
        """
        entries = sort_entries(filter(None, (self._build_entry(*pair) for pair in sources)))
        entry_count = 0
        for scope_key, site_entries in groupby(entries, lambda entry: entry[0][0]):
            pages: list[GroupedPage] = []
            page_count, byte_count, previous_url = 0, 0, None
            for (_, _, url, _, negative_timestamp, is_dated), payload in site_entries:
                entry_count += 1
                page_count += url != previous_url
                if url != previous_url and len(pages) < self._pages_per_site and byte_count < MAX_SITE_BYTES:
                    pages.append(GroupedPage(url, datetime.fromtimestamp(-negative_timestamp, UTC), is_dated, payload))
                    byte_count += len(payload)
                previous_url = url
            on_progress(entry_count / self.page_count)
            yield SiteGroup(scope_key, pages, page_count)
        if not self.page_count:
            raise InputError("No input page has a URL; if a column holds it, use --column url=NAME.")

    def _build_entry(self, source: Source, default_time: datetime) -> Entry | None:
        location = source.locate()
        if isinstance(location, Document):
            self.failed_input_count += isinstance(source, WholeInput)
            self._reject_record(location.error)
            return None
        if location is None:
            return None
        payload = _pickle_source(source)
        try:
            url = self._resolve_url(location, payload)
        except InputError as error:
            self._reject_record(f"{source.origin}: {error}")
            return None
        scope = self._choose_scope(url, location.site)
        depth = get_page_depth(scope.key, url)
        timestamp = (location.fetched_at or default_time).timestamp()
        self.page_count += 1
        return tuple(
            PageKey(scope.key, depth, url, location.is_server_error, -timestamp, bool(location.fetched_at))
        ), payload

    def _reject_record(self, message: str) -> None:
        self.invalid_record_count += 1
        self._on_warning(message)

    def _resolve_url(self, location: PageLocation, payload: bytes) -> str:
        if location.url:
            return parse_seed_url(location.url)
        if not location.site or self._requires_url:
            raise InputError("the page has no URL")
        return f"{parse_seed_url(location.site).partition('?')[0]}?{zlib.crc32(payload)}"

    def _choose_scope(self, url: str, site: str) -> Scope:
        """Return the narrowest known scope that covers `url`, or else the record's `site`, or else the host."""
        host = split_url(url)[1].removeprefix("www.")
        named_scope = _parse_scope(site) if site else None
        scopes = self._find_scopes(host)
        if named_scope and named_scope.covers(url):
            scopes = {named_scope.key: named_scope, **scopes}
        keys = get_covering_keys(url) if scopes else ()
        return next((scopes[key] for key in keys if key in scopes), None) or Scope(host, "/", is_page=False)


def get_page_depth(scope_key: str, url: str) -> int:
    """Return 0 for the site's home page, otherwise the number of path segments, plus 1 for a query."""
    return 0 if Scope.from_url(url).key == scope_key else split_url(url)[2].rstrip("/").count("/") + ("?" in url)


def _pickle_source(source: Any) -> bytes:
    """The origin is left out, so that the payload can break ties between captures regardless of their position."""
    return pickle.dumps(replace(source, origin="") if "origin" in vars(source) else source)


@lru_cache(maxsize=4096)
def _parse_scope(site: str) -> Scope | None:
    try:
        return Scope.from_url(parse_seed_url(site))
    except InputError:
        return None
