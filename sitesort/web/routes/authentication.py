"""Signing in with a password or the token, and signing out.

A form that arrives after its session ended is not lost: the sign-in page carries its fields, and a successful
sign-in answers 307, so that the browser sends them to the original route again.
"""

import re
from collections.abc import Sequence

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData

from sitesort.directory.accounts import authenticate_editor, normalize_name
from sitesort.web.context import BaseContext, FormFields, PublicContext, RequestContext, verify_csrf_token
from sitesort.web.errors import HttpError
from sitesort.web.proxy import is_same_origin
from sitesort.web.rate_limits import PASSWORD_FAILURES_PER_ACCOUNT, PASSWORD_FAILURES_PER_CLIENT, get_client_buckets
from sitesort.web.settings import generate_token

Fields = Sequence[tuple[str, str]]

_SIGN_IN_FIELDS = ("username", "token", "destination", "resume", "csrf")
_LOCAL_URL = re.compile(r"/(?![/\\])[!-~]*")
_CSRF_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)

router = APIRouter()


@router.get("/sign-in")
def show_sign_in(context: PublicContext, token: str = "") -> Response:
    return _sign_in(context, FormData(token=token)) if token else render_sign_in(context)


@router.post("/sign-in")
def submit_sign_in(form: FormFields, context: PublicContext) -> Response:
    if not is_same_origin(context.request, context.settings):
        raise HttpError(403, "invalid_csrf_token")
    return _sign_in(context, form)


@router.post("/sign-out")
def sign_out(form: FormFields, context: PublicContext) -> Response:
    response = context.redirect("/")
    if context.session:
        verify_csrf_token(context, form)
        context.state.sessions.sign_out(context.request, response)
    return response


def render_sign_in(
    context: BaseContext,
    status: int = 200,
    destination: str = "",
    pending_fields: Fields | None = None,
    username: str = "",
    errors: dict[str, str] | None = None,
) -> Response:
    """Render the sign-in page. `pending_fields` are those of an interrupted form, to be sent to `destination`."""
    values = {"destination": destination, "username": username, "errors": errors or {}, "csrf_token": generate_token()}
    fields = None if pending_fields is None else _remove_credentials(pending_fields)
    response = context.render_page("sign_in", status, pending_fields=fields, **values)
    response.headers["Cache-Control"] = "no-store"
    return response


def render_interrupted_form(context: BaseContext, fields: Fields) -> Response:
    """Ask the editor to sign in again, or to confirm the form if the browser already has a newer session."""
    if context.session:
        return context.render_page("resend", 403, pending_fields=_remove_credentials(fields))
    return render_sign_in(context, 403, context.route_url, fields)


def _sign_in(context: RequestContext, form: FormData) -> Response:
    username, token, destination, csrf_token = (
        str(form.get(name, "")) for name in ("username", "token", "destination", "csrf")
    )
    destination = destination if _LOCAL_URL.fullmatch(destination) else ""
    is_resuming = bool(destination and form.get("resume") and _CSRF_TOKEN.fullmatch(csrf_token))
    try:
        name_key = None if token else verify_password(context, username, str(form.get("password", "")))
        if token and not context.state.sessions.verify_token(context.request, token):
            raise HttpError(403, "invalid_token")
    except HttpError as error:
        errors = {"token" if token else "password": context.translator.format_error(error)}
        fields = [(name, str(value)) for name, value in form.multi_items()] if is_resuming else None
        response = render_sign_in(context, error.status, destination, fields, username, errors)
        response.headers.update(error.headers)
        return response
    if not is_resuming:  # keeping the replaced session's token keeps the forms in other tabs valid
        csrf_token = context.session.csrf_token if context.session else generate_token()
    response = RedirectResponse(context.urls.build(destination or "/"), 307 if is_resuming else 303)
    context.state.sessions.sign_in(context.request, response, name_key, csrf_token)
    return response


def verify_password(context: RequestContext, username: str, password: str) -> str:
    """Return the account's key. Raises HttpError 403 for wrong credentials, and 429 after too many failures."""
    limiter = context.state.limiter
    client_buckets = get_client_buckets(PASSWORD_FAILURES_PER_CLIENT, context.request)
    account_bucket = (PASSWORD_FAILURES_PER_ACCOUNT, normalize_name(username[:200]))
    limiter.check(client_buckets)
    limiter.consume([account_bucket])
    if account := authenticate_editor(context.connection, username[:200], password):
        limiter.reset(account_bucket)
        return account.name_key
    limiter.record(client_buckets)
    raise HttpError(403, "invalid_credentials")


def _remove_credentials(fields: Fields) -> Fields:
    return [(name, value) for name, value in fields if name not in _SIGN_IN_FIELDS and "password" not in name]
