"""The run lock, which allows one crawl or reclassification per directory and is released when its process exits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import exc

from storage.database import ADVISORY_LOCK_NAMESPACE, Database
from storage.errors import DatabaseBusyError


@contextmanager
def acquire_run_lock(database: Database) -> Iterator[None]:
    """Hold the run lock for the duration of the block. Raises `DatabaseBusyError` if another process has it."""
    with (_try_file_lock if database.path else _try_advisory_lock)(database) as is_acquired:
        if not is_acquired:
            raise DatabaseBusyError(f"Another crawl or reclassify is already running on {database}, so this one stops.")
        yield


@contextmanager
def _try_file_lock(database: Database) -> Iterator[bool]:
    lock = FileLock(f"{database.location}.lock")
    with suppress(Timeout):
        lock.acquire(blocking=False)
    try:
        yield lock.is_locked
    finally:
        lock.release()


@contextmanager
def _try_advisory_lock(database: Database) -> Iterator[bool]:
    """A server restart releases this lock. The job queue's locks then still limit each shard to one process."""
    with database.open_connection() as connection:
        is_acquired = connection.exec_driver_sql(
            f"SELECT pg_try_advisory_lock({ADVISORY_LOCK_NAMESPACE}, 2)"
        ).scalar_one()
        connection.commit()
        try:
            yield is_acquired
        finally:
            with suppress(exc.DBAPIError):
                connection.exec_driver_sql("SELECT pg_advisory_unlock_all()")
            connection.invalidate()
