"""Nine small fictional, model-written sites, served on loopback so that a first crawl needs no network."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain, count
from pathlib import Path
from threading import Thread
from typing import Any

SITES = Path(__file__).with_name("sites")


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def serve_sites() -> Iterator[list[str]]:
    """Yield the sites' URLs. They are paths on one server, because only 127.0.0.1 is loopback on every system."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(SITES))) as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield [f"http://127.0.0.1:{server.server_port}/{home.parent.name}/" for home in _find_home_pages()]
        finally:
            server.shutdown()


def _find_home_pages() -> list[Path]:
    return sorted(SITES.glob("*/index.html"))


def choose_database_path() -> Path:
    """Return an unused file name, because the user may have edited an earlier demo database."""
    names = chain(["sitesort-demo.db"], (f"sitesort-demo-{number}.db" for number in count(2)))
    return next(path for path in map(Path, names) if not path.exists())
