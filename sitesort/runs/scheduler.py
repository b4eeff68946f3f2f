"""Runs crawls at the times of a cron expression."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta, tzinfo

from croniter import CroniterError, croniter
from dateutil.tz import resolve_imaginary, tzlocal

from crawler.errors import InputError
from sitesort.runs.signals import StopEvent
from storage.database import Database, Location
from storage.queue.runs import load_recent_runs
from storage.schema.records import RunKind, RunOutcome, get_utc_now

MAX_SLEEP = 30.0  # seconds; the wall clock can jump during a sleep, as after a suspend
RETRY_INTERVAL = timedelta(minutes=10)


class CronSchedule:
    """Times are in `zone`, by default the machine's. Raises InputError for an invalid expression.

    As in cron, a time that daylight saving skips fires once after the change, and one that it repeats fires once.
    """

    def __init__(self, expression: str, zone: tzinfo | None = None) -> None:
        self._expression, self._zone = expression, zone or tzlocal()
        try:
            self.get_next_time()
        except CroniterError:
            raise InputError(
                f'{expression!r} is not a cron expression that ever fires; "0 3 * * *" is 03:00 each day.'
            ) from None

    def get_next_time(self, after: datetime | None = None) -> datetime:
        """Return the first time that is later than `after`, by default now."""
        start = (after or get_utc_now()).astimezone(UTC)
        return next(time for time in self._iter_times(start) if time > start).astimezone(self._zone)

    def run_until_stopped(self, crawl: Callable[[], bool], last_start: datetime | None, stop_event: StopEvent) -> None:
        """Call `crawl`, which returns whether it succeeded. Times missed since `last_start` cause one run at once."""
        due_at = self.get_next_time(last_start) if last_start else get_utc_now()
        while not stop_event.is_set:
            now = get_utc_now()
            if now < due_at:
                stop_event.wait(min((due_at - now).total_seconds(), MAX_SLEEP))
            elif crawl():
                due_at = self.get_next_time(now)
            else:
                due_at = min(self.get_next_time(), get_utc_now() + RETRY_INTERVAL)

    def _iter_times(self, start: datetime) -> Iterator[datetime]:
        """Yield UTC times. croniter only steps through wall-clock times, so its own DST rules do not apply."""
        wall_times = croniter(self._expression, start.astimezone(self._zone).replace(tzinfo=None))
        while True:
            yield resolve_imaginary(wall_times.get_next(datetime).replace(tzinfo=self._zone, fold=0)).astimezone(UTC)


def load_last_crawl_start(db: Location, create: bool) -> datetime | None:
    """Return when the latest crawl started, or None if there is none or it must be repeated."""
    with Database(db, create=create) as database, database.open_connection() as connection:
        runs = load_recent_runs(connection, 1, RunKind.CRAWL)
    return runs[0].started_at if runs and runs[0].outcome in (RunOutcome.DONE, RunOutcome.OUT_OF_TIME) else None
