import pytest
from sqlalchemy import inspect, select

import sitesort
from storage import transfer
from storage.database import Database
from storage.search.index import read_index_entries
from tests.support.directories import DirectoryBuilder


def load_all_rows(location):
    with Database(location) as database, database.open_connection() as connection:
        rows = {
            table.name: sorted(map(repr, connection.execute(select(table)))) for table in transfer.load_all_tables()
        }
        entries = {
            key: {field: set(terms.split()) for field, terms in entry.items()}
            for key, entry in read_index_entries(connection)
        }
        return rows, {key: set().union(*entry.values()) for key, entry in entries.items()}


@pytest.fixture
def source(tmp_path):
    builder = DirectoryBuilder(str(tmp_path / "source.db"))
    builder.add_sample()
    builder.add("extra.example", "Extra", {"law": 0.7}, seed_columns={"备注": "یادداشت"})
    sitesort.label(1, "travel", builder.location, title="Ours", editor="first")
    return builder.location


def test_copy_to_postgresql_and_back_preserves_all_rows(source, postgres, tmp_path):
    server, last = postgres.create_database(), tmp_path / "last.db"
    assert sitesort.copy(source, server) == sitesort.copy(server, last) == 11
    assert load_all_rows(source) == load_all_rows(server) == load_all_rows(last)
    assert DirectoryBuilder(server).add("new.example", "New", {"law": 0.7}).id == 12
    assert sitesort.label(12, "food", server)["category"] == "food"  # the id sequences continue after the copied rows


def test_every_table_is_declared_for_copy(source):
    with Database(source) as database:
        names = {
            name
            for name in inspect(database.engine).get_table_names()
            if not name.startswith(("search_index", "search_summaries", "sitesort_version"))
        }
    assert names == {table.name for table in transfer.load_all_tables()}


def test_copy_refuses_existing_directory(source):
    with pytest.raises(sitesort.StorageError, match="already contains"):
        sitesort.copy(source, source)


def test_interrupted_copy_cannot_be_restored(source, location, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(transfer, "write_index_entries", fail)
        with pytest.raises(OSError, match="No space"):
            sitesort.copy(source, location)
    with pytest.raises(sitesort.StorageError, match=r"no directory at|interrupted copy"):
        sitesort.copy(location, tmp_path / "restored.db")
    assert [path.name for path in tmp_path.iterdir() if not path.name.startswith("source.db")] == []
    assert sitesort.copy(source, location) == 11
