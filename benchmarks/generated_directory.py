"""Fill an empty database with generated sites, for the benchmarks of large directories.

python -m benchmarks.generated_directory DB [--sites 200000] [--pages 5] [--words 60]

The first 10,000 sites are written through the storage layer, with words drawn by Zipf's law: `w1` is the most frequent.
SQL then copies them under other hosts, so each word keeps its share of the sites. PostgreSQL needs a superuser.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sqlalchemy import Table, func, insert, select, text, update

from classifier.features.positions import Position, Positions
from crawler.extract import PageKind
from crawler.listing.directory.directory_model import DirectoryModel, change_model
from crawler.listing.search.search_terms import PageText, build_site_terms
from crawler.urls.domains import build_site_address
from storage.database import Connection, Database, is_postgresql
from storage.pages.contents import PageWrite, save_pages, save_verdicts
from storage.schema import tables
from storage.schema.columns import hash_key
from storage.schema.records import (
    Actor,
    ClassifiedPage,
    CrawledListing,
    Health,
    NewSite,
    PageContent,
    PageRecord,
    Site,
    SiteUpdate,
    StoredVerdict,
    get_utc_now,
)
from storage.schema.search_tables import search_facets
from storage.search.index import write_index_entries
from storage.sites.registry import add_sites
from storage.sites.updates import update_sites

ORIGINAL_SITE_COUNT = 10_000
BATCH_SIZE = 1000
VOCABULARY_SIZE = 100_000
LANGUAGES = ["en"] * 6 + ["zh"] * 3 + ["fa"]
COPIED_TABLES = (
    *(tables.sites, tables.memberships, tables.listings, search_facets, tables.changes),
    *(tables.pages, tables.page_contents, tables.page_memberships),
)
INDEX_COLUMNS = {
    "sqlite": {"search_index": "title, description, keywords, body"},
    "postgresql": {"search_index": "group_id, terms", "search_summaries": "group_id, heading, summary"},
}
GIN_INDEXES = text("SELECT indexname, indexdef FROM pg_indexes WHERE tablename = :table AND indexdef ~ 'USING gin'")

WORDS = np.array([f"w{rank}" for rank in range(1, VOCABULARY_SIZE + 1)], dtype=object)
CUMULATIVE_FREQUENCIES = np.cumsum(1 / np.arange(1, VOCABULARY_SIZE + 1))


class SiteGenerator:
    """Titles have 4 words and descriptions 16. A tenth of the sites are unsorted, and a fifth have two categories."""

    def __init__(self, database: Database, page_count: int, word_count: int) -> None:
        self.model_id = change_model(database, "web")
        self.leaves = DirectoryModel(database).get().taxonomy.leaves
        self.shape, self.rng = (page_count, word_count), np.random.default_rng(0)

    def write_sites(self, connection: Connection, numbers: range) -> None:
        new_sites = [NewSite(build_site_address(f"http://site{number}.example/")) for number in numbers]
        sites = add_sites(connection, new_sites, get_utc_now())
        draws = self.rng.random((len(sites), *self.shape)) * CUMULATIVE_FREQUENCIES[-1]
        page_words = WORDS[CUMULATIVE_FREQUENCIES.searchsorted(draws)].tolist()
        updates = [(site, self.build_update(site, words[0])) for site, words in zip(sites, page_words, strict=True)]
        writes, verdicts, terms = [], {}, {}
        for site, words in zip(update_sites(connection, updates, Actor.CRAWL), page_words, strict=True):
            pages = [build_page(site, index, " ".join(page)) for index, page in enumerate(words)]
            writes += [write for write, _ in pages]
            verdicts[site.id] = [ClassifiedPage(write.page.url, "ok", "", site.verdict) for write, _ in pages]
            terms[site.id] = build_site_terms(site.url, site.title, site.description, [text for _, text in pages])
        save_pages(connection, writes)
        save_verdicts(connection, verdicts)
        write_index_entries(connection, terms)

    def build_update(self, site: Site, home_words: Sequence[str]) -> SiteUpdate:
        category_count = self.rng.choice(3, p=[0.1, 0.7, 0.2])
        leaves = [self.leaves[index] for index in self.rng.choice(len(self.leaves), 2, replace=False)]
        score = round(self.rng.uniform(0.5, 1), 4) - (0 if category_count else 0.5)
        scores = tuple((leaf, score) for leaf in leaves[:category_count])
        verdict = StoredVerdict(leaves[0] if scores else None, leaves[0], score, scores)
        kind = list(PageKind)[self.rng.integers(len(PageKind))]
        return SiteUpdate(
            language=LANGUAGES[site.id % len(LANGUAGES)],
            status="ok",
            health=Health.ALIVE,
            crawled=CrawledListing(" ".join(home_words[:4]), " ".join(home_words[4:20]), verdict, kind),
            model_id=self.model_id,
            alive_at=get_utc_now(),
            visited_at=get_utc_now(),
            overrides=replace(site.overrides, featured=site.id % 1000 == 0),
        )


def build_page(site: Site, index: int, body: str) -> tuple[PageWrite, PageText]:
    url = f"{site.url}{index or ''}"
    positions = Positions((site.title, *[""] * (Position.BODY - 1), body), url)
    record = PageRecord(url, "ok", "", get_utc_now(), 1, fetch_order=index, title=site.title, language=site.language)
    return PageWrite(site.id, record, PageContent(positions.to_bytes(), body, b"")), PageText(positions)


def copy_rows(connection: Connection, table: Table, copy_number: int, original_count: int) -> None:
    """Insert the rows of the original sites again, with higher ids and under the subdomain `cNUMBER`."""
    site_id = table.c.id if table is tables.sites else table.c.site_id
    values = {column.name: column for column in table.c if column.name != "id"}
    values[site_id.name] = site_id + copy_number * original_count
    if "url" in values:
        values["url"] = func.replace(table.c.url, "://", f"://c{copy_number}.")
    if table is tables.sites:
        values |= {"host": f"c{copy_number}." + table.c.host, "revision": values["id"]}
    rows = select(*values.values()).where(site_id <= original_count)
    connection.execute(insert(table).from_select(list(values), rows))


def copy_index_entries(connection: Connection, table: str, columns: str, copy_count: int, original_count: int) -> None:
    connection.execute(text(f"CREATE TEMPORARY TABLE original_{table} AS SELECT rowid AS id, {columns} FROM {table}"))
    gin_indexes = connection.execute(GIN_INDEXES, {"table": table}).all() if is_postgresql(connection) else []
    for name, _ in gin_indexes:  # building one is much faster than inserting into it
        connection.execute(text(f"DROP INDEX {name}"))
    rows = f"SELECT id + :offset, {columns} FROM original_{table} ORDER BY id"
    for copy_number in range(1, copy_count):
        connection.execute(
            text(f"INSERT INTO {table} (rowid, {columns}) {rows}"), {"offset": copy_number * original_count}
        )
    for _, definition in gin_indexes:
        connection.execute(text(definition))


def copy_sites(connection: Connection, copy_count: int, original_count: int) -> None:
    if is_postgresql(connection):
        connection.execute(text("SET LOCAL session_replication_role = replica"))  # skips the foreign key checks
        connection.execute(text("SET LOCAL maintenance_work_mem = '1GB'"))
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
    for table in COPIED_TABLES:
        for index in table.indexes:
            index.drop(connection)
        for copy_number in range(1, copy_count):
            copy_rows(connection, table, copy_number, original_count)
        for index in table.indexes:
            index.create(connection)
    for copy_number in range(1, copy_count):
        rows = [
            {
                "key_hash": hash_key(f"c{copy_number}.site{number}.example/"),
                "site_id": copy_number * original_count + number,
            }
            for number in range(1, original_count + 1)
        ]
        connection.execute(insert(tables.addresses), rows)
    for table in (tables.listing_counts, tables.site_counts):
        connection.execute(update(table).values(site_count=table.c.site_count * copy_count))
    for name, columns in INDEX_COLUMNS[connection.dialect.name].items():
        copy_index_entries(connection, name, columns, copy_count, original_count)
    if is_postgresql(connection):
        connection.execute(select(func.setval(func.pg_get_serial_sequence("sites", "id"), copy_count * original_count)))


def generate_directory(database: Database, site_count: int, page_count: int = 5, word_count: int = 60) -> None:
    """Add `site_count` sites, rounded down to a multiple of `ORIGINAL_SITE_COUNT` if it is larger."""
    generator, original_count = SiteGenerator(database, page_count, word_count), min(site_count, ORIGINAL_SITE_COUNT)
    for first in range(1, original_count + 1, BATCH_SIZE):
        with database.begin_transaction() as connection:
            generator.write_sites(connection, range(first, min(first + BATCH_SIZE, original_count + 1)))
    with database.begin_transaction() as connection:
        copy_sites(connection, site_count // original_count, original_count)
    if not database.path:  # as autovacuum would have done by then
        with database.open_connection() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").execute(text("VACUUM ANALYZE"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("database", help="a new SQLite file or the URL of an empty PostgreSQL database")
    parser.add_argument("--sites", type=int, default=200_000)
    parser.add_argument("--pages", type=int, default=5, help="for each site")
    parser.add_argument("--words", type=int, default=60, help="for each page; at least 20")
    arguments = parser.parse_args()
    with Database(arguments.database, create=True) as database:
        with database.open_connection() as connection:
            if connection.scalar(select(tables.sites.c.id).limit(1)):
                raise SystemExit(f"{database} is not empty.")
        generate_directory(database, arguments.sites, arguments.pages, arguments.words)


if __name__ == "__main__":
    main()
