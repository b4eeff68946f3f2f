"""`scrapy crawl sites`: runs a whole crawl in Scrapy's own process, and yields each page for the feed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Mapping
from typing import Any

from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider
from scrapy.utils.misc import load_object

from crawler.config.loader import load_settings, normalize_key
from crawler.config.options import DEFAULT_DB, OPTION_SPECS, parse_boolean, parse_crawl_options, parse_threshold
from crawler.fetch.client import HttpClient
from crawler.fetch.rendering.installation import find_browser
from crawler.listing.directory.serialization import Row, serialize_page
from crawler.listing.upgrade import open_directory
from crawler.scheduling.run import POLL_INTERVAL, CrawlRequest, RunController, open_crawl
from crawler.workers.shards import ShardWorker
from storage.database import Connection
from storage.directory.categories import load_categories
from storage.directory.selection import Selection, stream_pages
from storage.errors import StorageError
from storage.queue.status import summarize_run_errors
from storage.schema.records import Site

logger = logging.getLogger("sitesort")

_ARGUMENT_NAMES = ("db", "seeds", "model", "force", "failed", "threshold", *OPTION_SPECS)


async def crawl_in_process(crawler: Crawler, arguments: Mapping[str, str]) -> AsyncIterator[Row]:
    """`arguments` are the spider's `-a` arguments. They override variables and sitesort.toml."""
    try:
        values = _load_values(crawler, arguments)
        location, request = values.pop("db", DEFAULT_DB), _pop_request(values)
        options = parse_crawl_options(**values)
        if options.render:
            find_browser(options.browser)  # report a missing browser before anything changes
        with (
            open_directory(location, create=bool(request.seed_files)) as database,
            open_crawl(database, request, options, logger.warning) as controller,
        ):
            async for row in _InProcessDispatcher(crawler, controller).stream_rows():
                yield row
    except (ValueError, StorageError, OSError) as error:
        logger.error("%s", error)
        raise CloseSpider("error", error=True) from None


class _InProcessDispatcher:
    def __init__(self, crawler: Crawler, controller: RunController) -> None:
        self._controller = controller
        self._finished_sites: list[Site] = []
        client, concurrency = HttpClient(crawler.engine.download_async), controller.options.concurrency
        self._worker = ShardWorker(client, controller.database, concurrency, self._finished_sites.append)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        with controller.database.open_connection() as connection:
            self._category_names = {category.id: category.name for category in load_categories(connection)}

    def submit_tasks(self, shards: Iterable[int]) -> None:
        run, options = self._controller.run, self._controller.options
        for shard in set(shards) - self._tasks.keys():
            self._tasks[shard] = asyncio.create_task(self._worker.process_shard(shard, run, options))

    def is_idle(self) -> bool:
        for shard in [shard for shard, task in self._tasks.items() if task.done()]:
            self._tasks.pop(shard).result()
        return not self._tasks

    async def stream_rows(self) -> AsyncIterator[Row]:
        database = self._worker.database
        try:
            for _ in self._controller.dispatch_shards(self):
                if self._tasks:
                    await asyncio.wait(self._tasks.values(), timeout=POLL_INTERVAL)
                while self._finished_sites:
                    for row in await database.run_query(self._load_rows, self._finished_sites.pop(0)):
                        yield row
        finally:
            for task in self._tasks.values():
                task.cancel()
        for error_summary in await database.run_query(summarize_run_errors, self._controller.run.id):
            logger.warning("%s", error_summary)

    def _load_rows(self, connection: Connection, site: Site) -> list[Row]:
        pages = stream_pages(connection, Selection(), site_id=site.id)
        return [serialize_page(page, self._category_names.get(page.verdict.category or "")) for page in pages]


def _load_values(crawler: Crawler, arguments: Mapping[str, str]) -> dict[str, Any]:
    schema = load_object(crawler.settings["SITESORT_SETTINGS_SCHEMA"])
    settings = load_settings(list(map(normalize_key, _ARGUMENT_NAMES)), ["crawl"], schema)
    values = {key: setting.value for key, setting in settings.items()} | dict(arguments)
    return {key.replace("-", "_"): value for key, value in values.items()}


def _pop_request(values: dict[str, Any]) -> CrawlRequest:
    seed_files = values.pop("seeds", [])
    force, failed = (parse_boolean(name, values.pop(name, False)) for name in ("force", "failed"))
    seed_files = seed_files if isinstance(seed_files, list) else [seed_files]
    threshold = parse_threshold(values.pop("threshold", None))
    return CrawlRequest((), seed_files, values.pop("model", None), force, failed, threshold)
