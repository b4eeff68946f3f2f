"""Open the listening socket and run Uvicorn."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from crawler.errors import InputError
from crawler.listing.upgrade import open_directory
from sitesort.web.app import create_app
from sitesort.web.settings import Settings
from sitesort.web.urls import add_query
from storage.database import Database, Location


def run_server(db: Location, settings: Settings, port: int, report: Callable[[str], None]) -> None:
    with open_directory(db) as database, open_listener(settings.host, port) as listener:
        base_url = get_listener_origin(listener) + settings.path_prefix
        sign_in_url = f"{settings.origin + settings.path_prefix if settings.origin else base_url}/sign-in"
        report(f"The directory is at {base_url}/ (Ctrl-C stops it).")
        report(f"Editors sign in at {add_query(sign_in_url, token=settings.is_token_generated and settings.token)}")
        create_server(database, settings).run([listener])


def create_server(database: Database, settings: Settings) -> uvicorn.Server:
    app = create_app(database, settings)
    # No access log: it would contain the token of every sign-in link. Proxy headers are read in `proxy`.
    options = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(options)


def open_listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use; choose another with --port.") from None
        raise InputError(f"Cannot listen on {host}, port {port}: {str(error.strerror).partition(' (')[0]}.") from None
    # asyncio sets this only on sockets that it creates; without it each response body is delayed by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def get_listener_origin(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
