"""Time the seeds import, `status` and the review queue at two directory sizes.

python -m benchmarks.review_queue SMALL_DB LARGE_DB [--sites 200000]

Each database is a new SQLite file or an empty PostgreSQL database.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import text

from crawler.listing.directory.directory_model import change_model
from crawler.runtime import configure_gc
from crawler.scheduling.seeding import add_seeds, read_seed_file
from storage.database import Connection, Database, is_postgresql
from storage.queue.status import load_overview
from storage.sites.review_queue import count_review_queue, load_review_queue, reserve_site

CATEGORIES = ("food", "sports/football", "Travel", "")
REPEAT_COUNT = 20
QUERIES: dict[str, Callable[[Connection], object]] = {
    "`status` and dashboard counts": load_overview,
    "Queue counts": count_review_queue,
    "Queue, first page": lambda connection: load_review_queue(connection, 8, holder="first"),
    "Queue, 5,000 sites down": lambda connection: load_review_queue(connection, 8, 5000, "first"),
    "Reserving a site": lambda connection: reserve_site(connection, "second"),
}


def import_seeds(database: Database, site_count: int) -> float:
    """Import a generated CSV file, and return the CPU seconds of this process."""
    rows = (f"www.site{number}.com,{CATEGORIES[number % 4]},owner {number}\n" for number in range(site_count))
    with TemporaryDirectory() as directory:
        path = Path(directory, "seeds.csv")
        path.write_text("url,category,owner\n" + "".join(rows))
        started_at = time.process_time()
        add_seeds(database, read_seed_file(database, path, print), print)
        return time.process_time() - started_at


def measure_directory(location: str, site_count: int) -> dict[str, float]:
    with Database(location, create=True) as database:
        change_model(database, "web")
        results = {"Seeds import, CPU s": import_seeds(database, site_count)}
        with database.begin_transaction() as connection:
            connection.execute(text("UPDATE sites SET review_priority = 2, score = (id % 997) / 1000.0"))
            if is_postgresql(connection):  # as autovacuum would
                connection.execute(text("ANALYZE"))
        for name, query in QUERIES.items():
            results[f"{name}, ms"] = 1000 * min(time_query(database, query) for _ in range(REPEAT_COUNT))
        return results


def time_query(database: Database, query: Callable[[Connection], object]) -> float:
    with database.begin_transaction() as connection:
        started_at = time.perf_counter()
        query(connection)
        return time.perf_counter() - started_at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs=2)
    parser.add_argument("--sites", type=int, default=200_000, help="in the larger one; the other has a tenth")
    arguments = parser.parse_args()
    configure_gc()  # as the command line does
    sizes = (arguments.sites // 10, arguments.sites)
    small, large = map(measure_directory, arguments.databases, sizes)
    print(f"| Operation | {sizes[0]:,} sites | {sizes[1]:,} sites |\n|---|---|---|")
    for name in small:
        print(f"| {name} | {small[name]:.1f} | {large[name]:.1f} |")


if __name__ == "__main__":
    main()
