"""Queries on failed visits, which are evaluated at the end of their run."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select, text

from storage.schema.records import Health, Site
from storage.schema.rows import build_site
from storage.schema.tables import sites


@dataclass(frozen=True, slots=True)
class VisitCount:
    error_kind: str | None
    had_content: bool  # at any earlier visit
    is_first_failure: bool  # no failure has been counted since the last success
    site_count: int


def load_pending_failures(connection: Connection, limit: int) -> list[Site]:
    statement = select(sites).where(text("failure_pending")).limit(limit)  # verbatim, to match the partial index
    return [build_site(row) for row in connection.execute(statement)]


def count_visits(connection: Connection, run_id: int) -> list[VisitCount]:
    """Count the sites that a run visited, by error kind and by earlier health."""
    had_content = sites.c.alive_at.is_not(None).label("had_content")
    is_first_failure = (sites.c.consecutive_failure_count == 0).label("is_first_failure")
    statement = select(sites.c.error_kind, had_content, is_first_failure, func.count()).where(sites.c.run_id == run_id)
    return [
        VisitCount(*row)
        for row in connection.execute(statement.group_by(sites.c.error_kind, "had_content", "is_first_failure"))
    ]


def find_healthy_site(connection: Connection) -> Site | None:
    """Find the most recently visited site that had content at its last visit."""
    statement = select(sites).where(
        sites.c.run_id.is_not(None),
        sites.c.health == Health.ALIVE,
        sites.c.error_kind.is_(None),
    )
    row = connection.execute(statement.order_by(sites.c.run_id.desc()).limit(1)).first()
    return build_site(row) if row else None
