"""The commands that run over a directory: `crawl`, `schedule`, `reclassify` and `worker`."""

from contextlib import nullcontext, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from classifier.errors import ClassifierError
from crawler.config.durations import parse_duration
from crawler.config.options import DEFAULT_DB, OPTION_SPECS, CrawlOptions, parse_threshold
from crawler.errors import InputError
from crawler.inputs.seeds.seed import Seed
from crawler.listing.upgrade import open_directory
from crawler.runtime import get_core_count
from crawler.scheduling.run import POLL_INTERVAL, CrawlRequest
from sitesort.cli.crawl_options import CRAWL_FLAGS, add_flags
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.cli.runs import format_count, print_crawl_summary, print_summary, show_progress
from sitesort.runs.dry_run import preview_category_changes
from sitesort.runs.execution import RunHooks, run_crawl, run_reclassify
from sitesort.runs.signals import handle_stop_signals
from storage.database import Database, is_postgresql_location
from storage.errors import StorageError

SeedFiles = Annotated[
    list[Path] | None,
    Option(
        "--seeds", metavar="FILE", exists=True, allow_dash=True, help="A list, spreadsheet or bookmarks file of sites."
    ),
]
OptionalModel = Annotated[
    str | None,
    Option("--model", "-m", metavar="MODEL", help="web, clc, web-encoder or a model file. Default: the directory's."),
]
WorkerCount = Annotated[
    int | None,
    Option("--workers", metavar="N", min=0, max=256, help="The number of processes. Default: one per core, up to 16."),
]
DirectoryThreshold = Annotated[
    str | None,
    Option("--threshold", metavar="λ", help="Store the score that a category needs: 0 to 1, or `default`."),
]
Concurrency = Annotated[int, Option(metavar="N", min=1, help=OPTION_SPECS["concurrency"].help)]


@add_flags(CRAWL_FLAGS)
def crawl_sites(
    urls: Annotated[list[str] | None, Argument(metavar="[URL...]", help="Sites to add: domains or URLs.")] = None,
    seeds: SeedFiles = None,
    db: Db = DEFAULT_DB,
    model: OptionalModel = None,
    threshold: DirectoryThreshold = None,
    force: Annotated[
        bool, Option("--force", help="Visit the seeds even if they are not due; with no seeds, every site.")
    ] = False,
    failed: Annotated[
        bool, Option("--failed", help="Like --force, for the sites whose last visit found no content.")
    ] = False,
    workers: WorkerCount = None,
    output_format: Format = OutputFormat.TABLE,
    *,
    options: CrawlOptions,
) -> None:
    """Add sites to the directory and visit all that are due."""
    if path := next((url for url in urls or () if Path(url).suffix and _is_file(url)), None):
        raise InputError(f"{path} is a file; to crawl the sites in it, write --seeds {path}.")
    request = CrawlRequest(
        [Seed(url) for url in urls or ()], seeds or (), model, force, failed, parse_threshold(threshold)
    )
    with show_progress() as on_progress:
        summary = run_crawl(db, request, options, workers, RunHooks(print_warning, on_progress, handle_stop_signals))
    print_crawl_summary(summary, output_format)


@add_flags(CRAWL_FLAGS)
def schedule_crawls(
    cron: Annotated[str, Argument(metavar="CRON", help='When to crawl, in local time, such as "0 3 * * *".')],
    seeds: SeedFiles = None,
    db: Db = DEFAULT_DB,
    model: OptionalModel = None,
    threshold: DirectoryThreshold = None,
    workers: WorkerCount = None,
    output_format: Format = OutputFormat.TABLE,
    *,
    options: CrawlOptions,
) -> None:
    """Keep running, and crawl the due sites at the specified times. A missed run starts at once."""
    from sitesort.runs.scheduler import CronSchedule, load_last_crawl_start  # croniter is slow to import

    request = CrawlRequest((), seeds or (), model, threshold=parse_threshold(threshold))

    def try_crawl() -> bool:
        try:
            with show_progress() as on_progress:
                hooks = RunHooks(print_warning, on_progress, lambda: nullcontext(stop_event))
                summary = run_crawl(db, request, options, workers, hooks)
            print_crawl_summary(summary, output_format)
        except (ClassifierError, InputError, StorageError, OSError) as error:
            print_warning(f"The crawl failed, and will be retried: {error}")
            return False
        print_warning(f"Next crawl: {schedule.get_next_time():%Y-%m-%d %H:%M}.")
        return True

    with handle_stop_signals() as stop_event, suppress(KeyboardInterrupt):
        schedule = CronSchedule(cron)
        last_start = load_last_crawl_start(db, create=bool(seeds))
        print_warning(f"Crawling on the schedule {cron!r}; it next fires at {schedule.get_next_time():%Y-%m-%d %H:%M}.")
        schedule.run_until_stopped(try_crawl, last_start, stop_event)


def reclassify_sites(
    model: OptionalModel = None,
    threshold: DirectoryThreshold = None,
    db: Db = DEFAULT_DB,
    dry_run: Annotated[bool, Option("--dry-run", help="List the sites that would move, and change nothing.")] = False,
    workers: WorkerCount = None,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Classify the stored sites again, without fetching."""
    new_threshold = parse_threshold(threshold)
    if dry_run:
        with open_directory(db) as database:
            changes = preview_category_changes(database, model, new_threshold)
            print_rows(map(asdict, changes), output_format, ["url", "before", "after"])
        return
    with show_progress() as on_progress:
        hooks = RunHooks(print_warning, on_progress, handle_stop_signals)
        summary = run_reclassify(db, model, new_threshold, workers, hooks)
    headline = f"Reclassified {format_count(summary.sites, 'site')} in {summary.seconds:g} s."
    print_summary(summary, output_format, headline)


def start_worker(
    db: Db = DEFAULT_DB,
    workers: WorkerCount = None,
    concurrency: Concurrency = CrawlOptions.concurrency,
    stalled_after: Annotated[
        str, Option(metavar="TIME", help="A worker that sends no heartbeat for this long loses its jobs.")
    ] = "30s",
) -> None:
    """Work on the crawls of a PostgreSQL directory until stopped."""
    if not is_postgresql_location(db):
        raise InputError("A worker needs --db postgresql://…; on SQLite, `sitesort crawl` uses every core by itself.")
    with handle_stop_signals() as stop_event, Database(db) as database:
        from sitesort.runs.cluster.queue import prepare_queue  # needs the `postgres` extra
        from sitesort.runs.cluster.setup import WorkerSetup, start_workers

        prepare_queue(database)
        setup = WorkerSetup(database.location, concurrency, max(parse_duration("--stalled-after", stalled_after), 1))
        with start_workers(setup, workers or get_core_count()) as pool:
            print_warning(f"Waiting for work from {database}.")
            while not stop_event.is_set:
                pool.collect_results(POLL_INTERVAL)


def _is_file(path: str) -> bool:
    with suppress(OSError):
        return Path(path).is_file()
    return False
