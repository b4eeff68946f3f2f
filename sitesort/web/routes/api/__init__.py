"""The JSON API. Reads follow the same visibility rule as the pages, and writes need the bearer token."""

from fastapi import APIRouter, Response

from sitesort.web.context import PublicContext
from sitesort.web.routes.api import categories, changes, editing, sites

router = APIRouter()
for module in (sites, changes, editing, categories):
    router.include_router(module.router)


@router.get("/docs", include_in_schema=False)
def show_api_reference(context: PublicContext) -> Response:
    base_url = context.public_origin + context.urls.prefix
    return context.render_page("api", schema=context.request.app.openapi(), base_url=base_url)
