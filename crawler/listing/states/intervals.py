"""Recrawl and retry intervals. All durations are in seconds."""

from datetime import datetime, timedelta

from crawler.config.durations import HOUR
from crawler.config.options import CrawlOptions
from storage.schema.records import Run

# A site is due this fraction of its interval early, so that a weekly cron job finds a weekly site due.
INTERVAL_TOLERANCE = 0.05
FIRST_RETRY_INTERVAL = HOUR


def adapt_interval(interval: float | None, has_changed: bool, options: CrawlOptions) -> float:
    """Shorten the interval of a site that changed and lengthen that of one that did not, within the options' bounds."""
    if interval is None:
        return options.interval
    lower_bound, upper_bound = min(options.min_interval, options.interval), max(options.max_interval, options.interval)
    return min(max(interval * (0.5 if has_changed else 1.5), lower_bound), upper_bound)


def compute_retry_interval(failure_duration: float, is_delisted: bool, options: CrawlOptions) -> float:
    """Wait as long as the site has been failing, which gives exponential backoff."""
    lower_bound = min(FIRST_RETRY_INTERVAL, options.min_interval, options.interval)
    upper_bound = max(options.max_interval, options.interval) if is_delisted else options.interval
    return min(max(failure_duration, lower_bound), upper_bound)


def compute_due_time(run: Run, interval: float, fetched_at: datetime | None = None) -> datetime:
    """Return the time `interval` after `fetched_at` or else after the start of `run`, less the tolerance."""
    # Whole hours keep the number of distinct due times, and so of their counters, small.
    start = min(fetched_at.replace(minute=0, second=0, microsecond=0), run.started_at) if fetched_at else run.started_at
    return defer_past_run(run, start + timedelta(seconds=interval * (1 - INTERVAL_TOLERANCE)))


def defer_past_run(run: Run, due_at: datetime) -> datetime:
    """Return `due_at`, delayed if necessary so that `run` does not visit the site again."""
    return max(due_at, run.started_at + timedelta(milliseconds=1))
