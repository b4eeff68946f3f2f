import time
from datetime import UTC, datetime, timedelta

import pytest

from sitesort.runs import scheduler
from sitesort.runs.scheduler import CronSchedule


class SimulatedClock:
    """A StopEvent whose waits advance a clock, and which is set at `end`."""

    def __init__(self, start, end):
        self.now, self.end, self.wait_count = start, end, 0

    @property
    def is_set(self):
        return self.now >= self.end

    def wait(self, timeout):
        self.now += timedelta(seconds=timeout)
        self.wait_count += 1


@pytest.fixture(params=["Europe/Berlin", "CET-1CEST,M3.5.0,M10.5.0/3"])
def central_european_time(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def simulate(monkeypatch, expression, start, hours, last_start=None, succeeds=True):
    """Return the UTC times at which crawls start, and the number of waits."""
    clock, starts = SimulatedClock(start, start + timedelta(hours=hours)), []
    monkeypatch.setattr(scheduler, "get_utc_now", lambda: clock.now)

    def crawl():
        starts.append(f"{clock.now:%d %H:%M}")
        clock.now += timedelta(seconds=5)
        return succeeds

    CronSchedule(expression).run_until_stopped(crawl, last_start or start, clock)
    return starts, clock.wait_count


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        (datetime(2025, 3, 29, 12, tzinfo=UTC), ["30 01:30", "31 00:30"]),
        (datetime(2025, 10, 25, 12, tzinfo=UTC), ["26 00:30", "27 01:30"]),
    ],
)
def test_schedule_fires_once_on_a_daylight_saving_night(central_european_time, monkeypatch, start, expected):
    starts, wait_count = simulate(monkeypatch, "30 2 * * *", start, 48)
    assert starts == expected
    assert wait_count <= 48 * 3600 / scheduler.MAX_SLEEP + 5


def test_missed_times_cause_one_run(central_european_time, monkeypatch):
    start = datetime(2025, 1, 10, 12, tzinfo=UTC)
    assert simulate(monkeypatch, "0 3 * * *", start, 24, start - timedelta(days=9))[0] == ["10 12:00", "11 02:00"]


def test_failed_run_is_retried(monkeypatch):
    start = datetime(2025, 6, 10, 12, tzinfo=UTC)
    starts, _ = simulate(monkeypatch, "0 3 1 1 *", start, 0.4, start - timedelta(days=400), succeeds=False)
    assert starts == ["10 12:00", "10 12:10", "10 12:20"]
