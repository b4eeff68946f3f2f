"""Editor authentication: the bearer token, and browser sessions stored in the database."""

import hashlib
import hmac
from datetime import timedelta

from starlette.requests import Request
from starlette.responses import Response

from sitesort.web.proxy import is_https
from sitesort.web.rate_limits import TOKEN_FAILURES_PER_CLIENT, RequestLimiter, get_client_buckets
from sitesort.web.settings import Settings, generate_token
from storage.database import Connection, Database
from storage.editors.sessions import EditorSession, add_session, delete_session, find_session
from storage.sites.review_queue import release_reservation

SESSION_LIFETIME = timedelta(days=30)


class SessionStore:
    def __init__(self, database: Database, settings: Settings, limiter: RequestLimiter) -> None:
        self._database, self._settings, self._limiter = database, settings, limiter

    def verify_token(self, request: Request, token: str) -> bool:
        """Return whether `token` is the server's. Raises HttpError 429 after too many wrong ones from this client."""
        buckets = get_client_buckets(TOKEN_FAILURES_PER_CLIENT, request)
        self._limiter.check(buckets)
        is_valid = compare_secrets(token.strip(), self._settings.token.strip())
        if not is_valid:
            self._limiter.record(buckets)
        return is_valid

    def has_bearer_token(self, request: Request) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return scheme.lower() in ("bearer", "token") and self.verify_token(request, token)

    def find_session(self, connection: Connection, request: Request) -> EditorSession | None:
        key = request.cookies.get(self._get_cookie_name(request))
        session = find_session(connection, _hash_key(key)) if key else None
        if key and session and session.editor_name is None and session.token_digest != self._digest_token(key):
            return None
        return session

    def sign_in(self, request: Request, response: Response, name_key: str | None, csrf_token: str) -> None:
        """Start a session for an account, or with None for the token's holder. It replaces the browser's last one."""
        key = generate_token()
        token_digest = self._digest_token(key) if name_key is None else None
        with self._database.begin_transaction() as connection:
            self._delete_session(connection, request)
            add_session(connection, _hash_key(key), name_key, token_digest, csrf_token, SESSION_LIFETIME)
        self._set_cookie(request, response, key, SESSION_LIFETIME)

    def sign_out(self, request: Request, response: Response) -> None:
        with self._database.begin_transaction() as connection:
            self._delete_session(connection, request)
        self._set_cookie(request, response, "", timedelta())

    def _delete_session(self, connection: Connection, request: Request) -> None:
        if key := request.cookies.get(self._get_cookie_name(request)):
            delete_session(connection, _hash_key(key))
            release_reservation(connection, _hash_key(key))

    def _digest_token(self, key: str) -> str:
        """Changing a configured token ends its sessions. A generated one changes at every start, so it is left out."""
        token = "" if self._settings.is_token_generated else self._settings.token.strip()
        return hmac.new(key.encode(errors="replace"), token.encode(errors="replace"), hashlib.sha256).hexdigest()

    def _set_cookie(self, request: Request, response: Response, value: str, lifetime: timedelta) -> None:
        response.set_cookie(
            self._get_cookie_name(request),
            value,
            int(lifetime.total_seconds()),
            path=self._settings.path_prefix or "/",
            secure=is_https(request, self._settings),
            httponly=True,
            samesite="lax",
        )

    def _get_cookie_name(self, request: Request) -> str:
        """Browsers share cookies between ports, so each directory on a host needs its own cookie name."""
        return "sitesort-" + _hash_key(request.headers["host"] + self._settings.path_prefix)[:8]


def compare_secrets(value: str, secret: str) -> bool:
    return hmac.compare_digest(value.encode(errors="replace"), secret.encode(errors="replace"))


def _hash_key(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
