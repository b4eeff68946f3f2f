"""The ASGI application."""

from importlib import metadata

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from crawler.listing.directory.directory_model import DirectoryModel
from sitesort.web.context import AppState
from sitesort.web.error_pages import HANDLED_ERRORS, render_error
from sitesort.web.rate_limits import RequestLimiter
from sitesort.web.rendering import STATIC_DIRECTORY
from sitesort.web.routes import (
    api,
    authentication,
    browsing,
    categories,
    dashboard,
    editors,
    explanation,
    review,
    submissions,
    syndication,
)
from sitesort.web.routes.api import editors as editor_api
from sitesort.web.routes.api import submissions as submission_api
from sitesort.web.security import SecurityMiddleware
from sitesort.web.sessions import SessionStore
from sitesort.web.settings import Settings
from storage.database import Database

PAGE_ROUTERS = (
    browsing.router,
    explanation.router,
    authentication.router,
    editors.router,
    review.router,
    dashboard.router,
    categories.router,
    submissions.router,
    syndication.router,
)
API_ROUTERS = (api.router, submission_api.router, editor_api.router)


def create_app(database: Database, settings: Settings) -> FastAPI:
    app = FastAPI(
        title="sitesort",
        version=metadata.version("sitesort"),
        servers=[{"url": settings.path_prefix}] if settings.path_prefix else None,
        docs_url=None,  # FastAPI's own documentation pages load their scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # its absolute Location has the wrong scheme and host behind a proxy
    )
    limiter = RequestLimiter()
    sessions = SessionStore(database, settings, limiter)
    app.state.shared = AppState(database, settings, sessions, limiter, DirectoryModel(database))
    for router in PAGE_ROUTERS:
        app.include_router(router, include_in_schema=False)
    for router in API_ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=STATIC_DIRECTORY))
    app.add_middleware(SecurityMiddleware, settings=settings, render_error=render_error)
    for error_type in HANDLED_ERRORS:
        app.add_exception_handler(error_type, render_error)
    return app
