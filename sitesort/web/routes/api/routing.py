"""What the API's routers share: their prefix, error model, common parameters and example requests."""

import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.routing import APIRoute

from sitesort.directory.catalog import Catalog, normalize_language
from sitesort.web.context import RequestContext
from sitesort.web.errors import HttpError
from sitesort.web.routes.api import schemas

NameLanguage = Annotated[str, Query(description="The language of category names: en, zh or fa.")]


class ApiRoute(APIRoute):
    """Treats an empty query parameter, as in `?limit=`, as absent."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_without_empty_parameters(request: Request) -> Response:
            parameters = (pair for pair in request.scope["query_string"].split(b"&") if pair.partition(b"=")[2])
            request.scope["query_string"] = b"&".join(parameters)
            return await handle(Request(request.scope, request.receive))

        return handle_without_empty_parameters


def create_router() -> APIRouter:
    client_error = {"model": schemas.ErrorResponse, "description": "A client error"}
    return APIRouter(prefix="/api", route_class=ApiRoute, responses={"4XX": client_error})


def add_example(path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
    """Return the `openapi_extra` from which /docs shows an example request."""
    return {"x-example": {"path": path, "body": body and json.dumps(body, ensure_ascii=False)}}


def get_catalog(context: RequestContext, language: str) -> Catalog:
    """Return the request's catalog with category names in `language`."""
    return Catalog(context.catalog.taxonomy, context.catalog.adult, normalize_language(language))


def resolve_category(context: RequestContext, raw_value: str) -> str:
    """Return the current id of a category that the client may see, or raise a 404 with a suggestion."""
    if category := context.catalog.taxonomy.find(raw_value):
        return category.id
    for suggestion in context.catalog.taxonomy.suggest(raw_value, 1):
        raise HttpError(404, "api_category_suggestion", suggestion=suggestion)
    raise HttpError(404, "category_not_found")
