"""Adds the sites that the directory links to, the most linked first."""

import heapq
from collections import defaultdict
from ipaddress import ip_address
from itertools import groupby

from crawler.config.options import CrawlOptions
from crawler.errors import InputError
from crawler.extract import Links
from crawler.listing.directory.directory_taxonomy import load_directory_taxonomy
from crawler.urls.domains import build_site_address, is_ip_address
from crawler.urls.parsing import get_hostname, get_origin
from storage.database import Connection, Database
from storage.pages.links import get_max_site_id, stream_page_links
from storage.schema.records import NewSite, Run
from storage.sites.registry import add_sites, count_sites, find_site_ids

MIN_BATCH_SIZE = 8
MAX_BATCH_SIZE = 5000


class SiteDiscovery:
    """Ranks origins by the sites that link to them. A link weighs 1, or with a focus its page's score there."""

    def __init__(self, database: Database, options: CrawlOptions) -> None:
        self._database, self._options = database, options
        self._link_weights: defaultdict[str, float] = defaultdict(float)
        self._last_counted_site_id = 0
        self._focus = self._resolve_category(options.focus) if options.focus else ""

    def add_next_batch(self, run: Run) -> int:
        """Add the top-ranked sites and return their count. Small batches let their links affect the ranking."""
        with self._database.open_connection() as connection:
            site_count = count_sites(connection)
            batch_size = min(self._options.max_sites - site_count, max(MIN_BATCH_SIZE, site_count // 2), MAX_BATCH_SIZE)
            if batch_size <= 0:
                return 0
            self._count_new_links(connection)
            batch = self._pop_top_new_sites(connection, batch_size)
        with self._database.begin_transaction() as connection:
            add_sites(connection, batch, run.started_at)
        return len(batch)

    def _resolve_category(self, raw_value: str) -> str:
        with self._database.open_connection() as connection:
            category = load_directory_taxonomy(connection).find(raw_value)
        if not category:
            raise InputError(f"--focus: {raw_value!r} is not a category of this directory's model.")
        return category.id

    def _count_new_links(self, connection: Connection) -> None:
        max_site_id = get_max_site_id(connection)
        for _, pages in groupby(
            stream_page_links(connection, self._last_counted_site_id, self._focus), key=lambda page: page[0]
        ):
            max_scores = {origin: score for _, score, links in sorted(pages) for origin in _collect_origins(links)}
            for origin, score in max_scores.items():
                self._link_weights[origin] += score
        self._last_counted_site_id = max_site_id

    def _pop_top_new_sites(self, connection: Connection, batch_size: int) -> list[NewSite]:
        batch: dict[str, NewSite] = {}
        ranked = [(-weight, origin) for origin, weight in self._link_weights.items()]
        heapq.heapify(ranked)
        while ranked and len(batch) < batch_size:
            origin = heapq.heappop(ranked)[1]
            del self._link_weights[origin]
            if self._is_allowed(get_hostname(origin)):
                address = build_site_address(f"{origin}/")
                if not find_site_ids(connection, [address.key]):
                    batch.setdefault(address.key, NewSite(address))
        return list(batch.values())

    def _is_allowed(self, host: str) -> bool:
        if is_ip_address(host):
            is_reachable = self._options.allows_address(ip_address(host))
        else:
            is_reachable = "." in host.strip(".") or self._options.allow_private
        return is_reachable and not self._options.get_exclusion_reason(host)


def _collect_origins(links: bytes) -> set[str]:
    return set(map(get_origin, Links.from_bytes(links).select_absolute()))
