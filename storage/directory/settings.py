"""Named settings that are stored in the directory."""

from typing import Any

from sqlalchemy import Connection, select

from storage.database import build_upsert
from storage.schema.tables import settings


def load_setting(connection: Connection, name: str) -> Any:
    """Return the JSON value of the setting `name`, or None if it is not set."""
    return connection.scalar(select(settings.c.value).where(settings.c.name == name))


def save_setting(connection: Connection, name: str, value: Any) -> None:
    connection.execute(build_upsert(connection, settings), {"name": name, "value": value})
