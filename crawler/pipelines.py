"""Stores the pages and sites of concurrent visits in shared transactions."""

import asyncio
import os
import socket
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from crawler.listing.finishing import FinishedSite, store_finished_sites
from crawler.visit.context import JobOwnershipLostError
from crawler.visit.database_access import AsyncDatabase
from storage.database import Connection
from storage.pages.contents import PageWrite, save_pages
from storage.queue.due import save_next_fetch_times
from storage.queue.jobs import find_owned_jobs
from storage.queue.runs import record_worker_progress

MAX_BATCH_DELAY = 0.1  # seconds
BATCH_DELAY_FACTOR = 4


@dataclass(frozen=True)
class CommitItem:
    """Data that must be stored atomically."""

    run_id: int
    job_id: int | None
    pages: Sequence[PageWrite] = ()
    site: FinishedSite | None = None
    next_fetch_times: Mapping[str, datetime] = field(default_factory=dict)  # by rate limiter key


def get_process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


class CommitPipeline:
    def __init__(self, database: AsyncDatabase) -> None:
        self._database = database
        self._pending_items: list[CommitItem] = []
        self._flush_task: asyncio.Task[set[int]] | None = None
        self._flush_lock = asyncio.Lock()
        self._batch_delay = 0.0

    async def commit_item(self, item: CommitItem) -> None:
        """Return once `item` is committed. Raises JobOwnershipLostError if it was discarded instead."""
        self._pending_items.append(item)
        self._flush_task = self._flush_task or asyncio.create_task(self._flush_batch())
        if item.job_id in await asyncio.shield(self._flush_task):
            raise JobOwnershipLostError

    async def _flush_batch(self) -> set[int]:
        async with self._flush_lock:
            await asyncio.sleep(self._batch_delay)
            batch, self._pending_items, self._flush_task = self._pending_items, [], None
            started_at = time.monotonic()
            has_sites = any(item.site for item in batch)
            lost_job_ids = await self._database.run_transaction(partial(_store_batch, batch), exclusive=has_sites)
            # A delay proportional to the duration of a transaction bounds the share of time spent in them.
            self._batch_delay = min(BATCH_DELAY_FACTOR * (time.monotonic() - started_at), MAX_BATCH_DELAY)
            return lost_job_ids


def _store_batch(batch: Sequence[CommitItem], connection: Connection) -> set[int]:
    """Return the ids of the jobs that now belong to other workers. Their items are not stored."""
    job_ids = {item.job_id for item in batch if item.job_id}
    lost_job_ids = job_ids - find_owned_jobs(connection, job_ids, until_commit=True)
    items = [item for item in batch if item.job_id not in lost_job_ids]
    save_pages(connection, [page for item in items for page in item.pages])
    save_next_fetch_times(connection, {key: at for item in items for key, at in item.next_fetch_times.items()})
    if sites := [item.site for item in items if item.site]:
        store_finished_sites(connection, sites)
    for run_id in {item.run_id for item in items}:
        run_items = [item for item in items if item.run_id == run_id]
        site_count = sum(not item.site.is_redirecting for item in run_items if item.site)
        record_worker_progress(
            connection, get_process_name(), run_id, site_count, sum(len(item.pages) for item in run_items)
        )
    return lost_job_ids
