"""Middleware that validates every request and adds security headers to every response."""

import re
from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sitesort.web.errors import HttpError
from sitesort.web.settings import Settings

MAX_BODY_BYTES = 5_000_000
MAX_URL_LENGTH = 10_000
# These routes get the first MAX_BODY_BYTES of a larger form, so that they can show it again with an error.
UPLOAD_PATHS = ("/dashboard",)

CONTENT_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'"
)
SECURITY_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
# Pages vary by user and language, and a proxy must not keep serving a site after it is hidden.
DEFAULT_CACHING = "private, no-cache"

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+?)\.?)(?::[0-9]+)?")


class SecurityMiddleware:
    def __init__(
        self, app: ASGIApp, settings: Settings, render_error: Callable[[Request, Exception], Response]
    ) -> None:
        self.app, self.settings, self.render_error = app, settings, render_error

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers.setdefault("Cache-Control", DEFAULT_CACHING)
            await send(message)

        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        method = "GET" if scope["method"] == "HEAD" else scope["method"]  # Uvicorn omits the body for HEAD
        scope = {**scope, "method": method, "path": self._get_route_path(scope["path"])}
        rejection = self._check_request(scope)
        if is_body_too_large(Headers(scope=scope)):
            receive = _truncate_body(receive)
        return await (rejection or self.app)(scope, receive, send_with_headers)

    def _get_route_path(self, path: str) -> str:
        """Remove the path prefix, unless the proxy already has, and any trailing slash."""
        if f"{path}/".startswith(f"{self.settings.path_prefix}/"):
            path = path.removeprefix(self.settings.path_prefix)
        return path.rstrip("/") or "/"

    def _check_request(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if not self.settings.is_allowed_host(parse_host_header(headers.get("host", ""))):
            return PlainTextResponse("The Host header is not allowed; add the name with --allow-host.", 400)
        is_upload = scope["path"] in UPLOAD_PATHS and headers.get("content-type", "").startswith("multipart/")
        if len(scope["path"]) + len(scope["query_string"]) > MAX_URL_LENGTH:
            error = HttpError(414, "request_url_too_long", max_length=MAX_URL_LENGTH)
        elif "\0" in scope["path"]:  # StaticFiles raises ValueError for it in older Starlette versions
            error = HttpError(404, "page_not_found")
        elif "transfer-encoding" in headers:
            error = HttpError(411, "content_length_required")
        elif is_body_too_large(headers) and not is_upload:
            error = HttpError(413, "request_too_large", megabytes=MAX_BODY_BYTES // 1_000_000)
        else:
            return None
        return self.render_error(Request({**scope, "query_string": b""}), error)


def is_body_too_large(headers: Headers) -> bool:
    return int(headers.get("content-length", 0)) > MAX_BODY_BYTES


def parse_host_header(authority: str) -> str:
    """Return the hostname in a Host header, or an empty string if the header is malformed."""
    match = _HOST.fullmatch(authority.lower())
    return match[1] or match[2] if match else ""


def _truncate_body(receive: Receive) -> Receive:
    remaining_bytes = MAX_BODY_BYTES

    async def receive_truncated() -> Message:
        nonlocal remaining_bytes
        message = await receive()
        if message["type"] != "http.request":
            return message
        body = message.get("body", b"")[:remaining_bytes]
        remaining_bytes -= len(body)
        return {**message, "body": body, "more_body": message.get("more_body", False) and remaining_bytes > 0}

    return receive_truncated
