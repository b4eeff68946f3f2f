"""Counters of sites, which make the dashboard and `status` independent of the directory's size."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache

from sqlalchemy import Connection, delete, func, select

from storage.database import build_upsert, execute_many
from storage.schema.records import Site
from storage.schema.rows import build_site
from storage.schema.statements import stream_rows
from storage.schema.tables import site_counts, sites

_TIME_FORMAT = "%Y%m%d%H%M%S%f"  # digits only, so that every collation sorts it by time


class Dimension(StrEnum):
    STATE = "state"
    STATUS = "status"
    ERROR_KIND = "error"
    REVIEW_PRIORITY = "review"
    TOP_CATEGORY = "topic"  # of shown sites
    DUE_TIME = "due"  # has few distinct values, because due times are computed from the start of a run


CountKey = tuple[Dimension, str]


def load_site_counts(connection: Connection, dimension: Dimension) -> dict[str, int]:
    """Load the site count for each value of `dimension`, the largest first."""
    statement = select(site_counts.c.value, site_counts.c.site_count).where(
        site_counts.c.dimension == dimension, site_counts.c.site_count > 0
    )
    return dict(connection.execute(statement.order_by(site_counts.c.site_count.desc(), site_counts.c.value)).all())


def count_due_sites(connection: Connection, due_by: datetime) -> int:
    statement = select(func.sum(site_counts.c.site_count)).where(
        site_counts.c.dimension == Dimension.DUE_TIME, site_counts.c.value <= _format_time(due_by)
    )
    return connection.scalar(statement) or 0


def update_site_counts(connection: Connection, old_sites: Iterable[Site], new_sites: Iterable[Site]) -> None:
    """Subtract `old_sites` from the counters, and add `new_sites`."""
    deltas = Counter(key for site in new_sites for key in _get_count_keys(site))
    deltas.subtract(key for site in old_sites for key in _get_count_keys(site))
    _add_counts(connection, deltas)


def add_site_count(connection: Connection, site: Site, site_count: int) -> None:
    """Count `site_count` new sites that are like `site`."""
    _add_counts(connection, Counter(dict.fromkeys(_get_count_keys(site), site_count)))


def recount_due_times(connection: Connection) -> None:
    """Rebuild the due time counters from the index on `sites.due_at`, which bulk updates change directly."""
    connection.execute(delete(site_counts).where(site_counts.c.dimension == Dimension.DUE_TIME))
    rows = connection.execute(
        select(sites.c.due_at, func.count()).where(sites.c.due_at.is_not(None)).group_by(sites.c.due_at)
    )
    _add_counts(connection, Counter({(Dimension.DUE_TIME, _format_time(due_at)): count for due_at, count in rows}))


def recount_sites(connection: Connection) -> None:
    """Rebuild all counters, after rows of `sites` were written directly."""
    connection.execute(delete(site_counts))
    update_site_counts(connection, (), map(build_site, stream_rows(connection, select(sites))))


def delete_empty_counts(connection: Connection) -> None:
    connection.execute(delete(site_counts).where(site_counts.c.site_count == 0))


def _get_count_keys(site: Site) -> Iterator[CountKey]:
    if site.needs_upgrade:  # counted once it is upgraded
        return
    yield Dimension.STATE, site.state
    if site.status:
        yield Dimension.STATUS, site.status
    if site.error_kind:
        yield Dimension.ERROR_KIND, site.error_kind
    if site.review_priority is not None:
        yield Dimension.REVIEW_PRIORITY, str(site.review_priority)
    if site.shown and site.category:
        yield Dimension.TOP_CATEGORY, site.category.partition("/")[0]
    if site.schedule.due_at:
        yield Dimension.DUE_TIME, _format_time(site.schedule.due_at)


def _add_counts(connection: Connection, deltas: Counter[CountKey]) -> None:
    rows = [
        {"dimension": dimension, "value": value, "site_count": delta}
        for (dimension, value), delta in deltas.items()
        if delta
    ]
    execute_many(connection, build_upsert(connection, site_counts, adding=("site_count",)), rows)


@lru_cache(maxsize=256)
def _format_time(time: datetime) -> str:
    return time.astimezone(UTC).strftime(_TIME_FORMAT)
