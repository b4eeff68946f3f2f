"""Executes `crawl` and `reclassify` runs, in local processes or on a cluster."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crawler.config.options import DEFAULT_DB, CrawlOptions, Threshold, parse_crawl_options, parse_threshold
from crawler.errors import InputError
from crawler.fetch.rendering.installation import find_browser
from crawler.inputs.files import WarningHandler
from crawler.inputs.seeds.seed import Seed
from crawler.listing.directory.directory_model import ModelSource
from crawler.listing.upgrade import open_directory
from crawler.runtime import get_core_count
from crawler.scheduling.run import (
    POLL_INTERVAL,
    CrawlRequest,
    Progress,
    RunController,
    ShardDispatcher,
    open_crawl,
    open_reclassify,
)
from crawler.workers.launcher import WorkerLauncher
from crawler.workers.pool import MIN_TASKS_PER_PROCESS, WorkerPool
from sitesort.inputs.pages import Url
from sitesort.runs.signals import StopEvent
from storage.database import Database, Location, is_postgresql_location
from storage.queue.status import ErrorSummary, summarize_run_errors

logger = logging.getLogger("sitesort")

SeedSource = str | Url | Seed | Path  # a Path is a seed file
ProgressHandler = Callable[[Progress], None]


@dataclass(frozen=True)
class Summary:
    """The result of a run. `categories` counts all listed sites of the directory by top-level category."""

    run: int
    outcome: str
    sites: int
    pages: int
    seconds: float
    statuses: Mapping[str, int]
    categories: Mapping[str, int]
    troubles: Sequence[ErrorSummary]


@dataclass(frozen=True)
class RunHooks:
    on_warning: WarningHandler = logger.warning
    on_progress: ProgressHandler = lambda _: None
    # Entered while the workers run. When its event is set, the run ends and raises KeyboardInterrupt.
    watch_for_stop: Callable[[], AbstractContextManager[StopEvent]] = lambda: nullcontext(StopEvent())


def crawl(
    seeds: SeedSource | Iterable[SeedSource] = (),
    db: Location = DEFAULT_DB,
    model: ModelSource | None = None,
    *,
    force: bool = False,
    failed: bool = False,
    threshold: Threshold | None = None,
    workers: int | None = None,
    **options: Any,
) -> Summary:
    """Add the seeds and visit every site that is due. `options` are the command's flags, as `allow_private=True`."""
    sources = [seeds] if isinstance(seeds, SeedSource) else list(seeds)
    inline_seeds = [_convert_to_seed(source) for source in sources if not isinstance(source, Path)]
    seed_files = [source for source in sources if isinstance(source, Path)]
    request = CrawlRequest(inline_seeds, seed_files, model, force, failed, parse_threshold(threshold))
    return run_crawl(db, request, parse_crawl_options(**options), workers, RunHooks())


def reclassify(
    model: ModelSource | None = None,
    db: Location = DEFAULT_DB,
    *,
    threshold: Threshold | None = None,
    workers: int | None = None,
) -> Summary:
    """Classify every stored site with `model`, without fetching. With no model, resume an interrupted change.

    `threshold` is stored as the directory's threshold; "default" selects the model's own.
    """
    return run_reclassify(db, model, parse_threshold(threshold), workers, RunHooks())


def run_crawl(
    db: Location, request: CrawlRequest, options: CrawlOptions, worker_count: int | None, hooks: RunHooks
) -> Summary:
    if options.render and worker_count != 0:
        find_browser(options.browser)  # report a missing browser before anything changes
    has_seeds = bool(request.seeds or request.seed_files)
    with (
        _create_launcher(worker_count, preload=has_seeds) as launcher,
        _open_database(db, worker_count, create=has_seeds) as database,
    ):
        with open_crawl(database, request, options, hooks.on_warning) as controller:
            _run_workers(controller, worker_count, launcher, hooks)
        return _build_summary(controller)


def run_reclassify(
    db: Location, model: ModelSource | None, threshold: Threshold | None, worker_count: int | None, hooks: RunHooks
) -> Summary:
    with _create_launcher(worker_count) as launcher, _open_database(db, worker_count, create=False) as database:
        with open_reclassify(database, model, threshold) as controller:
            _run_workers(controller, worker_count, launcher, hooks)
        return _build_summary(controller)


def _convert_to_seed(source: str | Url | Seed) -> Seed:
    return source if isinstance(source, Seed) else Seed(source.address if isinstance(source, Url) else source)


def _create_launcher(worker_count: int | None, *, preload: bool = False) -> WorkerLauncher:
    return WorkerLauncher(get_core_count() if worker_count is None else worker_count, preload=preload)


def _open_database(db: Location, worker_count: int | None, create: bool) -> Database:
    if worker_count is not None and worker_count < (0 if is_postgresql_location(db) else 1):
        raise InputError("--workers must be at least 1; only on PostgreSQL can 0 leave the work to other machines.")
    return open_directory(db, create=create)


def _run_workers(
    controller: RunController, worker_count: int | None, launcher: WorkerLauncher, hooks: RunHooks
) -> None:
    open_workers = _open_local_workers if controller.database.path else _open_cluster_workers
    with hooks.watch_for_stop() as stop_event, open_workers(controller, worker_count, launcher) as (dispatcher, pool):
        for progress in controller.dispatch_shards(dispatcher):
            hooks.on_progress(progress)
            pool.collect_results(POLL_INTERVAL)
            if stop_event.is_set:
                raise KeyboardInterrupt


@contextmanager
def _open_local_workers(
    controller: RunController, count: int | None, launcher: WorkerLauncher
) -> Iterator[tuple[ShardDispatcher, WorkerPool]]:
    setup = (controller.database.location, controller.run)
    with WorkerPool(
        "crawler.workers.shards.LocalShardHandler", setup, controller.options.concurrency, count, launcher
    ) as pool:
        yield pool, pool


@contextmanager
def _open_cluster_workers(
    controller: RunController, count: int | None, launcher: WorkerLauncher
) -> Iterator[tuple[ShardDispatcher, WorkerPool]]:
    from sitesort.runs.cluster.queue import JobQueue  # needs the `postgres` extra
    from sitesort.runs.cluster.setup import WorkerSetup, start_workers

    if count is None:
        is_large = controller.total_sites > MIN_TASKS_PER_PROCESS or controller.options.discover
        count = get_core_count() if is_large else min(controller.total_sites, 1)
    setup = WorkerSetup(controller.database.location, controller.options.concurrency)
    with JobQueue(controller.database, controller.run.id) as queue, start_workers(setup, count, launcher) as pool:
        yield queue, pool


def _build_summary(controller: RunController) -> Summary:
    run = controller.run
    with controller.database.open_connection() as connection:
        errors = summarize_run_errors(connection, run.id)
    seconds = round(((run.ended_at or run.started_at) - run.started_at).total_seconds(), 1)
    return Summary(run.id, str(run.outcome or ""), run.sites, run.pages, seconds, run.statuses, run.categories, errors)
