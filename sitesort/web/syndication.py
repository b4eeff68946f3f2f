"""The featured and newest sites, the Atom feed and sitemap entries, for the server and the static export."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from sitesort.directory.catalog import Catalog
from sitesort.web.rendering import render_xml
from sitesort.web.settings import Publication
from sitesort.web.translation import Translator
from storage.database import Connection
from storage.directory.browse import load_listing_page
from storage.directory.cursors import ListingOrder
from storage.directory.selection import Selection
from storage.schema.records import Site

FEED_ENTRY_COUNT = 50
MAX_FEATURED_COUNT = 12
NEWEST_SITE_COUNT = 6


class SitemapEntry(NamedTuple):
    url: str
    updated_at: datetime | None = None


class Highlights(NamedTuple):
    featured: Sequence[Site]
    newest: Sequence[Site]


def load_featured_sites(connection: Connection, selection: Selection) -> Sequence[Site]:
    return load_listing_page(connection, replace(selection, featured=True), MAX_FEATURED_COUNT).sites


def load_highlights(connection: Connection, selection: Selection) -> Highlights:
    """Return the sites for the home page."""
    newest = load_listing_page(connection, selection, NEWEST_SITE_COUNT, order=ListingOrder.NEWEST)
    return Highlights(load_featured_sites(connection, selection), newest.sites)


def render_feed(
    connection: Connection,
    selection: Selection,
    catalog: Catalog,
    publication: Publication,
    translator: Translator,
    feed_url: str,
    page_url: str,
) -> str:
    """Render the most recently listed sites. The two URLs are relative in a static export without a base URL."""
    sites = load_listing_page(connection, selection, FEED_ENTRY_COUNT, order=ListingOrder.NEWEST).sites
    return render_xml(
        "feed",
        t=translator,
        publication=publication,
        catalog=catalog,
        category=selection.category,
        sites=sites,
        feed_id=uuid5(NAMESPACE_URL, f"{feed_url} {publication.title}").urn,
        feed_url=feed_url,
        page_url=page_url,
        updated_at=max((site.updated_at for site in sites), default=datetime.now(UTC)),
    )
