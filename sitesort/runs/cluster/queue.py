"""Queues a Procrastinate job for each shard of a run."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Self

import psycopg
from procrastinate import App, SyncPsycopgConnector, exceptions
from procrastinate.jobs import Job
from procrastinate.schema import SchemaManager

from storage.database import Database
from storage.errors import DatabaseUnavailableError
from storage.queue.jobs import ensure_job_tables, load_unfinished_shards

QUEUE = "sitesort"
TASK = "work_on_shard"


def prepare_queue(database: Database) -> None:
    with database.begin_transaction() as connection:
        ensure_job_tables(connection, SchemaManager.get_schema())


def get_pool_options(database: Database) -> dict[str, Any]:
    # The timeout releases the row locks of a suspended worker.
    session = {"options": "-c idle_in_transaction_session_timeout=15s", "connect_timeout": 10}
    return {"conninfo": database.location, "min_size": 1, "max_size": 3, "kwargs": session}


class JobQueue:
    def __init__(self, database: Database, run_id: int) -> None:
        self._database, self._run_id = database, run_id
        self._app = App(connector=SyncPsycopgConnector(**get_pool_options(database)))

    def __enter__(self) -> Self:
        prepare_queue(self._database)
        try:
            self._app.open()
        except (exceptions.ConnectorException, psycopg.Error):
            raise DatabaseUnavailableError(f"Cannot queue work in {self._database}.") from None
        return self

    def __exit__(self, *_: object) -> None:
        self._app.close()

    def is_idle(self) -> bool:
        return not self._load_unfinished_shards()

    def submit_tasks(self, shards: Iterable[int]) -> None:
        queued_shards = self._load_unfinished_shards()
        if jobs := [self._build_job(shard) for shard in shards if shard not in queued_shards]:
            try:
                with suppress(exceptions.AlreadyEnqueued):
                    self._app.job_manager.batch_defer_jobs(jobs)
            except exceptions.ConnectorException:
                raise DatabaseUnavailableError(f"Cannot queue work in {self._database}.") from None

    def _load_unfinished_shards(self) -> set[int]:
        with self._database.open_connection() as connection:
            return load_unfinished_shards(connection, self._run_id)

    def _build_job(self, shard: int) -> Job:
        """The lock applies across runs, so an earlier run's last request never overlaps this run's first."""
        locks = {"lock": f"shard:{shard}", "queueing_lock": f"shard:{shard}:run:{self._run_id}"}
        return Job(queue=QUEUE, task_name=TASK, task_kwargs={"shard": shard, "run_id": self._run_id}, **locks)  # type: ignore[arg-type]
