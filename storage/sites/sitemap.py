"""The visible sites by id range, for sitemaps."""

from datetime import datetime

from sqlalchemy import Connection, func, select

from storage.schema.tables import sites
from storage.sites.visibility import match_visible_sites


def load_update_times(connection: Connection, first_id: int, last_id: int, include_adult: bool) -> dict[int, datetime]:
    """Return `updated_at` by id, for the visible sites whose ids are in the inclusive range."""
    statement = select(sites.c.id, sites.c.updated_at).where(sites.c.id.between(first_id, last_id))
    return dict(connection.execute(statement.where(match_visible_sites(include_adult)).order_by(sites.c.id)).all())


def find_last_site_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(sites.c.id))) or 0
