"""The WorkerPool handler of a cluster worker: runs shard jobs until the process exits."""

import asyncio
import os
import signal
import time
from contextlib import suppress
from functools import partial

from procrastinate import App, JobContext, PsycopgConnector, exceptions, jobs
from procrastinate.worker import Worker

from crawler.config.options import CrawlOptions
from crawler.fetch.client import HttpClient
from crawler.pipelines import get_process_name
from crawler.visit.database_access import DATABASE_RETRY_INTERVAL
from crawler.workers.shards import ShardWorker
from sitesort.runs.cluster.queue import QUEUE, TASK, get_pool_options
from sitesort.runs.cluster.setup import WorkerSetup
from storage.database import Connection, Database
from storage.errors import DatabaseUnavailableError, StorageError
from storage.queue.runs import delete_worker, end_run, is_run_open, load_run, record_worker_progress
from storage.schema.records import Run

HEARTBEATS_PER_STALL_TIMEOUT = 10


class ClusterWorker:
    def __init__(self, client: HttpClient, setup: WorkerSetup) -> None:
        self._setup = setup
        self._shard_worker = ShardWorker(client, Database(setup.location), setup.concurrency)
        self._database = self._shard_worker.database
        self._heartbeat_interval = setup.stalled_after / HEARTBEATS_PER_STALL_TIMEOUT
        self._running_job_ids: set[int | None] = set()
        self._last_heartbeat_at = time.monotonic()
        self._cached_run: tuple[Run, CrawlOptions] | None = None
        self._app = App(connector=PsycopgConnector(**get_pool_options(self._database.database)))
        self._app.task(name=TASK, queue=QUEUE, pass_context=True)(self._run_job)

    async def __call__(self, _slot: int) -> None:
        worker = Worker(
            self._app,
            queues=[QUEUE],
            concurrency=self._setup.concurrency,
            fetch_job_polling_interval=1,
            shutdown_graceful_timeout=0,
            delete_jobs="always",
            install_signal_handlers=False,
            update_heartbeat_interval=self._heartbeat_interval,
            stalled_worker_timeout=self._setup.stalled_after,
        )
        if hasattr(signal, "SIGCONT"):
            signal.signal(signal.SIGCONT, self._exit_after_long_suspension)
        await self._app.open_async()
        sweep_task = asyncio.create_task(self._sweep_stalled_jobs(worker))
        try:
            await self._run_with_restarts(worker)
        finally:
            sweep_task.cancel()
            with suppress(StorageError), self._database.database.begin_transaction(exclusive=False) as connection:
                delete_worker(connection, get_process_name())

    def _exit_after_long_suspension(self, *_: object) -> None:
        """A request verified before the suspension would otherwise overlap with those of the job's new owner."""
        if time.monotonic() - self._last_heartbeat_at > self._setup.stalled_after / 2:
            os._exit(1)  # the parent starts another process

    async def _run_with_restarts(self, worker: Worker) -> None:
        """Restart Procrastinate's worker, which stops when the server is unavailable."""
        while True:
            with suppress(exceptions.ProcrastinateException):
                if worker.worker_id:  # it could not unregister, so its jobs would stay locked until they stall
                    await self._app.job_manager.unregister_worker(worker.worker_id)
                await worker.run()
            await asyncio.sleep(DATABASE_RETRY_INTERVAL)

    async def _run_job(self, context: JobContext, shard: int, run_id: int) -> None:
        self._running_job_ids.add(context.job.id)
        try:
            if await self._database.run_query(is_run_open, run_id):
                await self._shard_worker.process_shard(shard, *await self._load_run(run_id), context.job.id)
        except* DatabaseUnavailableError:
            pass  # the shard is still due, and will be queued again
        except* Exception as errors:
            await self._database.run_transaction(partial(_fail_run, run_id, errors.exceptions[0]), exclusive=True)
        finally:
            self._running_job_ids.discard(context.job.id)

    async def _load_run(self, run_id: int) -> tuple[Run, CrawlOptions]:
        if not self._cached_run or self._cached_run[0].id != run_id:
            run = await self._database.run_query(load_run, run_id)
            self._cached_run = run, CrawlOptions(**run.options)
        return self._cached_run

    async def _sweep_stalled_jobs(self, worker: Worker) -> None:
        """Release the jobs of dead workers, which the run then queues again. A periodic task would be starved."""
        manager = self._app.job_manager
        orphaned_job_ids: set[int | None] = set()
        while True:
            self._last_heartbeat_at = time.monotonic()
            with suppress(exceptions.ProcrastinateException, StorageError):
                await self._database.run_transaction(
                    lambda each: record_worker_progress(each, get_process_name()), exclusive=False
                )
                stalled_jobs = await manager.get_stalled_jobs(
                    queue=QUEUE, seconds_since_heartbeat=self._setup.stalled_after
                )
                # A job of this worker whose end was not recorded would stay locked until the process exits.
                own_jobs = (
                    await manager.list_jobs_async(status="doing", worker_id=worker.worker_id)
                    if worker.worker_id
                    else []
                )
                own_jobs = [job for job in own_jobs if job.id not in self._running_job_ids]
                for job in [*stalled_jobs, *(job for job in own_jobs if job.id in orphaned_job_ids)]:
                    await manager.finish_job(job, jobs.Status.FAILED, delete_job=True)
                orphaned_job_ids = {job.id for job in own_jobs}
            await asyncio.sleep(self._heartbeat_interval)


def _fail_run(run_id: int, error: BaseException, connection: Connection) -> None:
    """End the run with `error`. Queued again, the job would fail again without anyone being notified."""
    if is_run_open(connection, run_id):
        end_run(connection, run_id, f"failed on {get_process_name()}: {error}")
