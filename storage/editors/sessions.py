"""Stored browser sessions. A `name_key` of None means a sign-in with the token."""

from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from storage.schema.editors import editor_sessions, editors
from storage.schema.records import get_utc_now

_sessions = editor_sessions.c
_FIND_SESSION = (
    select(_sessions.key_hash, editors.c.name, _sessions.token_digest, _sessions.csrf_token)
    .outerjoin_from(editor_sessions, editors)
    .where(_sessions.key_hash == bindparam("key_hash"), _sessions.expires_at > bindparam("now"))
)


@dataclass(frozen=True, slots=True)
class EditorSession:
    key_hash: str
    editor_name: str | None
    token_digest: str | None = field(repr=False)
    csrf_token: str = field(repr=False)


def add_session(
    connection: Connection,
    key_hash: str,
    name_key: str | None,
    token_digest: str | None,
    csrf_token: str,
    lifetime: timedelta,
) -> None:
    """Store a session, and delete those that have expired."""
    now = get_utc_now()
    connection.execute(delete(editor_sessions).where(_sessions.expires_at <= now))
    row = {"key_hash": key_hash, "name_key": name_key, "token_digest": token_digest, "csrf_token": csrf_token}
    connection.execute(insert(editor_sessions), row | {"created_at": now, "expires_at": now + lifetime})


def find_session(connection: Connection, key_hash: str) -> EditorSession | None:
    """Return a session unless it has expired or been revoked."""
    row = connection.execute(_FIND_SESSION, {"key_hash": key_hash, "now": get_utc_now()}).first()
    return EditorSession(*row) if row else None


def count_sessions(connection: Connection) -> dict[str | None, int]:
    """Return the number of unexpired sessions by `name_key`."""
    statement = select(_sessions.name_key, func.count()).where(_sessions.expires_at > get_utc_now())
    return dict(connection.execute(statement.group_by(_sessions.name_key)).all())


def delete_session(connection: Connection, key_hash: str) -> None:
    connection.execute(delete(editor_sessions).where(_sessions.key_hash == key_hash))


def delete_sessions(connection: Connection, name_key: str | None) -> int:
    """Delete all of an editor's sessions, and return their number."""
    return connection.execute(delete(editor_sessions).where(_sessions.name_key == name_key)).rowcount
