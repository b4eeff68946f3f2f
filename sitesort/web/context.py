"""Per-request state: the user, the interface language, the database connection and access checks."""

from asyncio import Semaphore
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import parse_qsl, quote

from fastapi import Depends, Path, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.security import HTTPBearer
from starlette.datastructures import FormData

from classifier.model import Model
from classifier.taxonomy.tree import Category
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.states.edits import Edit
from sitesort.directory.catalog import Catalog
from sitesort.directory.editing import MAX_SITE_ID, apply_edit, resolve_site
from sitesort.web.errors import FormAuthorizationError, HttpError
from sitesort.web.proxy import get_public_origin, is_https, is_same_origin
from sitesort.web.rate_limits import RequestLimiter
from sitesort.web.rendering import render_template
from sitesort.web.security import MAX_BODY_BYTES
from sitesort.web.sessions import SessionStore, compare_secrets
from sitesort.web.settings import Settings
from sitesort.web.translation import LANGUAGES, get_translator, negotiate_language
from sitesort.web.urls import UrlBuilder, add_query
from storage.database import Connection, Database
from storage.directory.selection import Selection, StoredPage, stream_pages
from storage.editors.sessions import EditorSession
from storage.schema.category_paths import ROOT_CATEGORY
from storage.schema.records import Site, is_adult_category
from storage.sites.submissions import count_pending_submissions
from storage.sites.updates import load_sites
from storage.sites.visibility import is_page_visible, is_visible

LANGUAGE_COOKIE = "sitesort-language"
LANGUAGE_COOKIE_SECONDS = 365 * 24 * 3600
MAX_CONCURRENT_REQUESTS = 16  # each holds a connection, and PostgreSQL must have some left for a crawl


@dataclass(frozen=True)
class AppState:
    """Objects shared by all requests."""

    database: Database
    settings: Settings
    sessions: SessionStore
    limiter: RequestLimiter
    model: DirectoryModel
    request_semaphore: Semaphore = field(default_factory=lambda: Semaphore(MAX_CONCURRENT_REQUESTS))


class BaseContext:
    """The part of the context that needs no database, so that a database error can be rendered as a page."""

    def __init__(self, request: Request, session: EditorSession | None = None) -> None:
        self.request, self.session = request, session
        self.state: AppState = request.app.state.shared
        self.settings, self.database = self.state.settings, self.state.database
        self.urls = UrlBuilder(self.settings.path_prefix)
        self.editor_name = session.editor_name if session else None  # also None for the token's holder
        self.is_editor = session is not None
        choices = (request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE))
        language = next((choice for choice in choices if choice and choice in LANGUAGES), None)
        self.translator = get_translator(language or negotiate_language(request.headers.get("accept-language", "")))

    @property
    def can_see_adult(self) -> bool:
        return self.is_editor or self.settings.adult

    @property
    def public_origin(self) -> str:
        return get_public_origin(self.request, self.settings)

    @property
    def route_path(self) -> str:
        """The request's percent-encoded path, without the prefix."""
        return quote(self.request.scope["path"], errors="replace")

    @property
    def route_url(self) -> str:
        """`route_path` with the request's query, except for the sign-in token."""
        return add_query(self.route_path, **dict(self.request.query_params) | {"token": ""})

    def render_page(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        """Render a template. `page_url` is the URL that shows the page again, if it is not the request's."""
        defaults = {
            "t": self.translator,
            "context": self,
            "publication": self.settings,
            "urls": self.urls,
            "page_url": self.route_url,
            "canonical_url": self.public_origin + self.urls.build(self.route_path),
            "submission_count": 0,
        }
        response = HTMLResponse(render_template(template, **defaults | values), status)
        if self.is_editor:
            response.headers["Cache-Control"] = "no-store"  # the Back button must not show it after sign-out
        if self.request.query_params.get("lang") in LANGUAGES:
            response.set_cookie(
                LANGUAGE_COOKIE,
                self.translator.language,
                LANGUAGE_COOKIE_SECONDS,
                secure=is_https(self.request, self.settings),
                httponly=True,
                samesite="lax",
            )
        return response

    def redirect(self, path: str, status: int = 303, /, **query: Any) -> RedirectResponse:
        return RedirectResponse(self.urls.build(path, **query), status)

    def build_language_url(self, language: str, page_url: str = "") -> str:
        """Return `page_url`, by default the request's URL, in another interface language."""
        path, _, query = (page_url or self.route_url).partition("?")
        return self.urls.build(path, **dict(parse_qsl(query)) | {"lang": language})

    def format_field_error(self, error: Exception, field_name: str = "") -> dict[str, str]:
        """Return a translated error, keyed by the form field that it names, or else by `field_name`."""
        parameters = getattr(error.args[0], "parameters", {})
        return {parameters.get("field", field_name): self.translator.format_error(error)}


class RequestContext(BaseContext):
    """A request with a read-only connection. Writes use `database.begin_transaction()`."""

    def __init__(self, request: Request, connection: Connection) -> None:
        sessions: SessionStore = request.app.state.shared.sessions
        request.state.session = sessions.find_session(connection, request)  # error pages read it from there
        super().__init__(request, request.state.session)
        self.connection = connection
        self.has_token = sessions.has_bearer_token(request)
        self.is_editor |= self.has_token

    @property
    def reservation_holder(self) -> str:
        """Identifies this browser in the review queue, so that two people who share an account get different sites."""
        return self.session.key_hash if self.session else "token"

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog.read(self.connection, self.can_see_adult)

    def render_page(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        submission_count = count_pending_submissions(self.connection) if self.session else 0
        defaults = {"catalog": self.catalog, "submission_count": submission_count}
        return super().render_page(template, status, **defaults | values)

    def build_selection(
        self, category: str = "", language: str = "", min_score: float = 0, kind: str = ""
    ) -> Selection:
        """Return the listing filters. Editors browse the same sites as visitors, but may open `adult` by name.

        Raises:
            HttpError: 404 if the category does not exist or the user may not see it.
        """
        match = self.catalog.taxonomy.find(category) if category else Category(ROOT_CATEGORY)
        if not match:
            raise HttpError(404, "category_not_found")
        include_adult = self.settings.adult or is_adult_category(match.id)
        return self.catalog.build_selection(match.id, language, min_score, include_adult, kind)

    def can_see(self, site: Site) -> bool:
        return self.is_editor or is_visible(site, self.can_see_adult)

    def load_site(self, site_id: int) -> Site:
        """Return a site, or raise the same 404 whether it does not exist or the user may not see it."""
        if site := next(filter(self.can_see, load_sites(self.connection, [site_id])), None):
            return site
        raise HttpError(404, "site_not_found")

    def load_pages(self, site: Site) -> list[StoredPage]:
        pages = stream_pages(self.connection, Selection(), site_id=site.id)
        return [page for page in pages if self.is_editor or is_page_visible(page, self.can_see_adult)]

    def load_model(self) -> Model:
        return self.state.model.load(self.connection)

    def edit_site(self, site_id: int, edit: Edit) -> Site:
        with self.database.begin_transaction() as connection:
            catalog, site = Catalog.read(connection), resolve_site(connection, site_id)
            return apply_edit(connection, catalog, site, edit, self.editor_name)


async def _limit_concurrency(request: Request) -> AsyncIterator[None]:
    async with request.app.state.shared.request_semaphore:
        yield


async def _read_form(request: Request) -> FormData:
    """Parse a form without Starlette's 1 MB limit on a field."""
    return await request.form(max_files=1, max_part_size=MAX_BODY_BYTES)


def _open_context(request: Request, _: Annotated[None, Depends(_limit_concurrency)]) -> Iterator[RequestContext]:
    with request.app.state.shared.database.open_connection() as connection:
        yield RequestContext(request, connection)


# List this before a context parameter, so that a slow upload holds no database connection.
FormFields = Annotated[FormData, Depends(_read_form)]
PublicContext = Annotated[RequestContext, Depends(_open_context)]
SiteId = Annotated[int, Path(ge=0, le=MAX_SITE_ID)]


def verify_csrf_token(context: RequestContext, form: FormData) -> None:
    """Raise HttpError 403 unless the form has the session's CSRF token and comes from one of this server's pages."""
    is_own_origin = is_same_origin(context.request, context.settings)
    if is_own_origin and context.session and compare_secrets(str(form.get("csrf", "")), context.session.csrf_token):
        return
    if is_own_origin and "origin" in context.request.headers:
        # A page cannot hold an upload, so only the file's name is kept.
        fields = [
            (name, value if isinstance(value, str) else value.filename or "") for name, value in form.multi_items()
        ]
        raise FormAuthorizationError(fields)
    raise HttpError(403, "invalid_csrf_token")


def _require_editor(context: PublicContext) -> RequestContext:
    if not context.is_editor:
        raise HttpError(401, "sign_in_required")
    return context


def _require_editor_form(form: FormFields, context: PublicContext) -> RequestContext:
    verify_csrf_token(context, form)
    return context


def _require_token(
    context: PublicContext, _scheme: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> RequestContext:
    """Require the bearer token. A cookie is not accepted, because another site can make a browser send it."""
    if not context.has_token:
        raise HttpError(401, "token_required")
    return context


EditorContext = Annotated[RequestContext, Depends(_require_editor)]
EditorFormContext = Annotated[RequestContext, Depends(_require_editor_form)]
TokenContext = Annotated[RequestContext, Depends(_require_token)]
