"""Run records and worker progress."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam, case, delete, func, insert, select, update

from storage.database import build_upsert
from storage.schema.records import RESTRICTION_ERROR_KINDS, Actor, Run, RunKind, RunOutcome, get_utc_now
from storage.schema.tables import changes, domains, runs, sites, workers
from storage.sites.counts import Dimension, delete_empty_counts, load_site_counts, recount_due_times

HISTORY_RETENTION = timedelta(days=400)
MAX_RUN_COUNT = 2000
WORKER_TIMEOUT = timedelta(seconds=60)
NO_RUN = 0  # the run id of a worker's heartbeat row

_OPEN_RUN = select(runs.c.id).where(runs.c.id == bindparam("run"), runs.c.ended_at.is_(None))


@dataclass(frozen=True, slots=True)
class WorkerStatus:
    name: str
    sites: int
    pages: int
    seen_at: datetime


def begin_run(connection: Connection, kind: RunKind, model_id: int, options: Mapping[str, Any]) -> Run:
    """Start a run, and end any that a killed process left open. The caller must hold the run lock."""
    for run_id in connection.scalars(select(runs.c.id).where(runs.c.ended_at.is_(None))).all():
        end_run(connection, run_id, RunOutcome.INTERRUPTED)
    recount_due_times(connection)  # in case due times were changed with plain SQL
    started = insert(runs).values(kind=kind, model_id=model_id, options=options, started_at=get_utc_now())
    return load_run(connection, connection.execute(started.returning(runs.c.id)).scalar_one())


def end_run(connection: Connection, run_id: int, outcome: str) -> Run:
    """Store the run's totals. `outcome` is a `RunOutcome`, or the error message of a failed worker."""
    site_count, page_count = load_run_progress(connection, run_id)
    # A site that a restriction of the run excluded keeps the status of its last visit.
    is_excluded = (sites.c.skip_reason != "") & sites.c.error_kind.in_(RESTRICTION_ERROR_KINDS)
    run_status = case((is_excluded, "denied"), else_=sites.c.status).label("run_status")
    visited = select(run_status, func.count()).where(sites.c.run_id == run_id).group_by("run_status")
    statuses = {status or "pending": count for status, count in connection.execute(visited)}
    ended = update(runs).where(runs.c.id == run_id).values(ended_at=get_utc_now(), outcome=outcome, options={})
    connection.execute(
        ended.values(
            sites=site_count,
            pages=page_count,
            statuses=statuses,
            categories=load_site_counts(connection, Dimension.TOP_CATEGORY),
        )
    )
    return load_run(connection, run_id)


def load_run(connection: Connection, run_id: int) -> Run:
    return Run(*connection.execute(select(runs).where(runs.c.id == run_id)).one())


def is_run_open(connection: Connection, run_id: int) -> bool:
    return connection.scalar(_OPEN_RUN, {"run": run_id}) is not None


def load_recent_runs(connection: Connection, limit: int, kind: RunKind | None = None) -> list[Run]:
    newest = select(runs).order_by(runs.c.id.desc()).limit(limit)
    return [Run(*row) for row in connection.execute(newest.where(runs.c.kind == kind) if kind else newest)]


def load_run_progress(connection: Connection, run_id: int) -> tuple[int, int]:
    """Return the site count and the page count that all workers have completed in the run."""
    totals = select(func.sum(workers.c.sites), func.sum(workers.c.pages)).where(workers.c.run_id == run_id)
    site_count, page_count = connection.execute(totals).one()
    return site_count or 0, page_count or 0


def record_worker_progress(
    connection: Connection, name: str, run_id: int = NO_RUN, site_count: int = 0, page_count: int = 0
) -> None:
    """Add to the counters of the worker `name`, and update its heartbeat."""
    row = {"name": name, "run_id": run_id, "sites": site_count, "pages": page_count, "seen_at": get_utc_now()}
    connection.execute(build_upsert(connection, workers, adding=("sites", "pages")), row)


def delete_worker(connection: Connection, name: str) -> None:
    connection.execute(delete(workers).where(workers.c.name == name, workers.c.run_id == NO_RUN))


def load_active_workers(connection: Connection) -> list[WorkerStatus]:
    """Load the workers that were seen within `WORKER_TIMEOUT`, with their progress in the open run."""
    open_runs = select(runs.c.id).where(runs.c.ended_at.is_(None))
    active = (
        select(workers.c.name, func.sum(workers.c.sites), func.sum(workers.c.pages), func.max(workers.c.seen_at))
        .where((workers.c.run_id == NO_RUN) | workers.c.run_id.in_(open_runs))
        .group_by(workers.c.name)
        .having(func.max(workers.c.seen_at) > get_utc_now() - WORKER_TIMEOUT)
    )
    return [WorkerStatus(*row) for row in connection.execute(active.order_by(workers.c.name))]


def prune_history(connection: Connection, run: Run) -> None:
    """Delete expired runs, history entries and worker rows. Entries from editors and seeds never expire."""
    oldest = get_utc_now() - HISTORY_RETENTION
    connection.execute(delete(runs).where((runs.c.started_at < oldest) | (runs.c.id <= run.id - MAX_RUN_COUNT)))
    connection.execute(delete(changes).where(changes.c.at < oldest, changes.c.actor.in_([Actor.CRAWL, Actor.MODEL])))
    connection.execute(delete(workers).where(workers.c.seen_at < run.started_at - WORKER_TIMEOUT))
    connection.execute(delete(domains).where(domains.c.next_fetch_at < run.started_at))
    delete_empty_counts(connection)
