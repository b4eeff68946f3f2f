"""Finding sites by scope key or host, and maintaining their scope keys."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, exists, select, text

from storage.database import build_upsert
from storage.schema.columns import hash_key
from storage.schema.records import NewSite, Site, State
from storage.schema.rows import build_site
from storage.schema.tables import IS_WITHHELD, addresses, pages, sites
from storage.search.index import delete_index_entry
from storage.sites.counts import Dimension, load_site_counts
from storage.sites.registration import register_sites
from storage.sites.updates import load_site, load_sites

_ADDRESSES = select(addresses).where(addresses.c.key_hash.in_(bindparam("hashes", expanding=True)))
_WITHHELD_URLS = select(sites.c.host, sites.c.id, sites.c.url).where(
    sites.c.host.in_(bindparam("hosts", expanding=True)), text(f"({IS_WITHHELD})"), ~sites.c.is_submission
)


def find_site_ids(connection: Connection, keys: Iterable[str]) -> dict[str, int]:
    """Map each known scope key to its site id, in the order of `keys`."""
    hashes = {key: hash_key(key) for key in keys}
    site_ids: dict[int, int] = dict(connection.execute(_ADDRESSES, {"hashes": list(hashes.values())}).all())
    return {key: site_ids[key_hash] for key, key_hash in hashes.items() if key_hash in site_ids}


def find_site(connection: Connection, keys: Sequence[str]) -> Site | None:
    """Return the site of the first known scope key in `keys`."""
    site_id = next(iter(find_site_ids(connection, keys).values()), None)
    return load_site(connection, site_id) if site_id else None


def add_sites(connection: Connection, new_sites: Sequence[NewSite], due_at: datetime) -> list[Site]:
    """Like `register_sites`, but return the complete sites."""
    return load_sites(connection, [site.id for site in register_sites(connection, new_sites, due_at)])


def add_scope_key(connection: Connection, site_id: int, key: str) -> None:
    connection.execute(build_upsert(connection, addresses), {"key_hash": hash_key(key), "site_id": site_id})


def delete_scope_key(connection: Connection, key: str) -> None:
    connection.execute(delete(addresses).where(addresses.c.key_hash == hash_key(key)))


def delete_site_content(connection: Connection, site_id: int) -> None:
    """Delete the pages and the search index entry of a site."""
    connection.execute(delete(pages).where(pages.c.site_id == site_id))
    delete_index_entry(connection, site_id)


def count_sites(connection: Connection) -> int:
    """Count the sites that are not removed."""
    return sum(
        count for state, count in load_site_counts(connection, Dimension.STATE).items() if state != State.REMOVED
    )


def load_sites_on_host(connection: Connection, host: str) -> list[Site]:
    return [
        build_site(row) for row in connection.execute(select(sites).where(sites.c.host == host).order_by(sites.c.id))
    ]


def load_sites_with_page_path(connection: Connection, host: str, path_part: str) -> list[Site]:
    """Load the sites on `host` that store a page whose URL contains `path_part`."""
    has_page = exists().where(pages.c.site_id == sites.c.id, pages.c.url.contains(path_part, autoescape=True))
    statement = select(sites).where(sites.c.host == host, has_page).order_by(sites.c.id)
    return [build_site(row) for row in connection.execute(statement)]


def load_withheld_urls(connection: Connection, hosts: Collection[str]) -> dict[str, dict[int, str]]:
    """Map each of `hosts` to the URLs, by site id, of its hidden, removed and adult sites other than submissions."""
    urls: dict[str, dict[int, str]] = {}
    for host, site_id, url in connection.execute(_WITHHELD_URLS, {"hosts": list(hosts)}):
        urls.setdefault(host, {})[site_id] = url
    return urls


def has_removed_sites(connection: Connection) -> bool:
    return connection.scalar(select(sites.c.id).where(sites.c.state == State.REMOVED).limit(1)) is not None


def load_sites_needing_upgrade(connection: Connection, limit: int) -> list[Site]:
    statement = select(sites).where(text("needs_upgrade")).order_by(sites.c.id).limit(limit)
    return [build_site(row) for row in connection.execute(statement)]
