"""The Python functions that query a directory. Rows have the fields of `sitesort export`."""

from collections.abc import Iterator, Sequence

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from crawler.listing.directory.serialization import Row
from crawler.urls.parsing import parse_seed_url
from sitesort.directory.catalog import open_catalog
from sitesort.directory.rows import build_page_table, build_site_table
from sitesort.directory.site_search import find_covering_site, search_sites, serialize_hit
from storage.database import Location


def search(
    query: str,
    db: Location = DEFAULT_DB,
    *,
    category: str = "",
    language: str = "",
    min_score: float = 0,
    limit: int = 20,
    adult: bool = False,
    kind: str = "",
    lang: str = "en",
) -> list[Row]:
    """Return the visible sites that contain every word of `query`, best first, with `snippet` and `highlights`."""
    if limit < 1:
        raise InputError(f"limit must be at least 1, not {limit}.")
    with open_catalog(db, lang) as (connection, catalog):
        selection = catalog.build_selection(category, language, min_score, adult, kind)
        return [serialize_hit(hit, catalog) for hit in search_sites(connection, query, selection, limit).hits]


def look_up(address: str, db: Location = DEFAULT_DB) -> Row | None:
    """Return the site, in any state, that covers a URL or a domain. Nothing is fetched."""
    with open_catalog(db) as (connection, catalog):
        site = find_covering_site(connection, parse_seed_url(address))
        return catalog.serialize_site(site) if site else None


def export_sites(
    db: Location = DEFAULT_DB,
    *,
    category: str = "",
    language: str = "",
    min_score: float = 0,
    kind: str = "",
    names: str | Sequence[str] = (),
    lang: str = "en",
) -> Iterator[Row]:
    """Yield the sites that match the filters, in every state. `names` adds the columns of `curlie` or `iab`."""
    with open_catalog(db, lang) as (connection, catalog):
        selection = catalog.build_selection(category, language, min_score, True, kind)
        yield from build_site_table(connection, selection, _validate_schemes(names), catalog.language).rows


def export_pages(
    db: Location = DEFAULT_DB,
    *,
    text: bool = False,
    category: str = "",
    language: str = "",
    min_score: float = 0,
    kind: str = "",
    names: str | Sequence[str] = (),
    lang: str = "en",
) -> Iterator[Row]:
    """Yield the pages that match the filters. `text` adds each page's main text."""
    with open_catalog(db, lang) as (connection, catalog):
        selection = catalog.build_selection(category, language, min_score, True, kind)
        yield from build_page_table(connection, selection, _validate_schemes(names), catalog.language, text).rows


def _validate_schemes(names: str | Sequence[str]) -> list[str]:
    schemes = list(dict.fromkeys([names] if isinstance(names, str) else names))
    if unknown := [scheme for scheme in schemes if scheme not in ("curlie", "iab")]:
        raise InputError(f"`names` must be curlie or iab, not {unknown[0]!r}.")
    return schemes
