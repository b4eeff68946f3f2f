"""The change feed."""

from typing import Annotated

from fastapi import Query

from crawler.listing.directory.serialization import Row
from sitesort.directory.catalog import Catalog
from sitesort.directory.rows import validate_feed_cursor
from sitesort.web.context import PublicContext, RequestContext
from sitesort.web.routes.api import schemas
from sitesort.web.routes.api.routing import NameLanguage, add_example, create_router, get_catalog
from storage.schema.records import Site
from storage.sites.feed import load_changed_sites
from storage.sites.visibility import is_listed

router = create_router()


@router.get("/changes", response_model=schemas.Changes, openapi_extra=add_example("/api/changes?cursor=0&limit=100"))
def list_changes(
    context: PublicContext,
    cursor: Annotated[int, Query(ge=0, lt=2**63, description="The previous response's cursor; 0 for everything.")] = 0,
    limit: Annotated[int, Query(ge=1, le=1000, description="At most 1,000.")] = 200,
    lang: NameLanguage = "en",
) -> Row:
    """The sites that changed after a cursor, each once. Applied in order, they keep a mirror equal to the directory."""
    validate_feed_cursor(context.connection, cursor)
    sites = load_changed_sites(context.connection, cursor, limit + 1)
    # The names are read after the sites, so they are at least as new as the revisions.
    catalog = get_catalog(context, lang)
    items = [_serialize_change(context, catalog, site) for site in sites[:limit]]
    return {"items": items, "cursor": items[-1]["cursor"] if items else cursor, "more": len(sites) > limit}


def _serialize_change(context: RequestContext, catalog: Catalog, site: Site) -> Row:
    is_gone = not is_listed(site, context.settings.adult)
    row = catalog.serialize_site(site) if context.is_editor or not is_gone else None
    return {"id": site.id, "cursor": site.revision, "gone": is_gone, "site": row}
