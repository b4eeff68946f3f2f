"""Interrupted and restricted visits, over several crawls of real servers."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from storage.database import Database
from storage.schema.tables import domains, pages, sites
from tests.support.crawls import DirectorySnapshot, run_crawl
from tests.support.loopback import LoopbackServers, MockResponse, build_page, build_redirect, build_site_routes

PAGE_BUDGET = 5
CRAWL_COUNT = 6


def advance_clock(db, days):
    """Move the stored schedule and fetch times into the past."""
    with Database(db) as database, database.begin_transaction() as connection:
        for column in (pages.c.fetched_at, sites.c.due_at, domains.c.next_fetch_at):
            for time in sorted(filter(None, connection.scalars(select(column).distinct()))):
                connection.execute(update(column.table).where(column == time).values({column: time - timedelta(days)}))


def build_changing_routes(edition, failure):
    """A site that now covers food and links to new URLs, of which only the first responds."""
    links = [f"/{edition}-{letter}" for letter in "abcdef"]
    return {
        "/": build_page(f"Menu {edition}", "food", links),
        links[0]: build_page(links[0], "food"),
        "/robots.txt": "",
        "*": failure,
    }


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Return the servers by name, and a snapshot after each of several crawls that are 8 days apart."""
    db, servers = tmp_path_factory.mktemp("history") / "db", LoopbackServers()
    failures = {"dropped": lambda _: None, "rate_limited": MockResponse(status=429, headers={"Retry-After": "3600"})}
    sites = {name: servers.site(build_site_routes(size=PAGE_BUDGET)) for name in failures}
    sites["slow"] = servers.site(
        {"/robots.txt": "User-agent: *\nCrawl-delay: 120", **build_site_routes(size=PAGE_BUDGET)}
    )
    sites["slow_redirect"] = servers.site(
        sites["slow"].routes | {"/": build_redirect("/home"), "/home": sites["slow"].routes["/"]}
    )
    sites["outage"] = servers.site(build_site_routes(size=PAGE_BUDGET))
    sites["withdrawn"] = servers.site(dict(sites["slow"].routes))
    snapshots = []
    for edition in range(CRAWL_COUNT):
        run_crawl(db, *sites.values(), pages_per_site=PAGE_BUDGET, force=True, workers=1)
        snapshots.append(DirectorySnapshot(db))
        advance_clock(db, 8)
        if edition == 2:
            sites["withdrawn"].routes["/robots.txt"] = "User-agent: *\nDisallow: /"
        for name, failure in failures.items():
            sites[name].routes = build_changing_routes(edition, failure)
        sites["outage"].routes = {"/": sites["outage"].routes["/"], "/robots.txt": "", "*": lambda _: None}
    yield sites, snapshots
    servers.close()


@pytest.mark.parametrize("name", ["dropped", "rate_limited"])
def test_incomplete_visits_keep_at_most_the_page_budget(history, name):
    sites, snapshots = history
    assert max(len(snapshot.get_pages(sites[name])) for snapshot in snapshots) <= PAGE_BUDGET


@pytest.mark.parametrize("name", ["dropped", "rate_limited"])
def test_incomplete_visit_deletes_unlinked_pages(history, name):
    sites, snapshots = history
    assert [snapshot.get_topic(sites[name]) for snapshot in snapshots[:2]] == ["sports", "food"]
    assert "/1.html" not in snapshots[1].get_pages(sites[name])


def test_incomplete_visit_keeps_linked_pages_until_they_expire(history):
    sites, snapshots = history
    assert snapshots[1].get_statuses(sites["outage"])["/4.html"] == "ok"
    assert "/4.html" not in snapshots[-1].get_pages(sites["outage"])


def test_long_crawl_delay_reaches_every_page_over_several_runs(history):
    sites, snapshots = history
    assert sites["slow"].paths[:6] == ["/", "/1.html", "/2.html", "/3.html", "/", "/4.html"]
    assert len(snapshots[-1].get_pages(sites["slow"])) == PAGE_BUDGET


def test_long_crawl_delay_advances_through_a_redirect(history):
    sites, snapshots = history
    assert sites["slow_redirect"].paths[:5] == ["/", "/home", "/1.html", "/2.html", "/3.html"]
    assert snapshots[1].get_topic(sites["slow_redirect"]) == "sports"


def test_resumed_visit_obeys_a_new_disallow_rule(history):
    sites, snapshots = history
    assert [snapshot.get_statuses(sites["withdrawn"]) for snapshot in snapshots[2:4]] == [
        {"/": "ok", "/1.html": "ok", "/2.html": "ok"},
        {"/": "denied"},
    ]


def test_restriction_of_a_run_skips_sites_without_changing_them(web, tmp_path):
    db = tmp_path / "db"
    allowed, not_allowed, blocked, private = web.site(), web.site(), web.site(), web.site(host="127.9.0.1")
    run_crawl(db, *web.sites)
    expected = DirectorySnapshot(db).get_contents()
    restrictions = {"allow_domain": [allowed.host, blocked.host, private.host], "block_domain": blocked.host}
    run_crawl(db, force=True, allow_private=False, allow_range="127.0.0.0/16", **restrictions)
    assert DirectorySnapshot(db).get_contents() == expected
    assert [site.paths.count("/") for site in (allowed, not_allowed, blocked, private)] == [2, 1, 1, 1]
