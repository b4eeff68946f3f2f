"""Building a site's search index entry."""

from collections.abc import Callable, Sequence

from classifier.features.positions import Positions
from crawler.listing.search.search_terms import PageText, build_site_terms
from storage.database import Connection
from storage.pages.contents import StoredContent, load_contents
from storage.schema.records import PageRecord, Site
from storage.search.index import write_index_entries
from storage.search.records import IndexEntry


def build_search_terms(
    url: str,
    title: str,
    description: str,
    contents: Sequence[StoredContent],
    is_publishable: Callable[[PageRecord], bool],
) -> IndexEntry:
    """Build the terms of a listing and of those of its pages for which `is_publishable` is true.

    Duplicates are left out, because only the first page with each text is assessed for adult content.
    """
    originals = {each.page.text_hash: each for each in reversed(contents)}
    pages = [
        PageText(Positions.from_bytes(each.positions), each.other_text)
        for each in contents
        if each is originals[each.page.text_hash] and is_publishable(each.page)
    ]
    return build_site_terms(url, title, description, pages)


def build_listing_terms(
    site: Site, contents: Sequence[StoredContent] = (), is_publishable: Callable[[PageRecord], bool] = bool
) -> IndexEntry:
    """Like `build_search_terms`, for a site whose derived title and description may not be current yet."""
    title, description = (
        site.overrides.title or site.crawled.title,
        site.overrides.description or site.crawled.description,
    )
    return build_search_terms(site.url, title, description, contents, is_publishable)


def reindex_site(connection: Connection, site: Site) -> None:
    """Rebuild the entry from the site's current listing and the stored adult facts of its pages."""

    def is_publishable(page: PageRecord) -> bool:
        return page.adult is False or (page.adult is True and site.adult_content_hash is not None)

    contents = load_contents(connection, site.id) if site.model_id is not None else []
    write_index_entries(connection, {site.id: build_listing_terms(site, contents, is_publishable)})
