"""Statistics for `sitesort status` and the dashboard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from storage.queue.due import find_earliest_due_time
from storage.queue.runs import WorkerStatus, load_active_workers, load_recent_runs
from storage.schema.records import RESTRICTION_ERROR_KINDS, Run, get_utc_now
from storage.schema.tables import sites
from storage.sites.counts import Dimension, count_due_sites, load_site_counts


@dataclass(frozen=True, slots=True)
class Overview:
    runs: Sequence[Run]
    workers: Sequence[WorkerStatus]
    backlog: int  # the number of due sites
    due_since: datetime | None
    states: Mapping[str, int]
    statuses: Mapping[str, int]
    faults: Mapping[str, int]  # site counts by error kind
    newer_model: str | None = None  # the name of the directory's built-in model, if a newer revision is installed


@dataclass(frozen=True, slots=True)
class ErrorSummary:
    fault: str  # the error kind
    sites: int
    example: str

    def __str__(self) -> str:
        outcome = "skipped for" if self.fault in RESTRICTION_ERROR_KINDS else "failed with"
        return f"{self.sites:,} site{'s' * (self.sites > 1)} {outcome} {self.fault}: {self.example}."


def load_overview(connection: Connection, run_count: int = 10) -> Overview:
    now = get_utc_now()
    return Overview(
        load_recent_runs(connection, run_count),
        load_active_workers(connection),
        backlog=count_due_sites(connection, now),
        due_since=find_earliest_due_time(connection, now),
        states=load_site_counts(connection, Dimension.STATE),
        statuses=load_site_counts(connection, Dimension.STATUS),
        faults=load_site_counts(connection, Dimension.ERROR_KIND),
    )


def summarize_run_errors(connection: Connection, run_id: int) -> list[ErrorSummary]:
    """Count the run's failed and skipped sites by error kind, the most frequent first."""
    example = func.min(func.coalesce(func.nullif(sites.c.skip_reason, ""), sites.c.reason))
    statement = (
        select(sites.c.error_kind, func.count(), example)
        .where(sites.c.run_id == run_id, sites.c.error_kind.is_not(None))
        .group_by(sites.c.error_kind)
        .order_by(func.count().desc())
    )
    return [ErrorSummary(*row) for row in connection.execute(statement)]
