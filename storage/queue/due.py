"""Queries for the sites that are due for a visit or for reclassification."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Select, Update, bindparam, func, select, update

from storage.database import build_upsert
from storage.schema.records import Health, Run, RunKind, Site, get_utc_now
from storage.schema.rows import build_site
from storage.schema.tables import domains, sites
from storage.sites.counts import count_due_sites, recount_due_times

_DUE_SITES = (
    select(sites)
    .where(sites.c.shard == bindparam("shard"), sites.c.due_at <= bindparam("due_by"))
    .where(sites.c.domain.not_in(bindparam("active_domains", expanding=True)))
    .order_by(sites.c.due_at)
    .limit(bindparam("limit"))
)
_OUTDATED_SITES = (
    select(sites)
    .where(sites.c.model_id.in_(bindparam("models", expanding=True)), sites.c.shard == bindparam("shard"))
    .limit(bindparam("limit"))
)
_NEXT_FETCH = select(domains.c.next_fetch_at).where(domains.c.domain == bindparam("domain"))


def find_pending_shards(connection: Connection, run: Run) -> list[int]:
    """Return the shards that have work for `run`, the most overdue first."""
    outdated = [
        shard
        for model_id in _find_outdated_model_ids(connection, run)
        for shard in connection.scalars(_select_distinct(sites.c.shard, sites.c.model_id == model_id))
    ]
    if run.kind != RunKind.CRAWL:
        return list(dict.fromkeys(outdated))
    shards = _select_distinct(sites.c.shard).subquery()
    earliest = select(func.min(sites.c.due_at)).where(sites.c.shard == shards.c.value).scalar_subquery()
    due = sorted(
        (at, shard) for shard, at in connection.execute(select(shards.c.value, earliest)) if at and at <= run.started_at
    )
    return list(dict.fromkeys([*outdated, *(shard for _, shard in due)]))


def load_due_sites(
    connection: Connection, run: Run, shard: int, active_domains: Collection[str], limit: int
) -> list[Site]:
    """Load the due sites of `shard`, excluding those in `active_domains`."""
    values = {"shard": shard, "due_by": run.started_at, "active_domains": list(active_domains), "limit": limit}
    return [build_site(row) for row in connection.execute(_DUE_SITES, values)]


def load_outdated_sites(connection: Connection, run: Run, shard: int, limit: int) -> list[Site]:
    """Load the sites of `shard` that were classified by a model older than the run's."""
    values = {"models": list(range(run.model_id)), "shard": shard, "limit": limit}
    return [build_site(row) for row in connection.execute(_OUTDATED_SITES, values)]


def count_pending_sites(connection: Connection, run: Run) -> int:
    """Count the sites that `run` has to reclassify or visit."""
    outdated_count = connection.scalar(select(func.count()).where(sites.c.model_id < run.model_id)) or 0
    return outdated_count + (count_due_sites(connection, run.started_at) if run.kind == RunKind.CRAWL else 0)


def find_earliest_due_time(connection: Connection, due_by: datetime) -> datetime | None:
    return connection.scalar(select(func.min(sites.c.due_at)).where(sites.c.due_at <= due_by))


def has_classified_sites(connection: Connection) -> bool:
    return connection.scalar(select(sites.c.model_id).where(sites.c.model_id.is_not(None)).limit(1)) is not None


def load_next_fetch_time(connection: Connection, domain: str) -> datetime | None:
    return connection.scalar(_NEXT_FETCH, {"domain": domain})


def save_next_fetch_times(connection: Connection, fetch_times: Mapping[str, datetime]) -> None:
    if rows := [{"domain": domain, "next_fetch_at": fetch_time} for domain, fetch_time in fetch_times.items()]:
        connection.execute(build_upsert(connection, domains), rows)


def mark_sites_due(connection: Connection, site_ids: Sequence[int], *, failed: bool) -> None:
    """Make `site_ids` due now, or all sites if it is empty. `failed` limits this to sites without current content."""
    statement = _build_due_update(*([sites.c.health != Health.ALIVE] if failed else []))
    if site_ids:
        connection.execute(statement.where(sites.c.id == bindparam("site")), [{"site": each} for each in site_ids])
    else:
        connection.execute(statement)
    recount_due_times(connection)


def reschedule_by_error(connection: Connection, error_kind: str) -> None:
    """Make the sites whose last visit failed with `error_kind` due now."""
    if connection.execute(_build_due_update(sites.c.error_kind == error_kind)).rowcount:
        recount_due_times(connection)


def _build_due_update(*conditions: ColumnElement[bool]) -> Update:
    now = get_utc_now()
    return update(sites).where(sites.c.due_at > now, *conditions).values(due_at=now)


def _find_outdated_model_ids(connection: Connection, run: Run) -> Sequence[int]:
    return connection.scalars(_select_distinct(sites.c.model_id, sites.c.model_id < run.model_id)).all()


def _select_distinct(column: Column[int], *conditions: ColumnElement[bool]) -> Select[Any]:
    """Select the distinct values of `column` with a loose index scan. SELECT DISTINCT would read every row."""
    smallest = select(func.min(column).label("value")).where(*conditions)
    values = smallest.cte(recursive=True)
    following = smallest.where(column > values.c.value).scalar_subquery()
    values = values.union_all(select(following).where(values.c.value.is_not(None)))
    return select(values.c.value).where(values.c.value.is_not(None))
