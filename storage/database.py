"""Database connections and transactions, for SQLite and PostgreSQL."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from operator import itemgetter
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Insert,
    Table,
    create_engine,
    event,
    exc,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from storage.errors import DatabaseUnavailableError, StorageError
from storage.migrations import is_schema_current, migrate

Location = str | PathLike[str]
DriverError = exc.DBAPIError  # raised inside a transaction, and converted to StorageError when the transaction exits

MIN_SQLITE_VERSION = (3, 35)  # the first with RETURNING
ADVISORY_LOCK_NAMESPACE = 5173  # arbitrary; separates our advisory locks from those of other programs
_ACQUIRE_WRITE_LOCK = f"pg_advisory_xact_lock({ADVISORY_LOCK_NAMESPACE}, 1)"
# Releases the locks of a process that is suspended inside a transaction.
_SET_IDLE_TIMEOUT = "set_config('idle_in_transaction_session_timeout', '15s', true)"
_SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=NORMAL",
    "foreign_keys=ON",
    "journal_size_limit=67108864",
    "cache_size=-32768",
)
_SQLITE_BUSY_TIMEOUT = 600  # seconds to wait for another writer


class Database:
    """A SQLite file or a PostgreSQL database, migrated to the current schema when it is opened.

    Raises `StorageError` if the location is invalid or unreachable, or names a missing file and `create` is false.
    """

    def __init__(self, location: Location, *, create: bool = False) -> None:
        self.url = _parse_location(fspath(location))
        self.path = get_sqlite_path(location)
        if self.path and not create and not self.path.exists():
            raise StorageError(f"There is no directory at {self}; `sitesort crawl URL` creates one.")
        if self.path and not self.path.parent.is_dir():
            raise StorageError(f"Cannot create {self}: the parent directory {self.path.parent} does not exist.")
        self.engine = _create_sqlite_engine(self.url) if self.path else _create_postgresql_engine(self.url)
        with self.open_connection() as connection:
            is_current = is_schema_current(connection, str(self))
        if not is_current:
            with self.begin_transaction() as connection:
                migrate(connection)

    def __str__(self) -> str:
        """Return the location without credentials, for messages."""
        return str(self.path or self.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.engine.dispose()

    def checkpoint(self) -> None:
        """Move all commits from SQLite's write-ahead log into the database file. Closing would hide a write error."""
        with self.open_connection() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    @property
    def location(self) -> str:
        """The absolute path or the URL, including the password, with which another process can open the database."""
        if self.path:
            return str(self.path.resolve())
        return self.url.set(drivername="postgresql").render_as_string(hide_password=False).replace(" ", "%20")

    @contextmanager
    def open_connection(self) -> Iterator[Connection]:
        with self._translate_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def open_snapshot(self) -> Iterator[Connection]:
        """Open a connection whose queries all read one consistent snapshot."""
        with self.open_connection() as connection:
            connection.exec_driver_sql("BEGIN" if self.path else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def begin_transaction(self, *, exclusive: bool = True) -> Iterator[Connection]:
        """Open a write transaction that commits on exit.

        Exclusive transactions are serialized, so site revisions increase in commit order and writers cannot deadlock.
        On SQLite every transaction is exclusive.
        """
        with self._translate_errors(), self.engine.begin() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(
                    f"SELECT {_SET_IDLE_TIMEOUT}" + (f", {_ACQUIRE_WRITE_LOCK}" if exclusive else "")
                )
            yield connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except DriverError as error:
            cause = str(error.orig).strip().partition("\n")[0].rstrip(".")
            is_unreachable = not self.path and (error.connection_invalidated or isinstance(error, exc.OperationalError))
            error_type = DatabaseUnavailableError if is_unreachable else StorageError
            raise error_type(f"Cannot use the database {self}: {cause}.") from None


def get_sqlite_path(location: Location) -> Path | None:
    """Return the file that `location` names, or None for PostgreSQL."""
    url = _parse_location(fspath(location))
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def is_postgresql_location(location: Location) -> bool:
    return _parse_location(fspath(location)).get_backend_name() == "postgresql"


def is_postgresql(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


def execute_many(connection: Connection, statement: Executable, rows: Sequence[Mapping[str, Any]]) -> None:
    """Execute `statement` once for each parameter set in `rows`, which may be empty."""
    if rows:
        connection.execute(statement, rows)


def insert_rows(
    connection: Connection,
    table: Table,
    column_names: Sequence[str],
    rows: Sequence[Sequence[Any]],
    shared_values: Mapping[str, Any] | None = None,
) -> None:
    """Insert `rows`, which have the values of `column_names`. Other columns are taken from `shared_values`.

    This is several times as fast as `execute_many` for wide tables, as each shared value is converted only once.
    """
    dialect = connection.dialect

    def convert(name: str, values: Iterable[Any]) -> Iterable[Any]:
        processor = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
        return map(processor, values) if processor else values

    shared = {
        name: value for name, value in (shared_values or {}).items() if name not in column_names and value is not None
    }
    shared_row = tuple(next(iter(convert(name, [value]))) for name, value in shared.items())
    columns = [convert(name, map(itemgetter(index), rows)) for index, name in enumerate(column_names)]
    names = [*map(dialect.identifier_preparer.quote, [*column_names, *shared])]
    placeholders = ", ".join(["%s" if is_postgresql(connection) else "?"] * len(names))
    statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({placeholders})"
    if rows:
        connection.exec_driver_sql(statement, [row + shared_row for row in zip(*columns, strict=True)])


def advance_sequence(connection: Connection, table: Table) -> None:
    """Make PostgreSQL's next generated id follow the rows that were inserted with explicit ids."""
    if is_postgresql(connection) and (column := table.autoincrement_column) is not None:
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table.name, column.name), func.max(column))))


def build_upsert(connection: Connection, table: Table, *, adding: tuple[str, ...] = ()) -> Insert:
    """Build an INSERT that overwrites the row with the same primary key, but increments the `adding` columns."""
    return _build_dialect_upsert(is_postgresql(connection), table, adding)


@cache
def _build_dialect_upsert(on_postgresql: bool, table: Table, adding: tuple[str, ...]) -> Insert:
    statement = postgresql.insert(table) if on_postgresql else sqlite.insert(table)
    values: dict[str, Any] = {
        column.name: statement.excluded[column.name] for column in table.c if not column.primary_key
    }
    values |= {name: table.c[name] + values[name] for name in adding}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def _parse_location(location: str) -> URL:
    if not location.strip():
        raise StorageError("The database location is empty.")
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise StorageError("The database URL is malformed; write postgresql://user:password@host/name.") from None
    if "@" in f"{url.host}{url.database}" and url.get_backend_name() != "sqlite":
        raise StorageError("The database URL has more than one @; write an @ in the password as %40.")
    if re.fullmatch("postgres(ql)?", url.get_backend_name()):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise StorageError("The database must be a SQLite file or a postgresql:// URL.")


def _create_sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < MIN_SQLITE_VERSION:
        raise StorageError(
            f"sitesort needs SQLite {'.'.join(map(str, MIN_SQLITE_VERSION))} or later, and this Python uses "
            f"{sqlite3.sqlite_version}; install a newer Python, or use PostgreSQL."
        )
    # The driver's implicit BEGIN is deferred and ignores the busy timeout, so `begin_transaction` sends its own.
    engine = _create_engine(url, connect_args={"isolation_level": None, "timeout": _SQLITE_BUSY_TIMEOUT})

    @event.listens_for(engine, "connect")
    def set_pragmas(connection: sqlite3.Connection, _: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _create_postgresql_engine(url: URL) -> Engine:
    try:
        return _create_engine(url, connect_args={"connect_timeout": 10, "client_encoding": "utf8"}, pool_pre_ping=True)
    except ImportError:
        raise StorageError("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'.") from None


def _create_engine(url: URL, **options: Any) -> Engine:
    return create_engine(url, hide_parameters=True, max_overflow=-1, **options)
