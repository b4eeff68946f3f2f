"""How withheld sites affect the other sites on their host."""

from collections import Counter
from collections.abc import Sequence

from crawler.urls.scope import Scope, get_covering_keys
from storage.database import Connection
from storage.pages.contents import load_pages
from storage.schema.records import Health, Site, State
from storage.schema.rows import get_site_host
from storage.sites.registry import has_removed_sites, load_sites_on_host, load_sites_with_page_path, load_withheld_urls
from storage.sites.updates import load_sites

ScopeKeys = frozenset[str]  # values of `Scope.key`


def is_withheld(site: Site) -> bool:
    return not site.is_submission and (site.adult or site.state in (State.HIDDEN, State.REMOVED))


def load_excluded_scopes(connection: Connection, site: Site) -> ScopeKeys:
    """Load the scopes of the hidden, removed and adult sites inside `site` or, as frames reach those, beside it."""
    return load_all_excluded_scopes(connection, [site])[site.id]


def load_all_excluded_scopes(connection: Connection, sites: Sequence[Site]) -> dict[int, ScopeKeys]:
    """Return `load_excluded_scopes` for each site id, with one query."""
    urls = {site.id: site.redirect.pending_url or site.url for site in sites}
    withheld_urls = load_withheld_urls(connection, set(map(get_site_host, urls.values())))
    keys = {site_id: Scope.from_url(url).key for each in withheld_urls.values() for site_id, url in each.items()}
    site_counts = Counter(keys.values())
    keys_by_host = {host: frozenset(map(keys.__getitem__, each)) for host, each in withheld_urls.items()}

    def select_keys(site_id: int, url: str) -> ScopeKeys:
        if not (host_keys := keys_by_host.get(get_site_host(url))):
            return frozenset()
        own_keys = [keys[site_id]] if site_id in keys and site_counts[keys[site_id]] == 1 else []
        return host_keys.difference(own_keys, get_covering_keys(url))

    return {site_id: select_keys(site_id, url) for site_id, url in urls.items()}


def is_excluded(url: str, excluded_scopes: ScopeKeys) -> bool:
    """The cost depends on the depth of `url`, because a shared host may have thousands of withheld sites."""
    return bool(excluded_scopes) and not excluded_scopes.isdisjoint(get_covering_keys(url))


def find_excluded_urls(connection: Connection, site: Site, excluded_scopes: ScopeKeys) -> frozenset[str]:
    """Return the URLs of the site's stored pages that lie in `excluded_scopes`."""
    pages = load_pages(connection, site.id) if excluded_scopes else []
    return frozenset(page.url for page in pages if is_excluded(page.url, excluded_scopes))


def find_removed_sites(connection: Connection, urls: Sequence[str]) -> dict[str, Site]:
    """Map each of the normalized `urls` that a removed site covers to that site."""
    if not has_removed_sites(connection):
        return {}
    withheld_urls = load_withheld_urls(connection, set(map(get_site_host, urls)))
    site_ids = {
        Scope.from_url(url).key: site_id for host_urls in withheld_urls.values() for site_id, url in host_urls.items()
    }
    pairs = [
        (url, site_ids[key])
        for url in urls
        if get_site_host(url) in withheld_urls
        for key in get_covering_keys(url)
        if key in site_ids
    ]
    sites = {site.id: site for site in load_sites(connection, {site_id for _, site_id in pairs})}
    return {url: sites[site_id] for url, site_id in pairs if sites[site_id].health == Health.REMOVED}


def load_inner_sites(connection: Connection, site: Site) -> list[Site]:
    scope, host_sites = Scope.from_url(site.url), load_sites_on_host(connection, get_site_host(site.url))
    return [
        other
        for other in host_sites
        if other.id != site.id and scope.covers(other.url) and Scope.from_url(other.url) != scope
    ]


def load_overlapping_sites(connection: Connection, site: Site) -> list[Site]:
    """Load the other sites that may store pages of `site`: those that contain it, and framesets beside it."""
    if (path := Scope.from_url(site.url).path) == "/":
        return []
    candidates = load_sites_with_page_path(connection, get_site_host(site.url), path.rstrip("/"))
    return [other for other in candidates if other.id != site.id]
