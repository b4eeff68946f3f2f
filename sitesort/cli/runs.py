"""Terminal output of a run: progress and summary."""

import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING

from sitesort.cli.output import OutputFormat, get_console, print_rows, print_table, print_warning
from storage.schema.records import RunOutcome

if TYPE_CHECKING:
    from crawler.scheduling.run import Progress
    from sitesort.runs.execution import ProgressHandler, Summary

LOG_INTERVAL = 30
OUTCOME_MESSAGES: dict[str, str] = {
    RunOutcome.OUT_OF_TIME: "--max-time was reached; the next run resumes from here.",
    RunOutcome.NETWORK_DOWN: "The local network, proxy or browser failed; such failures do not count against any site.",
}


@contextmanager
def show_progress() -> Iterator["ProgressHandler"]:
    if not sys.stderr.isatty():
        yield _ProgressLogger()
        return
    from rich import progress as bars

    columns = (bars.BarColumn(), bars.TextColumn("{task.description}"), bars.TimeElapsedColumn())
    bar = bars.Progress(bars.SpinnerColumn(), *columns, console=get_console(), transient=True, refresh_per_second=4)
    task = bar.add_task("", total=None)

    def update_bar(progress: "Progress") -> None:
        bar.update(task, completed=progress.sites, total=progress.total_sites, description=_format_progress(progress))
        bar.start()  # not earlier, because its thread would prevent the workers from being forked

    try:
        yield update_bar
    finally:
        bar.stop()


class _ProgressLogger:
    def __init__(self) -> None:
        self._logged_at = time.monotonic()

    def __call__(self, progress: "Progress") -> None:
        if time.monotonic() > self._logged_at + LOG_INTERVAL:
            self._logged_at = time.monotonic()
            print_warning(_format_progress(progress))


def _format_progress(progress: "Progress") -> str:
    return f"{progress.sites:,} of {format_count(progress.total_sites, 'site')}, {format_count(progress.pages, 'page')}"


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def print_crawl_summary(summary: "Summary", output_format: OutputFormat) -> None:
    counts = f"{format_count(summary.sites, 'site')} and {format_count(summary.pages, 'page')}"
    if summary.outcome == RunOutcome.DONE and not summary.sites:
        print_summary(summary, output_format, "No site is due; --force visits them now.")
    else:
        print_summary(summary, output_format, f"Visited {counts} in {summary.seconds:g} s.")


def print_summary(summary: "Summary", output_format: OutputFormat, headline: str) -> None:
    for error_summary in summary.troubles:
        print_warning(str(error_summary))
    if message := OUTCOME_MESSAGES.get(summary.outcome):
        print_warning(message)
    if output_format is not OutputFormat.TABLE:
        print_rows([asdict(summary)], output_format, [])
        return
    print(headline)
    print_counts(summary.statuses, "status")
    print_counts(summary.categories, "category")


def print_counts(counts: Mapping[str, int], heading: str) -> None:
    if counts:
        print()
        ranked = sorted(counts.items(), key=lambda pair: -pair[1])
        print_table([{heading: name, "sites": count} for name, count in ranked], [heading, "sites"])
