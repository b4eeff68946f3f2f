import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from crawler.urls.domains import build_site_address
from storage.database import Database
from storage.errors import StorageError
from storage.pages.contents import PageWrite, load_pages, load_positions, save_pages
from storage.queue.due import find_pending_shards
from storage.queue.runs import begin_run, load_recent_runs, prune_history
from storage.schema.definition import load_all_tables
from storage.schema.records import Actor, NewSite, PageContent, PageRecord, SiteUpdate, get_utc_now
from storage.schema.tables import changes, metadata
from storage.sites.history import record_changes
from storage.sites.history_entries import HistoryEntry
from storage.sites.registry import add_sites
from storage.sites.updates import load_site, update_site
from tests.support.crawls import execute_sql
from tests.support.released import restore_released_directory

SQLITE_SCHEMA_QUERIES = (
    "SELECT sql FROM sqlite_master WHERE type IN ('view', 'index') OR name = 'search_index'",
    "SELECT k || v FROM search_index_config",
)
POSTGRESQL_SCHEMA_QUERIES = (
    "SELECT viewname || definition FROM pg_views WHERE schemaname = 'public'",
    "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> 'sitesort_version'",
    "SELECT attname::text || attstorage::text FROM pg_attribute WHERE attrelid = 'search_index'::regclass",
)


@pytest.fixture
def database(location):
    with Database(location, create=True) as database:
        with database.begin_transaction() as connection:
            add_sites(
                connection,
                [NewSite(build_site_address(f"http://127.0.0.{number}/")) for number in (1, 2)],
                get_utc_now(),
            )
        yield database


def describe_schema(location):
    """Return the differences from the table definitions, and the SQL of everything that those do not cover."""
    table_names = {table.name for table in load_all_tables()}
    options = {"include_name": lambda name, kind, _: kind != "table" or name in table_names}
    with Database(location) as database, database.open_connection() as connection:
        differences = compare_metadata(MigrationContext.configure(connection, opts=options), metadata)
        queries = SQLITE_SCHEMA_QUERIES if database.path else POSTGRESQL_SCHEMA_QUERIES
        return differences, {
            " ".join(str(value).split()) for query in queries for value in connection.scalars(text(query))
        }


def test_migrated_schema_equals_created_schema(location, request, tmp_path):
    restore_released_directory("edited", location)
    new_location = request.getfixturevalue("postgres").create_database() if "://" in location else tmp_path / "new.db"
    Database(new_location, create=True).close()
    differences, statements = describe_schema(location)
    assert differences == [] and describe_schema(new_location) == ([], statements)


def test_save_pages_accepts_invalid_characters_long_url_and_repeated_key(database):
    url = "http://127.0.0.1/" + "".join(map(str, range(2000)))
    tehran = datetime(2027, 3, 1, 3, 30, tzinfo=timezone(timedelta(hours=3, minutes=30)))
    writes = [
        PageWrite(1, PageRecord(url, "ok", "", tehran, 1, title=title), PageContent(b"\0", title, b"[]"))
        for title in ("first", "a\0b\ud800c")
    ]
    with database.begin_transaction() as connection:
        save_pages(connection, writes)
        (page,) = load_pages(connection, 1)
        assert (page.url, page.title, page.fetched_at) == (url, "ab?c", datetime(2027, 3, 1, tzinfo=UTC))
        assert load_positions(connection, 1) == [(page, b"\0")]


def test_exclusive_transactions_are_serialized(database):
    def increment_model_id(_):
        with database.begin_transaction() as connection:
            update_site(connection, 1, Actor.CRAWL, SiteUpdate(model_id=(load_site(connection, 1).model_id or 0) + 1))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(increment_model_id, range(60)))
    with database.open_connection() as connection:
        assert load_site(connection, 1).model_id == 60


def set_due_time(connection, site_id, days_from_now):
    schedule = replace(load_site(connection, site_id).schedule, due_at=get_utc_now() + timedelta(days=days_from_now))
    return update_site(connection, site_id, Actor.CRAWL, SiteUpdate(schedule=schedule))


def test_find_pending_shards_orders_by_due_time(database):
    with database.begin_transaction() as connection:
        first = set_due_time(connection, 2, -3)
        run = begin_run(connection, "crawl", 1, {})
        assert find_pending_shards(connection, run) == [first.schedule.shard, load_site(connection, 1).schedule.shard]
        set_due_time(connection, 1, 3)
        assert find_pending_shards(connection, run) == [first.schedule.shard]


def test_prune_history_keeps_editor_entries(database, location):
    with database.begin_transaction() as connection:
        begin_run(connection, "crawl", 1, {"proxy": "secret"})
        for actor in ("crawl", "editor"):
            record_changes(connection, [(1, HistoryEntry("moved", "a", "b"))], actor)
    execute_sql(location, "UPDATE changes SET at = '2001-01-01 00:00:00'")
    execute_sql(location, "UPDATE runs SET started_at = '2001-01-01 00:00:00'")
    with database.begin_transaction() as connection:
        run = begin_run(connection, "crawl", 1, {})
        assert [(old.outcome, old.options) for old in load_recent_runs(connection, 9)[1:]] == [("interrupted", {})]
        prune_history(connection, run)
        assert load_recent_runs(connection, 9) == [run]
        assert connection.scalars(select(changes.c.actor)).all() == ["editor"]


def test_database_rejects_newer_revision(database, location):
    execute_sql(location, "UPDATE sitesort_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer sitesort"):
        Database(location)


def test_database_rejects_old_sqlite_version(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs SQLite 3\.35 or later"):
        Database(tmp_path / "directory.db", create=True)
    assert list(tmp_path.iterdir()) == []


def test_database_rejects_other_files_without_changing_them(tmp_path):
    (tmp_path / "seeds.txt").write_text("example.test\n" * 99)
    other = sqlite3.connect(tmp_path / "other.db")
    other.execute("CREATE TABLE sites (name)")
    other.close()
    for name, cause in {
        "seeds.txt": "not a database",
        "other.db": "another program",
        "missing/directory.db": "does not exist",
    }.items():
        with pytest.raises(StorageError, match=cause):
            Database(tmp_path / name, create=True)
    with pytest.raises(StorageError, match="no directory at"):
        Database(tmp_path / "typo.db")
    assert (tmp_path / "seeds.txt").read_text() == "example.test\n" * 99
    assert not (tmp_path / "typo.db").exists()
