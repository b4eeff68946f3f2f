"""Processes one shard of a run. The code is the same on one machine and on a cluster."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from crawler.config.options import CrawlOptions
from crawler.fetch.client import HttpClient
from crawler.fetch.page_fetcher import PageFetcher
from crawler.fetch.rate_limiter import NextFetchTimes, RateLimiter
from crawler.fetch.session import FetchSession
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.directory.exclusions import ScopeKeys, load_excluded_scopes
from crawler.listing.finishing import finish_site
from crawler.listing.states.visit_result import VisitResult
from crawler.pipelines import CommitItem, CommitPipeline
from crawler.runtime import get_max_concurrency
from crawler.urls.scope import Scope
from crawler.visit.context import JobOwnershipLostError, ShardContext
from crawler.visit.database_access import AsyncDatabase
from crawler.visit.links import SiteLinks
from crawler.visit.site_crawler import SiteCrawler
from storage.database import Connection, Database
from storage.pages.contents import PageWrite, load_pages
from storage.queue.due import load_due_sites, load_next_fetch_time, load_outdated_sites
from storage.queue.jobs import find_owned_jobs
from storage.schema.records import PageRecord, Run, RunKind, Site

MAX_CONCURRENT_DOMAINS = 8  # in one shard
RECLASSIFY_BATCH_SIZE = 50


class ShardWorker:
    def __init__(
        self,
        client: HttpClient,
        database: Database,
        concurrency: int,
        on_site_finished: Callable[[Site], None] = lambda _: None,
    ) -> None:
        self.database = AsyncDatabase(database)
        self._client, self._model = client, DirectoryModel(database)
        self._pipeline = CommitPipeline(self.database)
        self._visit_slots = asyncio.Semaphore(min(concurrency, get_max_concurrency()))
        self._on_site_finished = on_site_finished

    async def process_shard(self, shard: int, run: Run, options: CrawlOptions, job_id: int | None = None) -> None:
        """Reclassify the shard's sites that an earlier model classified, and in a crawl visit those that are due."""
        context = ShardContext(self._model, run, options, job_id)
        try:
            await self._reclassify_outdated_sites(context, shard)
            if run.kind == RunKind.CRAWL:
                await self._visit_due_sites(context, shard)
        except* JobOwnershipLostError:
            pass  # the remaining sites are still due, and the job's new owner visits them

    async def _reclassify_outdated_sites(self, context: ShardContext, shard: int) -> None:
        while sites := await self.database.run_query(load_outdated_sites, context.run, shard, RECLASSIFY_BATCH_SIZE):
            for site in sites:
                async with self._visit_slots:
                    await self._finish_site(context, site, None, {})

    async def _visit_due_sites(self, context: ShardContext, shard: int) -> None:
        """Visit several domains concurrently, and the sites of each domain sequentially."""
        tasks: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                tasks = {domain: task for domain, task in tasks.items() if not task.done()}
                limit = MAX_CONCURRENT_DOMAINS - len(tasks)
                sites = await self.database.run_query(load_due_sites, context.run, shard, tasks, limit) if limit else []
                for site in sites:
                    if site.schedule.domain not in tasks:
                        tasks[site.schedule.domain] = group.create_task(self._visit_site(context, site))
                if not tasks:
                    return
                if len(sites) < limit or len(tasks) == MAX_CONCURRENT_DOMAINS:
                    await asyncio.wait(tasks.values(), return_when=asyncio.FIRST_COMPLETED)

    async def _visit_site(self, context: ShardContext, site: Site) -> None:
        async with self._visit_slots:
            stored_pages, excluded_scopes = await self.database.run_query(_load_visit_state, site)
            rate_limiter = RateLimiter(context.options.delay, self._load_next_fetch_time)
            if any(page.visit_number == site.schedule.visit_number for page in stored_pages):
                # The interrupted visit may have had a request in flight, whose time was not stored.
                rate_limiter.defer_next_request(site.start_url)
            verify_ownership = partial(self._verify_job_ownership, context.job_id) if context.job_id else None
            fetcher = PageFetcher(FetchSession(self._client, context.options, rate_limiter, verify_ownership))
            links = SiteLinks(site.id, Scope.from_url(site.start_url), excluded_scopes, self.database)

            async def commit_pages(pages: Sequence[PageWrite]) -> None:
                fetch_times = rate_limiter.get_pending_times()
                await self._pipeline.commit_item(CommitItem(context.run.id, context.job_id, pages, None, fetch_times))

            result = await SiteCrawler(site, stored_pages, context.options, fetcher, links, commit_pages).run()
            await self._finish_site(context, site, result, rate_limiter.get_pending_times())
        if not (result.redirect_url or result.skip_reason):
            self._on_site_finished(site)

    async def _finish_site(
        self, context: ShardContext, site: Site, result: VisitResult | None, fetch_times: NextFetchTimes
    ) -> None:
        finished_site = await self.database.run_query(finish_site, context, site.id, result)
        await self._pipeline.commit_item(CommitItem(context.run.id, context.job_id, (), finished_site, fetch_times))

    async def _load_next_fetch_time(self, key: str) -> datetime | None:
        return await self.database.run_query(load_next_fetch_time, key)

    async def _verify_job_ownership(self, job_id: int) -> None:
        """A worker that missed its heartbeats must not fetch concurrently with the worker that took over."""
        if not await self.database.run_query(find_owned_jobs, [job_id]):
            raise JobOwnershipLostError


def _load_visit_state(connection: Connection, site: Site) -> tuple[list[PageRecord], ScopeKeys]:
    return load_pages(connection, site.id), load_excluded_scopes(connection, site)


class LocalShardHandler:
    """The WorkerPool handler for a run on one machine. Each task is a shard."""

    def __init__(self, client: HttpClient, setup: tuple[str, Run]) -> None:
        location, self._run = setup
        self._options = CrawlOptions(**self._run.options)
        self._worker = ShardWorker(client, Database(location), self._options.concurrency)

    async def __call__(self, shard: int) -> None:
        await self._worker.process_shard(shard, self._run, self._options)
