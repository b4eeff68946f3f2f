"""The life cycle of one run over a directory: locking, seeding, dispatching shards and recording the outcome."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from crawler.config.options import CrawlOptions, Threshold
from crawler.errors import InputError
from crawler.fetch.errors import FetchErrorKind
from crawler.inputs.files import WarningHandler
from crawler.inputs.seeds.seed import Seed
from crawler.listing.directory.directory_model import ModelSource, change_model, ensure_model
from crawler.scheduling.discovery import SiteDiscovery
from crawler.scheduling.failures import record_failures
from crawler.scheduling.seeding import add_seeds, read_seed_file
from crawler.visit.database_access import iter_database_attempts
from storage.database import Database
from storage.errors import StorageError
from storage.lock import acquire_run_lock
from storage.queue.due import count_pending_sites, find_pending_shards, mark_sites_due, reschedule_by_error
from storage.queue.runs import begin_run, end_run, load_run, load_run_progress, prune_history
from storage.schema.records import RunKind, RunOutcome

POLL_INTERVAL = 0.2  # seconds between progress reports
SHARD_SCAN_INTERVAL = 2.0  # seconds between scans for new work, such as a site that redirected into an idle shard


@dataclass(frozen=True, slots=True)
class Progress:
    sites: int
    pages: int
    total_sites: int


@dataclass(frozen=True)
class CrawlRequest:
    """The changes that a crawl makes to the directory before it visits the sites that are due."""

    seeds: Sequence[Seed] = ()
    seed_files: Sequence[str | Path] = ()
    model: ModelSource | None = None
    force: bool = False
    failed: bool = False
    threshold: Threshold | None = None


class ShardDispatcher(Protocol):
    def submit_tasks(self, shards: Iterable[int], /) -> None: ...

    def is_idle(self) -> bool: ...


class RunController:
    def __init__(self, database: Database, kind: RunKind, model_id: int, options: CrawlOptions) -> None:
        self.database, self.options = database, options
        self._discovery = SiteDiscovery(database, options) if options.discover or options.focus else None
        self._deadline = time.monotonic() + (options.max_time or float("inf"))
        self._outcome = RunOutcome.INTERRUPTED
        self._scanned_at = time.monotonic()
        with database.begin_transaction() as connection:
            self.run = begin_run(connection, kind, model_id, options.to_json())
            self.total_sites = count_pending_sites(connection, self.run)

    def dispatch_shards(self, dispatcher: ShardDispatcher) -> Iterator[Progress]:
        """Submit pending shards until none is left. The caller waits up to POLL_INTERVAL after each item."""
        progress = Progress(0, 0, self.total_sites)
        while time.monotonic() < self._deadline:
            for attempt in iter_database_attempts():
                with attempt:
                    if not self._submit_pending_shards(dispatcher):
                        self._outcome = RunOutcome.DONE
                        return
                    progress = self._load_progress()
                yield progress  # also after a failed attempt, so that the caller can still stop the run
        self._outcome = RunOutcome.OUT_OF_TIME

    def close(self) -> None:
        if self.run.ended_at:
            return
        is_finished_crawl = self._outcome != RunOutcome.INTERRUPTED and self.run.kind == RunKind.CRAWL
        if is_finished_crawl and record_failures(self.database, self.run, self.options):
            self._outcome = RunOutcome.NETWORK_DOWN
        with self.database.begin_transaction() as connection:
            self.run = end_run(connection, self.run.id, self._outcome)
            prune_history(connection, self.run)

    def _submit_pending_shards(self, dispatcher: ShardDispatcher) -> bool:
        """Return whether any work remains."""
        is_idle = dispatcher.is_idle()
        if not is_idle and time.monotonic() < self._scanned_at + SHARD_SCAN_INTERVAL:
            return True
        self._scanned_at = time.monotonic()
        with self.database.open_connection() as connection:
            stored_run, shards = load_run(connection, self.run.id), find_pending_shards(connection, self.run)
        if stored_run.ended_at:
            self.run = stored_run
            raise StorageError(f"Another process has ended this run ({stored_run.outcome}).")
        if shards or not is_idle:
            dispatcher.submit_tasks(shards)
            return True
        added_count = self._discovery.add_next_batch(self.run) if self._discovery else 0
        self.total_sites += added_count
        return added_count > 0

    def _load_progress(self) -> Progress:
        with self.database.open_connection() as connection:
            site_count, page_count = load_run_progress(connection, self.run.id)
        return Progress(site_count, page_count, max(site_count, self.total_sites))


@contextmanager
def open_crawl(
    database: Database, request: CrawlRequest, options: CrawlOptions, on_warning: WarningHandler
) -> Iterator[RunController]:
    with acquire_run_lock(database):
        model_id = ensure_model(database, request.model, request.threshold)
        _apply_request(database, request, options, on_warning)
        yield from _close_on_exit(RunController(database, RunKind.CRAWL, model_id, options))


@contextmanager
def open_reclassify(
    database: Database, model: ModelSource | None, threshold: Threshold | None
) -> Iterator[RunController]:
    with acquire_run_lock(database):
        model_id = change_model(database, model, threshold) if model else ensure_model(database, None, threshold)
        yield from _close_on_exit(RunController(database, RunKind.RECLASSIFY, model_id, CrawlOptions()))


def _close_on_exit(controller: RunController) -> Iterator[RunController]:
    try:
        yield controller
    except BaseException:
        with suppress(StorageError):  # report the original error; the next run closes this one
            controller.close()
        raise
    controller.close()


def _apply_request(
    database: Database, request: CrawlRequest, options: CrawlOptions, on_warning: WarningHandler
) -> None:
    file_seeds = (seed for path in request.seed_files for seed in read_seed_file(database, path, on_warning))
    seeds = [*request.seeds, *file_seeds]
    site_ids = add_seeds(database, seeds, on_warning)
    if seeds and not site_ids:
        raise InputError("None of the seeds is a valid URL.")
    with database.begin_transaction() as connection:
        if request.force or request.failed:
            mark_sites_due(connection, site_ids, failed=request.failed)
        if options.allow_private or options.allow_range:  # users rerun with the flag after a private address is refused
            reschedule_by_error(connection, FetchErrorKind.PRIVATE)
        if options.render:
            reschedule_by_error(connection, FetchErrorKind.NEEDS_RENDER)
