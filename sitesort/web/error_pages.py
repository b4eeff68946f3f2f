"""Conversion of exceptions to responses: JSON under /api, and a page elsewhere."""

import logging

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from classifier.errors import ClassifierError
from crawler.errors import InputError
from sitesort.web.context import BaseContext
from sitesort.web.errors import FormAuthorizationError, HttpError
from sitesort.web.routes.authentication import render_interrupted_form, render_sign_in
from sitesort.web.translation import Translator, get_translator
from storage.directory.cursors import InvalidCursorError
from storage.errors import StorageError

HANDLED_ERRORS = (
    HttpError,
    InvalidCursorError,
    InputError,
    ClassifierError,
    StorageError,
    RequestValidationError,
    HTTPException,
)

log = logging.getLogger("sitesort")


def render_error(request: Request, error: Exception) -> Response:
    headers = getattr(error, "headers", None) or {}
    if request.url.path.startswith("/api/"):
        status, message = _format_api_error(error)
        return JSONResponse({"detail": message}, status, headers)
    context = BaseContext(request, getattr(request.state, "session", None))
    if isinstance(error, FormAuthorizationError):
        return render_interrupted_form(context, error.fields)
    status, message = _format_error(error, context.translator)
    if status == 401:
        return render_sign_in(context, 403, destination=context.route_url)
    response = context.render_page("error", status, code=status, message=message)
    response.headers.update(headers)
    return response


def _format_api_error(error: Exception) -> tuple[int, str]:
    match error:
        case RequestValidationError():
            return 422, _format_validation_error(error)
        case HTTPException() if error.status_code != 404:
            return error.status_code, error.detail
        case InputError():
            return 400, str(error)
    return _format_error(error, get_translator("en"))


def _format_validation_error(error: RequestValidationError) -> str:
    """Describe the first error, with the path of its parameter or field, such as `categories.0`."""
    first = error.errors()[0]
    _source, *field_path = first["loc"]
    if first["type"] == "json_invalid":
        return f"The request body is not valid JSON at offset {field_path[0]}."
    if not field_path:
        return "The request body must be a JSON object, sent with Content-Type: application/json."
    return f"{'.'.join(map(str, field_path))}: {first['msg']}."


def _format_error(error: Exception, translator: Translator) -> tuple[int, str]:
    match error:
        case HttpError():
            return error.status, translator.format_error(error)
        case InvalidCursorError():
            return 400, translator("invalid_cursor")
        case StorageError():
            log.error("%s", error)  # the message names the database, so visitors must not see it
            return 503, translator("database_unavailable")
        case RequestValidationError():
            return 422, translator("invalid_parameter", name=str(error.errors()[0]["loc"][-1]))
        case HTTPException():
            return error.status_code, translator("page_not_found" if error.status_code == 404 else "invalid_request")
    return 400, translator.format_error(error)
