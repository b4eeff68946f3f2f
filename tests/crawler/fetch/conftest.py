from dataclasses import dataclass

import pytest

from tests.support.crawls import DirectorySnapshot, run_crawl
from tests.support.loopback import LoopbackServers


@dataclass
class SharedCrawl:
    """One crawl that the tests of a module share. Sites are addressed by name."""

    seeds: dict
    directory: DirectorySnapshot

    def __getitem__(self, name):
        return self.seeds[name]

    def get_site(self, name):
        return self.directory[self.seeds[name]]

    def get_statuses(self, name):
        return self.directory.get_statuses(self.seeds[name])

    def get_topic(self, name):
        return self.directory.get_topic(self.seeds[name])


@pytest.fixture(scope="module")
def servers():
    servers = LoopbackServers()
    yield servers
    servers.close()


@pytest.fixture(scope="module")
def crawl_once(servers, tmp_path_factory):
    """Return a function that crawls `seeds`, whose values are routes, servers or URLs."""

    def crawl(seeds, **options):
        db = tmp_path_factory.mktemp("crawl") / "db"
        seeds = {name: servers.site(seed) if isinstance(seed, dict) else seed for name, seed in seeds.items()}
        run_crawl(db, *seeds.values(), workers=1, **options)
        return SharedCrawl(seeds, DirectorySnapshot(db))

    return crawl
