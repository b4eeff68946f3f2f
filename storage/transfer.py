"""Copying a whole directory from one database to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from sqlalchemy import Connection, Table, func, insert, select

from storage.database import Database, Location, advance_sequence, get_sqlite_path
from storage.errors import StorageError
from storage.schema.definition import load_all_tables
from storage.schema.statements import ROW_BATCH_SIZE
from storage.schema.tables import models, review_reservations, sites, workers
from storage.search.index import read_index_entries, write_index_entries

TRANSIENT_TABLES = (workers, review_reservations)
_SQLITE_SUFFIXES = ("", "-wal", "-shm")


def copy_directory(source: Database, target_location: Location) -> int:
    """Copy one snapshot of `source`, and return the site count. A crawl may write to `source` meanwhile.

    An interrupted copy leaves no SQLite file at the target, and a PostgreSQL target that is refused as a source.
    Raises `StorageError` if the source is empty or the target is not.
    """
    with source.open_snapshot() as reader:
        if _is_empty(reader):
            raise StorageError(f"{source} contains no sites and no model; it may be left from an interrupted copy.")
        with _open_target(target_location) as target, target.begin_transaction() as writer:
            _check_empty(writer, target)
            for table in load_all_tables():
                if table not in TRANSIENT_TABLES:
                    _copy_table(reader, writer, table)
            entries = read_index_entries(reader)
            while batch := dict(islice(entries, ROW_BATCH_SIZE)):
                write_index_entries(writer, batch)
            return writer.scalar(select(func.count()).select_from(sites)) or 0


@contextmanager
def _open_target(location: Location) -> Iterator[Database]:
    """Open the target. A new SQLite file is written under a temporary name, and renamed when it is complete."""
    path = get_sqlite_path(location)
    if path is None or (path.exists() and path.stat().st_size) or not path.parent.is_dir():
        with Database(location, create=True) as database:
            yield database
        return
    temporary_path = path.with_name(f".{path.name}.partial")
    try:
        _delete_sqlite_files(temporary_path)  # those of a copy that was killed
        with Database(temporary_path, create=True) as database:
            yield database
            database.checkpoint()
        _delete_sqlite_files(path)  # a stale write-ahead log would corrupt the new file
        temporary_path.rename(path)
    except StorageError as error:
        raise StorageError(f"The copy failed, and {path} was not created. {error}") from None
    finally:
        _delete_sqlite_files(temporary_path)


def _delete_sqlite_files(path: Path) -> None:
    for suffix in _SQLITE_SUFFIXES:
        path.with_name(path.name + suffix).unlink(missing_ok=True)


def _copy_table(reader: Connection, writer: Connection, table: Table) -> None:
    rows = reader.execute(select(table).execution_options(yield_per=ROW_BATCH_SIZE)).mappings()
    for batch in rows.partitions():
        writer.execute(insert(table), [dict(row) for row in batch])
    advance_sequence(writer, table)


def _check_empty(connection: Connection, database: Database) -> None:
    if not _is_empty(connection):
        raise StorageError(f"{database} already contains a directory; copy into a new database.")


def _is_empty(connection: Connection) -> bool:
    return not any(connection.scalar(select(table.c.id).limit(1)) for table in (sites, models))
