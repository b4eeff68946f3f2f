"""The history of each site."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from storage.database import execute_many
from storage.schema.flags import Flag
from storage.schema.records import Actor, get_utc_now
from storage.schema.statements import stream_rows
from storage.schema.tables import changes, sites
from storage.sites.history_entries import HistoryEntry

_CHANGES = select(
    changes.c.at,
    changes.c.kind,
    sites.c.id,
    sites.c.url,
    changes.c.before,
    changes.c.after,
    changes.c.actor,
    changes.c.editor_name,
    changes.c.flag,
).join_from(changes, sites)


@dataclass(frozen=True, slots=True)
class Change:
    """A stored history entry."""

    at: datetime
    kind: str
    site_id: int
    url: str
    before: str | None
    after: str | None
    actor: str
    editor_name: str | None = None  # None for an edit that was made without an account
    flag: Flag | None = None  # of a `flagged` entry


def record_changes(
    connection: Connection, entries: Iterable[tuple[int, HistoryEntry]], actor: Actor, editor_name: str | None = None
) -> None:
    """Append `entries`, which are pairs of a site id and an entry, to the history."""
    shared = {"at": get_utc_now(), "actor": actor, "editor_name": editor_name}
    rows = [
        entry._asdict() | shared | {"site_id": site_id, "flag": entry.flag and entry.flag.to_json()}
        for site_id, entry in entries
    ]
    execute_many(connection, insert(changes), rows)


def stream_changes(connection: Connection, since: datetime) -> Iterator[Change]:
    """Yield the history of all sites from `since` on, oldest first."""
    statement = _CHANGES.where(changes.c.at >= since).order_by(changes.c.id)
    return (_build_change(row) for row in stream_rows(connection, statement))


def load_site_history(connection: Connection, site_id: int, limit: int) -> list[Change]:
    """Load the latest history entries of a site, newest first."""
    statement = _CHANGES.where(changes.c.site_id == site_id).order_by(changes.c.id.desc()).limit(limit)
    return [_build_change(row) for row in connection.execute(statement)]


def _build_change(row: Any) -> Change:
    return Change(*row[:-1], flag=row.flag and Flag.from_json(row.flag))  # type: ignore[misc]
