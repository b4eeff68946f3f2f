"""Corrections, undo, history and the review queue. Every request needs the bearer token."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import Query
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse

from crawler.listing.directory.serialization import Row
from crawler.listing.states.edits import Edit
from sitesort.directory.catalog import Catalog
from sitesort.directory.editing import StaleVersionError, apply_edit, resolve_site, undo_edit
from sitesort.directory.labelling import serialize_for_editor
from sitesort.web.context import SiteId, TokenContext
from sitesort.web.routes.api import schemas
from sitesort.web.routes.api.routing import add_example, create_router
from storage.sites.history import load_site_history
from storage.sites.review_queue import count_review_queue, load_review_queue

CONFLICT_RESPONSE: dict[int | str, dict[str, Any]] = {
    409: {"model": schemas.Conflict, "description": "The site has changed since that version"}
}

router = create_router()


@router.patch(
    "/sites/{site_id}",
    response_model=schemas.EditableSite,
    responses=CONFLICT_RESPONSE,
    openapi_extra=add_example("/api/sites/1", {"categories": ["sports/football"], "featured": True}),
)
def edit_site(context: TokenContext, site_id: SiteId, body: schemas.Edit) -> Row | JSONResponse:
    """Correct a site. With version, a site that has changed since is refused with status 409 and a Conflict."""
    context.load_site(site_id)
    try:
        with context.database.begin_transaction() as connection:
            catalog, site = Catalog.read(connection), resolve_site(connection, site_id)
            edited = apply_edit(connection, catalog, site, Edit(**body.model_dump()), context.editor_name)
    except StaleVersionError as error:
        return _build_conflict_response(context.catalog, error)
    return serialize_for_editor(catalog, edited)


@router.post(
    "/sites/{site_id}/undo",
    response_model=schemas.EditableSite,
    responses=CONFLICT_RESPONSE,
    openapi_extra=add_example("/api/sites/1/undo"),
)
def undo_site_edit(context: TokenContext, site_id: SiteId, body: schemas.Undo | None = None) -> Row | JSONResponse:
    """Restore the site's state from before its last edit."""
    context.load_site(site_id)
    try:
        with context.database.begin_transaction() as connection:
            version = body.version if body else None
            restored = undo_edit(connection, resolve_site(connection, site_id), version, context.editor_name)
    except StaleVersionError as error:
        return _build_conflict_response(context.catalog, error)
    return serialize_for_editor(context.catalog, restored)


@router.get(
    "/sites/{site_id}/history", response_model=schemas.History, openapi_extra=add_example("/api/sites/1/history")
)
def list_history(
    context: TokenContext,
    site_id: SiteId,
    limit: Annotated[int, Query(ge=1, le=1000, description="At most 1,000.")] = 100,
) -> Row:
    """What happened to a site and who did it, newest first."""
    return {"items": list(map(asdict, load_site_history(context.connection, context.load_site(site_id).id, limit)))}


@router.get("/review", response_model=schemas.ReviewQueue, openapi_extra=add_example("/api/review?limit=10"))
def list_review_queue(
    context: TokenContext,
    limit: Annotated[int, Query(ge=1, le=1000, description="At most 1,000.")] = 20,
    offset: Annotated[int, Query(ge=0, le=100_000, description="The number of sites to skip.")] = 0,
) -> Row:
    """The review queue: flagged sites, then poor listings, then the sites with the lowest scores."""
    items = [
        serialize_for_editor(context.catalog, site) for site in load_review_queue(context.connection, limit, offset)
    ]
    return {"items": items, "total": sum(count_review_queue(context.connection))}


def _build_conflict_response(catalog: Catalog, error: StaleVersionError) -> JSONResponse:
    content = {
        "detail": str(error),
        "differences": error.differences,
        "site": serialize_for_editor(catalog, error.site),
    }
    return JSONResponse(jsonable_encoder(content), 409)
