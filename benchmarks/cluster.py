"""Measures a crawl's PostgreSQL costs as the directory grows, and the gain from a second worker.

It starts its own server.
"""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from statistics import median

from corpora import print_markdown
from processes import SITESORT, measure_crawl
from speed import load_real_pages
from sqlalchemy import text
from webserver import MockWeb, build_small_pages, serve_sites

import sitesort
from crawler.config.options import CrawlOptions
from crawler.extract import extract_html
from crawler.fetch.result import FetchResult
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.finishing import ListingContext, finish_site, store_finished_sites
from crawler.listing.states.visit_result import VisitResult
from crawler.urls.domains import SHARD_COUNT
from crawler.visit.records import build_page_write
from storage.database import Database
from storage.pages.contents import save_pages
from storage.queue.due import find_pending_shards, load_due_sites
from storage.queue.runs import begin_run
from storage.schema.records import RunKind
from storage.sites.counts import recount_sites
from storage.sites.updates import load_site

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.postgres import Postgres

COMMIT_COUNT = 50
# Copies of a real row. A seventh of them are due, as on one night of a weekly crawl.
COPY_SITES = """INSERT INTO sites SELECT copy.*
    FROM sites s, generate_series(2, :count) n, json_populate_record(s, json_build_object(
        'id', n, 'url', 'http://site' || n || '.test/', 'domain', 'site' || n || '.test',
        'host', 'site' || n || '.test', 'revision', n, 'shard', abs(hashint4(n)) % :shards,
        'due_at', now() + (n % 7 - 0.5) * interval '1 day')) copy
    WHERE s.id = 1"""
SERVER_TOTALS = """SELECT sum(total_exec_time + total_plan_time) FILTER (WHERE query NOT LIKE '%advisory%'),
    sum(calls), pg_database_size(current_database()) FROM pg_stat_statements"""


def measure_seconds(action: Callable[[], object]) -> float:
    started_at = time.perf_counter()
    action()
    return time.perf_counter() - started_at


def measure_queries(location: str, site_count: int, pages: list[bytes]) -> list[str]:
    """Return median milliseconds to list the due shards, to pick a due site, and to commit a classified site."""
    with serve_sites(MockWeb(build_small_pages(), 1, 1)) as urls:
        measure_crawl(location, urls, "--delay", 0)
    with Database(location) as database:
        with database.begin_transaction() as connection:
            connection.execute(text(COPY_SITES), {"shards": SHARD_COUNT, "count": site_count})
            recount_sites(connection)
            run = begin_run(connection, RunKind.CRAWL, 1, {})
        with database.open_connection() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").execute(text("VACUUM ANALYZE"))
        with database.open_connection() as connection:
            listing = [measure_seconds(lambda: find_pending_shards(connection, run)) for _ in range(9)]
            picking = [measure_seconds(lambda n=n: load_due_sites(connection, run, n, [], 1)) for n in range(500)]
        context = ListingContext(DirectoryModel(database), run, CrawlOptions())
        site_ids = range(2, site_count, site_count // COMMIT_COUNT)
        commits = [measure_site_commit(database, context, site_id, pages) for site_id in site_ids]
    return [f"{1000 * median(seconds):.2f}" for seconds in (listing, picking, commits)]


def measure_site_commit(database: Database, context: ListingContext, site_id: int, pages: list[bytes]) -> float:
    """Return the seconds of the serialized transaction that ends a visit of `pages`."""
    with database.begin_transaction() as connection:
        site = load_site(connection, site_id)
        results = (FetchResult(extract_html(html, f"{site.url}{index or ''}")) for index, html in enumerate(pages))
        writes = [build_page_write(site, result, None, index) for index, result in enumerate(results)]
        save_pages(connection, writes)
        result = VisitResult(writes[0].page, has_content=True, has_changed=True, is_complete=True)
        finished_site = finish_site(connection, context, site_id, result)

    def commit_site() -> None:
        with database.begin_transaction() as connection:
            store_finished_sites(connection, [finished_site])

    return measure_seconds(commit_site)


def measure_workers(location: str, worker_count: int) -> float:
    Database(location, create=True).close()
    command = [*SITESORT, "worker", "--db", location, "--workers", "1", "--concurrency", "20"]
    workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(worker_count)]
    try:
        while len(sitesort.status(location).workers) < worker_count:
            time.sleep(0.2)
        with serve_sites(MockWeb(build_small_pages(), 240, 9, latency=0.5)) as urls:
            return measure_crawl(location, urls, "--workers", 0, "--delay", 0).seconds
    finally:
        for worker in workers:
            worker.terminate()
            worker.wait()


def measure_server_cost(location: str, pages: list[bytes]) -> list[str]:
    """Return the milliseconds, statements and stored KB per page of a first crawl, from the server's statistics."""
    with Database(location, create=True) as database:
        with database.begin_transaction() as connection:
            connection.execute(text("CREATE EXTENSION pg_stat_statements"))
            connection.execute(text("SELECT pg_stat_statements_reset()"))
        with serve_sites(MockWeb(pages, 200)) as urls:
            page_count = json.loads(measure_crawl(location, urls, "--delay", 0).output)["pages"]
        with database.open_connection() as connection:
            milliseconds, call_count, size = connection.execute(text(SERVER_TOTALS)).one()
    return [f"{milliseconds / page_count:.2f}", f"{call_count / page_count:.1f}", f"{size / page_count / 1000:.0f}"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains pages/")
    parser.add_argument("--sites", type=int, nargs="+", default=[100_000, 1_000_000])
    arguments = parser.parse_args()
    pages = load_real_pages(arguments.data)
    server = Postgres("-c shared_preload_libraries=pg_stat_statements -c pg_stat_statements.track_planning=on")
    try:
        rows = {f"{count:,}": measure_queries(server.create_database(), count, pages[:20]) for count in arguments.sites}
        print_markdown("Sites", ["List the due shards, ms", "Pick a due site, ms", "Commit a site, ms"], rows)
        one, two = (measure_workers(server.create_database(), count) for count in (1, 2))
        rows = {"1": [f"{one:.1f}", "1"], "2": [f"{two:.1f}", f"{one / two:.2f}"]}
        print_markdown("Workers", ["Seconds", "Speed"], rows)
        rows = {"first crawl": measure_server_cost(server.create_database(), pages)}
        print_markdown("A real page", ["Server ms", "Statements", "KB stored"], rows)
    finally:
        server.close()


if __name__ == "__main__":
    main()
