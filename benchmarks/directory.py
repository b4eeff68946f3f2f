"""Measure the latency of the directory's pages and API on databases from `benchmarks.generated_directory`.

python -m benchmarks.directory DB [DB...] [--requests 20] [--only TEXT]

Each row is a series of HTTP requests with different words, categories or sites, after one warm-up request.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from threading import Thread

import numpy as np

from benchmarks.generated_directory import ORIGINAL_SITE_COUNT
from crawler.runtime import configure_gc
from sitesort.web.server import create_server, open_listener
from sitesort.web.settings import Settings
from storage.database import Database
from storage.directory.browse import load_max_revision

TOKEN = "a-token-for-the-benchmark"
TOPICS = ("sports", "health", "computers", "science", "business")


def build_paths(number: int, site_count: int) -> dict[str, str]:
    """Return the path of request `number` of each series. Percentages are for five pages of 60 words."""
    topic, site_id = TOPICS[number % len(TOPICS)], site_count // 2 - number
    return {
        "Search, rare word (0.1% of sites)": f"/search?q=w{25_000 + number}",
        "Search, word on 2% of sites": f"/search?q=w{1200 + number}",
        "Search, word on 20% of sites": f"/search?q=w{100 + number}",
        "Search, word on 50 to 90% of sites": f"/search?q=w{11 + number % 25}",
        "Search, the 5 most frequent words (every site)": f"/search?q=w{1 + number % 5}",
        "Search, two words": f"/search?q=w{20 + number}+w{300 + number}",
        "Search in a category and language": f"/search?q=w{100 + number}&category={topic}&language=fa",
        "Search, page 50": f"/search?q=w{100 + number}&page=50",
        "Search, no match": f"/search?q=w1+absent{number}",
        "Home page": "/",
        "Category, first page": f"/category/{topic}",
        "Category, nine tenths down": f"/category/{topic}?after=4500-{site_id}",
        "Category, one language and kind": f"/category/{topic}?language=fa&kind=forum",
        "Category by name": f"/category/{topic}?order=name",
        "Category by newest": f"/category/{topic}?order=newest",
        "Site page": f"/site/{site_id}",
        "API listing, nine tenths down": f"/api/sites?cursor=4500-{site_id}",
        "API look-up": f"/api/lookup?url=https://www.site{ORIGINAL_SITE_COUNT // 20 + number}.example/a/b.html",
        "API change feed, 200 sites": f"/api/changes?cursor={site_id}",
        "Suggestion form": "/submit",
        "Atom feed": "/feed.xml",
        "Sitemap index": "/sitemap.xml",
        "Sitemap part, 5,000 sites": "/sitemap-2.xml",
        "Editors: review page": "/review",
        "Editors: dashboard": "/dashboard",
        "Editors: hidden sites": "/dashboard/sites?state=hidden",
        "Editors: submissions": "/submissions",
        "Editors: accounts": "/editors",
        "Editors: review queue (API)": "/api/review",
        "Editors: category tree": "/categories",
        "Editors: one category": f"/categories/{topic}",
    }


@contextmanager
def serve_directory(location: str) -> Iterator[tuple[HTTPConnection, int]]:
    """Yield a connection to a server in this process, and the number of sites."""
    with Database(location) as database, open_listener("127.0.0.1", 0) as listener:
        with database.open_connection() as connection:
            site_count = load_max_revision(connection)
        server = create_server(database, Settings(TOKEN, accepts_submissions=True))
        Thread(target=server.run, args=([listener],), daemon=True).start()
        yield HTTPConnection(*listener.getsockname()), site_count


def measure_milliseconds(clock: Callable[[], float], client: HTTPConnection, path: str, is_editor: bool) -> float:
    start_time = clock()
    client.request("GET", path, headers={"Authorization": f"Bearer {TOKEN}"} if is_editor else {})
    response = client.getresponse()
    response.read()
    assert response.status == 200 or (response.status == 404 and "site" in path), path  # a few sites are adult
    return (clock() - start_time) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("databases", nargs="+")
    parser.add_argument("--requests", type=int, default=20, help="in each series")
    parser.add_argument("--only", default="", help="run the series whose name contains this text")
    parser.add_argument("--cpu", action="store_true", help="measure this process's CPU time, which suits SQLite")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu else time.perf_counter
    configure_gc()  # as the command line does
    with ExitStack() as stack:
        servers = [stack.enter_context(serve_directory(location)) for location in arguments.databases]
        print("| Request |", *(f"{site_count:,} sites: median, p95 (ms) |" for _, site_count in servers))
        print("|---" * (len(servers) + 1) + "|")
        for name in (name for name in build_paths(0, 0) if arguments.only in name):
            cells = []
            for client, site_count in servers:
                client.close()  # the server may have closed an idle connection
                paths = (build_paths(number, site_count)[name] for number in range(arguments.requests + 1))
                _, *times = (measure_milliseconds(clock, client, path, name.startswith("Editors")) for path in paths)
                cells.append("{:.0f}, {:.0f} |".format(*np.percentile(times, [50, 95])))
            print(f"| {name} |", *cells, flush=True)


if __name__ == "__main__":
    main()
