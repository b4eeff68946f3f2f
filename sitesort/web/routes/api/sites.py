"""Listing, search and look-up of sites."""

import re
from dataclasses import replace
from typing import Annotated

from fastapi import Query

from crawler.errors import InputError
from crawler.listing.directory.serialization import Row
from crawler.urls.parsing import parse_seed_url
from sitesort.directory.catalog import Catalog
from sitesort.directory.labelling import serialize_for_editor
from sitesort.directory.site_search import find_covering_site, search_sites, serialize_hit
from sitesort.web.context import PublicContext, RequestContext, SiteId
from sitesort.web.errors import HttpError
from sitesort.web.routes.api import schemas
from sitesort.web.routes.api.routing import NameLanguage, add_example, create_router, get_catalog, resolve_category
from storage.directory.browse import count_listed_sites, load_listing_page
from storage.directory.cursors import InvalidCursorError, ListingOrder
from storage.directory.selection import Selection
from storage.schema.records import is_adult_category

MAX_SEARCH_PAGE_SIZE = 100

_OFFSET = re.compile("[0-9]{0,8}")

router = create_router()


@router.get(
    "/sites",
    response_model=schemas.Sites,
    response_model_exclude_unset=True,
    openapi_extra=add_example("/api/sites?q=football&language=en&limit=5"),
)
def list_sites(
    context: PublicContext,
    q: Annotated[str, Query(description="Words that must all be found, or a URL.")] = "",
    category: Annotated[str, Query(description="An id or a name. Subcategories are included.")] = "",
    language: Annotated[str, Query(description="The language of the sites, such as en, zh or fa.")] = "",
    kind: Annotated[str, Query(description=f"The kind of the sites: {schemas.KIND_NAMES}.")] = "",
    min_score: Annotated[float, Query(ge=0, le=1, description="The minimum score in that category.")] = 0,
    featured: Annotated[bool, Query(description="Without q: only featured sites.")] = False,
    order: Annotated[ListingOrder, Query(description="Without q: score, name or newest.")] = ListingOrder.SCORE,
    limit: Annotated[int, Query(ge=1, le=1000, description="At most 1,000; a search returns at most 100.")] = 20,
    cursor: Annotated[str, Query(description="The previous response's next.")] = "",
    lang: NameLanguage = "en",
) -> Row:
    """List the sites that have a category; or with q, search all visible sites, best match first."""
    if is_adult_category(category) and not context.can_see_adult:
        return {"items": [], "total": 0, "next": None}
    catalog, category_id = get_catalog(context, lang), category and resolve_category(context, category)
    adult = context.settings.adult or is_adult_category(category_id)
    selection = catalog.build_selection(category_id, language, min_score, adult, kind)
    if not q.strip():
        return _browse(context, catalog, replace(selection, featured=featured), order, limit, cursor)
    if featured or order != ListingOrder.SCORE:
        raise InputError("A search is ordered by relevance; `order` and `featured` apply only without `q`.")
    return _search(context, catalog, q.strip(), selection, min(limit, MAX_SEARCH_PAGE_SIZE), cursor)


@router.get("/lookup", response_model=schemas.Site, openapi_extra=add_example("/api/lookup?domain=example.org"))
def look_up_site(
    context: PublicContext,
    url: Annotated[str, Query(description="Any URL on a site.")] = "",
    domain: Annotated[str, Query(description="Or a bare domain, such as example.org.")] = "",
    lang: NameLanguage = "en",
) -> Row:
    """Find the narrowest site that covers a URL. The URL is never fetched."""
    if not (url or domain):
        raise InputError("The parameter `url` or `domain` is required.")
    site = find_covering_site(context.connection, parse_seed_url(url or domain))
    if not (site and context.can_see(site)):
        raise HttpError(404, "site_not_found")
    return get_catalog(context, lang).serialize_site(site)


@router.get(
    "/sites/{site_id}",
    response_model=schemas.EditableSite,
    response_model_exclude_unset=True,
    openapi_extra=add_example("/api/sites/1"),
)
def get_site(context: PublicContext, site_id: SiteId, lang: NameLanguage = "en") -> Row:
    """One site. Editors also get its version and flags."""
    catalog, site = get_catalog(context, lang), context.load_site(site_id)
    return serialize_for_editor(catalog, site) if context.is_editor else catalog.serialize_site(site)


@router.get("/sites/{site_id}/pages", response_model=schemas.Pages, openapi_extra=add_example("/api/sites/1/pages"))
def list_pages(context: PublicContext, site_id: SiteId, lang: NameLanguage = "en") -> Row:
    """A site's pages, its home page first."""
    pages = context.load_pages(context.load_site(site_id))
    return {"items": list(map(get_catalog(context, lang).serialize_page, pages))}


def _browse(
    context: RequestContext, catalog: Catalog, selection: Selection, order: ListingOrder, limit: int, cursor: str
) -> Row:
    try:
        page = load_listing_page(context.connection, selection, limit, cursor, order=order)
    except InvalidCursorError:
        raise HttpError(400, "invalid_cursor") from None
    total = count_listed_sites(context.connection, selection)
    return {"items": list(map(catalog.serialize_site, page.sites)), "total": total, "next": page.next_cursor}


def _search(
    context: RequestContext, catalog: Catalog, query: str, selection: Selection, limit: int, cursor: str
) -> Row:
    if not _OFFSET.fullmatch(cursor):
        raise HttpError(400, "invalid_cursor")
    offset = int(cursor or 0)
    results = search_sites(context.connection, query, selection, limit, offset)
    counts = results.counts
    return {
        "items": [serialize_hit(hit, catalog) for hit in results.hits],
        "total": counts.total,
        "next": str(offset + limit) if offset + limit < counts.total else None,
        "capped": False,
        "facets": counts.categories,
        "languages": {language: count for language, count in counts.languages.items() if language},
        "kinds": {kind: count for kind, count in counts.kinds.items() if kind},
    }
