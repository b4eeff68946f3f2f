"""Tables of editor accounts and their browser sessions."""

from sqlalchemy import Column, ForeignKey, Integer, Table

from storage.schema.columns import SanitizedText, UtcDateTime
from storage.schema.tables import metadata

editors = Table(
    "editors",
    metadata,
    Column("name_key", SanitizedText, primary_key=True),  # the normalized name, so that sign-in ignores letter case
    Column("name", SanitizedText, nullable=False),
    Column("password_hash", SanitizedText, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
)

editor_sessions = Table(
    "editor_sessions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key_hash", SanitizedText, nullable=False, unique=True),  # the cookie's value itself is never stored
    Column("name_key", ForeignKey("editors.name_key", ondelete="CASCADE")),  # null for a sign-in with the token
    Column("token_digest", SanitizedText),  # ties a token sign-in to that token
    Column("csrf_token", SanitizedText, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False),
)
