"""Helpers that run crawls and read the resulting directories."""

import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import text

import sitesort
from storage.database import Database
from storage.directory.selection import Selection, stream_pages, stream_sites
from storage.pages.contents import load_pages

LOCAL_CRAWL_FLAGS = ["--allow-private", "--delay", "0"]


def run_crawl(db, *sites, **options):
    seeds = [getattr(site, "url", site) if not isinstance(site, sitesort.Seed) else site for site in sites]
    return sitesort.crawl(seeds, db, **{"allow_private": True, "delay": 0, **options})


def start_cli(*arguments, **options):
    command = [sys.executable, "-m", "sitesort", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def assert_succeeds(process):
    """Wait for exit code 0, with nothing on standard error but the progress lines of a slow run."""
    lines = process.communicate(timeout=300)[1].splitlines()
    assert ([line for line in lines if not re.match(r"[\d,]+ of [\d,]+ sites?, ", line)], process.returncode) == ([], 0)


def find_child_pids(process):
    directories = (path.parent for path in Path("/proc").glob("[0-9]*/stat"))
    return [int(directory.name) for directory in directories if _read_parent_pid(directory) == process.pid]


def _read_parent_pid(directory):
    with suppress(OSError):  # the process has just exited
        return int((directory / "stat").read_text().rpartition(")")[2].split()[1])


def wait_until(condition, timeout=90):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, f"the condition was not met within {timeout} seconds"
        time.sleep(0.02)


def execute_sql(db, statement, **values):
    with Database(db) as database, database.begin_transaction() as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


class DirectorySnapshot:
    """The sites and pages of a directory at one moment."""

    def __init__(self, db):
        with Database(db) as database, database.open_connection() as connection:
            self.sites = list(stream_sites(connection, Selection()))
            self._pages = {site.id: load_pages(connection, site.id) for site in self.sites}
            self.stored_pages = list(stream_pages(connection, Selection()))

    def __getitem__(self, server):
        (site,) = [site for site in self.sites if site.url == getattr(server, "url", server)]
        return site

    def get_pages(self, server):
        """Return the site's page records by path."""
        return {"/" + page.url.split("/", 3)[3]: page for page in self._pages[self[server].id]}

    def get_statuses(self, server):
        return {path: page.status for path, page in self.get_pages(server).items()}

    def get_topic(self, server):
        return (self[server].category or "").partition("/")[0] or None

    def get_contents(self):
        """Return the values that must be equal after two crawls of the same servers."""
        sites = [(s.url, s.state, s.status, s.title, s.description, s.language, s.categories) for s in self.sites]
        return sorted(sites), sorted((page.url, page.status, page.reason, page.verdict) for page in self.stored_pages)
