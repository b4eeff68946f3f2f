"""Alembic migrations, applied whenever a directory is opened."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from storage.errors import StorageError
from storage.schema.definition import create_schema

VERSION_TABLE = "sitesort_version"
_SCRIPT_DIRECTORY = Path(__file__).parent
# Each file name starts with its revision, so a current database opens without the slow import of Alembic.
_REVISIONS = sorted(path.name.partition("_")[0] for path in (_SCRIPT_DIRECTORY / "versions").glob("[0-9]*.py"))


def is_schema_current(connection: Connection, database_name: str) -> bool:
    """Return whether the database is at the latest revision.

    Raises `StorageError` for a database of a newer release, and for a SQLite file of another program.
    """
    table_names = inspect(connection).get_table_names()
    if VERSION_TABLE not in table_names:
        if table_names and connection.dialect.name == "sqlite":
            raise StorageError(f"{database_name} contains another program's tables, not a sitesort directory.")
        return False
    revision = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision and revision not in _REVISIONS:
        raise StorageError(f"{database_name} was written by a newer sitesort; upgrade sitesort to open it.")
    return bool(revision == _REVISIONS[-1])


def migrate(connection: Connection) -> None:
    """Create the current schema in a new database, or apply the pending migrations. Needs an exclusive transaction."""
    if inspect(connection).has_table(VERSION_TABLE):
        apply_migrations(connection)
    else:
        create_schema(connection)
        connection.execute(text(f"CREATE TABLE {VERSION_TABLE} (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"))
        connection.execute(text(f"INSERT INTO {VERSION_TABLE} VALUES (:revision)"), {"revision": _REVISIONS[-1]})


def apply_migrations(connection: Connection) -> None:
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPT_DIRECTORY).replace("%", "%%"))
    upgrade(config, "head")
