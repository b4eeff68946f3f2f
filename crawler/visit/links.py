"""The links of one site's pages during a visit."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from crawler.extract import Links
from crawler.listing.directory.exclusions import ScopeKeys, is_excluded
from crawler.urls.parsing import clean_url, get_origin, split_url
from crawler.urls.scope import Scope
from crawler.visit.database_access import AsyncDatabase
from storage.pages.contents import load_links
from storage.schema.records import PageRecord

_PLAIN_ABSOLUTE_URL = re.compile(r"(?:https?:)?//([a-z0-9.-]+[a-z])(?::\d+)?(?:/|$)")


class SiteLinks:
    """`excluded_scopes` are other sites on the host whose pages must not be fetched."""

    def __init__(self, site_id: int, scope: Scope, excluded_scopes: ScopeKeys, database: AsyncDatabase) -> None:
        self._site_id, self._scope, self._excluded_scopes, self._database = site_id, scope, excluded_scopes, database
        self._hostname = scope.host.partition(":")[0]
        self._new_links: dict[str, Links] = {}

    def add_page(self, url: str, links: Links) -> None:
        self._new_links[url] = links

    async def load_links(self, page_urls: Iterable[str]) -> Iterator[str]:
        """Return the pages' links in order. Only pages that were not added are read from the database."""
        pages: list[Links] = []
        for is_new, urls in groupby(page_urls, self._new_links.__contains__):
            if is_new:
                pages += map(self._new_links.__getitem__, urls)
            else:
                pages += map(Links.from_bytes, await self._database.run_query(load_links, self._site_id, list(urls)))
        return (url for links in pages for url in self._drop_other_hosts(links))

    def _drop_other_hosts(self, links: Links) -> Links:
        """Remove, without resolving them, absolute references that clearly name another host."""
        references = [
            reference
            for reference in links.references
            if not (match := _PLAIN_ABSOLUTE_URL.match(reference)) or match[1].removeprefix("www.") == self._hostname
        ]
        return replace(links, references=references)

    def is_in_site(self, url: str) -> bool:
        return self._scope.covers(url) and not self.is_excluded(url)

    def is_excluded(self, url: str) -> bool:
        return is_excluded(url, self._excluded_scopes)

    def select_site_urls(self, urls: Iterable[str], entry_url: str) -> Iterator[str]:
        """Yield the site's URLs, with the origin of `entry_url`: other variants would only redirect there."""
        origin = get_origin(entry_url)
        return (clean_url(origin + split_url(url)[2]) for url in urls if self.is_in_site(url))

    async def find_reachable_urls(
        self, start_urls: Collection[str], pages: Mapping[str, PageRecord], entry_url: str
    ) -> set[str]:
        """Return the site's URLs that links, frames and redirects lead to from `start_urls`, through `pages`."""
        reachable_urls, urls = set(start_urls), list(start_urls)
        while urls:
            targets = set(self.select_site_urls(await self.load_links(urls), entry_url))
            targets.update(target for url in urls for target in pages[url].target_urls)
            urls = [url for url in targets - reachable_urls if url in pages]
            reachable_urls |= targets
        return reachable_urls
