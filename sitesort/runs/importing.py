"""Load downloaded pages into a directory, without sending any request."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path

from classifier.model import Model
from crawler.config.options import DEFAULT_DB, CrawlOptions, Threshold, parse_threshold
from crawler.extract import Status
from crawler.inputs.files import STANDARD_INPUT, WarningHandler
from crawler.listing.directory.directory_model import DirectoryModel, ModelSource, ensure_model
from crawler.listing.downloads import DownloadedSite, store_downloaded_sites
from crawler.listing.finishing import ListingContext
from crawler.listing.upgrade import open_directory
from crawler.urls.scope import Scope
from sitesort.inference.sites import analyze_group, build_failed_group
from sitesort.inputs.batches import split_batches
from sitesort.inputs.columns import NO_COLUMN_OPTIONS, ColumnOptions
from sitesort.inputs.documents import Source
from sitesort.inputs.pages import Input, resolve_local_input, wrap_single_input
from sitesort.inputs.parallel import map_ordered
from sitesort.inputs.progress import ProgressHandler, ignore_progress, scale_progress
from sitesort.inputs.site_groups import DEFAULT_PAGES_PER_SITE, ScopeLookup, SiteGroup, SiteGrouper
from sitesort.runs.import_planning import ImportPlan, SkipCause, plan_site_import
from storage.database import Connection, Database, Location
from storage.lock import acquire_run_lock
from storage.queue.runs import MAX_RUN_COUNT, begin_run, end_run, load_recent_runs, record_worker_progress
from storage.schema.records import RunKind, RunOutcome, Site, get_utc_now
from storage.sites.registry import count_sites, find_site_ids, load_sites_on_host
from storage.sites.updates import load_sites

LOOKUP_BATCH_SIZE = 200
LOOKUP_BATCH_BYTES = 2**24
COMMIT_BATCH_SIZE = 200  # sites
COMMIT_INTERVAL_SECONDS = 1.0
CACHED_HOST_COUNT = 200_000
STORED_PAGE_BYTES = 10_000  # an estimate, for batching
WORKER_NAME = "import"  # as `sitesort status` shows it

logger = logging.getLogger("sitesort")


@dataclass(frozen=True)
class ImportSummary:
    """`skipped` counts sites by `SkipCause`."""

    run: int
    sites: int
    pages: int
    seconds: float
    statuses: Mapping[str, int]
    categories: Mapping[str, int]  # of all listed sites in the directory
    skipped: Mapping[str, int]
    pages_over_limit: int
    invalid_records: int
    failed_inputs: int


@dataclass(frozen=True)
class ImportRequest:
    inputs: Iterable[Input]
    model: ModelSource | None = None
    threshold: Threshold | None = None
    columns: ColumnOptions = NO_COLUMN_OPTIONS
    pages_per_site: int = DEFAULT_PAGES_PER_SITE
    force: bool = False


@dataclass(frozen=True)
class ImportHooks:
    on_warning: WarningHandler = logger.warning
    on_progress: ProgressHandler = ignore_progress  # runs from 0 to 1 for the pages, then again for the sites
    track_items: Callable[[Iterable, str], Iterable] = lambda items, noun: items


def import_pages(
    inputs: Input | Iterable[Input],
    db: Location = DEFAULT_DB,
    model: ModelSource | None = None,
    *,
    threshold: Threshold | None = None,
    columns: Mapping[str, str] | None = None,
    pages_per_site: int = DEFAULT_PAGES_PER_SITE,
    force: bool = False,
) -> ImportSummary:
    """Store each site of a dump as one visit. A string in `inputs` is a path.

    Pages that are already stored are skipped, so a rerun resumes. `force` imports them again, and lets pages
    without a fetch time replace crawled ones.
    """
    column_options = ColumnOptions(dict(columns or {}))
    request = ImportRequest(
        wrap_single_input(inputs), model, parse_threshold(threshold), column_options, pages_per_site, force
    )
    return run_import(db, request, ImportHooks())


def run_import(db: Location, request: ImportRequest, hooks: ImportHooks) -> ImportSummary:
    start_time, sources = time.monotonic(), _read_sources(request, hooks.on_progress)
    sources = chain(list(islice(sources, 1)), sources)  # a mistyped path fails before a database is created
    with open_directory(db, create=True) as database, acquire_run_lock(database):
        model_id, options = ensure_model(database, request.model, request.threshold), CrawlOptions()
        grouper = SiteGrouper(
            hooks.on_warning, request.pages_per_site, _build_scope_lookup(database), requires_url=True
        )
        with database.begin_transaction() as connection:
            run = begin_run(connection, RunKind.IMPORT, model_id, options.to_json())
        importer = _SiteImporter(database, ListingContext(DirectoryModel(database), run, options), request)
        outcome = RunOutcome.INTERRUPTED
        try:
            groups = grouper.group_sources(hooks.track_items(sources, "pages"), hooks.on_progress)
            importer.import_groups(hooks.track_items(groups, "sites"))
            outcome = RunOutcome.DONE
        finally:
            with database.begin_transaction() as connection:
                run = end_run(connection, run.id, outcome)
    return ImportSummary(
        run=run.id,
        sites=run.sites,
        pages=run.pages,
        seconds=round(time.monotonic() - start_time, 1),
        statuses=run.statuses,
        categories=run.categories,
        skipped=dict(+importer.skipped),
        pages_over_limit=importer.omitted_page_count,
        invalid_records=grouper.invalid_record_count,
        failed_inputs=grouper.failed_input_count,
    )


def _read_sources(request: ImportRequest, on_progress: ProgressHandler) -> Iterator[tuple[Source, datetime]]:
    """Yield each source with its default fetch time: the modification time of its input, which a rerun repeats."""
    now, inputs = get_utc_now(), request.inputs
    for index, input_item in enumerate(inputs):
        input_item = Path(input_item) if isinstance(input_item, str) else input_item
        default_time = _get_modification_time(input_item) or now
        on_input_progress = (
            scale_progress(on_progress, index, len(inputs)) if isinstance(inputs, list) else ignore_progress
        )
        for source in resolve_local_input(index + 1, input_item, request.columns, on_input_progress):
            yield source, default_time


def _get_modification_time(path: Input) -> datetime | None:
    """Return the newest time of a file or directory tree, or None for any other input."""
    if not isinstance(path, Path) or path == STANDARD_INPUT:
        return None
    paths = chain([path], filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]
    return datetime.fromtimestamp(max(path.stat().st_mtime for path in paths), UTC)


def _build_scope_lookup(database: Database) -> ScopeLookup:
    """The pages of a directory or page that is a site of its own go to that site, not to its host."""
    with database.open_connection() as connection:
        if not count_sites(connection):
            return lambda _: {}

    @lru_cache(CACHED_HOST_COUNT)
    def find_scopes(host: str) -> dict[str, Scope]:
        with database.open_connection() as connection:
            sites = load_sites_on_host(connection, host)
        scopes = (Scope.from_url(site.url) for site in sites if not site.is_submission)
        return {scope.key: scope for scope in scopes if scope.path != "/"}

    return find_scopes


class _SiteImporter:
    def __init__(self, database: Database, context: ListingContext, request: ImportRequest) -> None:
        self._database, self._context, self._request = database, context, request
        self._model: Model = context.model.get()
        self.omitted_page_count = 0
        self.skipped = Counter[str]()

    def import_groups(self, groups: Iterable[SiteGroup]) -> None:
        """Analyze the sites in worker processes, and commit them in short batches."""
        downloads = map_ordered(
            lambda plans: list(map(self._analyze_plan, plans)),
            self._plan_imports(groups),
            lambda plan, error: build_failed_group(self._model, plan.group, error).download,
            lambda plan: plan.group.size + STORED_PAGE_BYTES * len(plan.retained_pages),
        )
        batch, commit_time = [], time.monotonic()
        for download in downloads:
            batch.append(download)
            if len(batch) >= COMMIT_BATCH_SIZE or time.monotonic() > commit_time + COMMIT_INTERVAL_SECONDS:
                self._store_sites(batch)
                batch, commit_time = [], time.monotonic()
        self._store_sites(batch)

    def _analyze_plan(self, plan: ImportPlan) -> DownloadedSite:
        page_limit = self._request.pages_per_site
        return analyze_group(self._model, plan.group, True, plan.retained_pages, page_limit).download

    def _plan_imports(self, groups: Iterable[SiteGroup]) -> Iterator[ImportPlan]:
        with self._database.open_connection() as connection:
            import_run_ids = {run.id for run in load_recent_runs(connection, MAX_RUN_COUNT, RunKind.IMPORT)}
        for batch in split_batches(groups, attrgetter("size"), LOOKUP_BATCH_SIZE, LOOKUP_BATCH_BYTES):
            with self._database.open_connection() as connection:
                site_ids = find_site_ids(connection, (group.scope_key for group in batch))
                sites = dict(zip(site_ids, load_sites(connection, list(site_ids.values())), strict=True))
                plans = [
                    self._plan_import(connection, group, sites.get(group.scope_key), import_run_ids) for group in batch
                ]
            self.skipped.update(str(plan) for plan in plans if isinstance(plan, SkipCause))
            yield from (plan for plan in plans if isinstance(plan, ImportPlan))

    def _plan_import(
        self, connection: Connection, group: SiteGroup, site: Site | None, import_run_ids: set[int]
    ) -> ImportPlan | SkipCause:
        group = _limit_fetch_times(group, self._context.run.started_at)
        was_imported = site is not None and site.run_id in import_run_ids
        plan = plan_site_import(connection, group, site, was_imported, self._request.force)
        if isinstance(plan, ImportPlan):
            excess_count = len(plan.group.pages) + len(plan.retained_pages) - self._request.pages_per_site
            self.omitted_page_count += group.page_count - len(group.pages) + max(excess_count, 0)
        return plan

    def _store_sites(self, downloads: Sequence[DownloadedSite]) -> None:
        usable = {Scope.from_url(download.url): download for download in downloads if _is_usable(download)}
        with self._database.begin_transaction() as connection:
            sites = store_downloaded_sites(connection, self._context, list(usable.values()))
            page_count = sum(len(usable[Scope.from_url(site.url)].pages) for site in sites)
            record_worker_progress(connection, WORKER_NAME, self._context.run.id, len(sites), page_count)
        self.skipped.update(
            {
                SkipCause.NO_CONTENT.value: len(downloads) - len(usable),
                SkipCause.EXCLUDED.value: len(usable) - len(sites),
            }
        )


def _limit_fetch_times(group: SiteGroup, latest_time: datetime) -> SiteGroup:
    """A fetch time in the future would postpone the site's next visit."""
    if all(page.fetched_at <= latest_time for page in group.pages):
        return group
    return replace(group, pages=[replace(page, fetched_at=min(page.fetched_at, latest_time)) for page in group.pages])


def _is_usable(download: DownloadedSite) -> bool:
    """Without content, only a home page that is denied or parked says anything about the whole site."""
    is_home_page = Scope.from_url(download.pages[0].record.url) == Scope.from_url(download.url)
    return download.status == Status.OK or (is_home_page and download.status in (Status.DENIED, Status.PARKED))
