"""A withheld site does not show through a site around it, and a removal covers the sites inside it."""

import pytest

import sitesort
from crawler.extract import extract_html
from crawler.fetch.result import FetchResult
from crawler.listing.directory.exclusions import is_excluded
from crawler.listing.states.edits import Edit
from crawler.urls.scope import Scope
from tests.support.crawls import run_crawl
from tests.support.visits import build_failure, build_html

HOST_PAGES = {"": build_html("Host"), "dir/": build_html("Nestedword", "food"), "directory": build_html("Sibling")}


@pytest.fixture
def site_ids(directory):
    return directory.add_seed("http://host.test/"), directory.add_seed("http://www.host.test/dir/")


@pytest.mark.parametrize("edit", [Edit(hidden=True), Edit(["adult"]), None])
def test_withheld_site_is_removed_from_covering_site(directory, site_ids, edit):
    outer_id, inner = site_ids[0], directory.load(site_ids[1])
    directory.visit(outer_id, HOST_PAGES)
    assert len(sitesort.search("nestedword", directory.location)) == 1
    directory.edit(inner, edit) if edit else directory.remove(inner)
    for _ in range(2):
        assert set(directory.load_pages(outer_id)) == {"/", "/directory"}
        assert sitesort.search("nestedword", directory.location) == []
        directory.visit(outer_id, HOST_PAGES)


def test_site_hidden_during_visit_of_covering_site_is_excluded(directory, site_ids):
    finished = directory.fetch(site_ids[0], HOST_PAGES)
    directory.edit(directory.load(site_ids[1]), Edit(hidden=True))
    directory.store(finished)
    assert sitesort.search("nestedword", directory.location) == []
    assert len(sitesort.search("sibling", directory.location)) == 1


def test_removal_covers_existing_sites_until_restored(directory, site_ids):
    directory.add_seed("http://host.test/other/")
    sitesort.remove("host.test/other/", directory.location)
    assert sitesort.remove("host.test", directory.location) == ["http://host.test/", "http://www.host.test/dir/"]
    sitesort.remove("host.test", directory.location, undo=True)
    assert [row["state"] for row in sitesort.export_sites(directory.location)] == ["pending", "pending", "removed"]


def test_seed_inside_removed_site_is_not_added(directory):
    sitesort.remove(directory.add_seed("http://host.test/"), directory.location)
    directory.add_seed("https://www.host.test/blog/")
    directory.add_seed("http://blog.host.test/")
    assert [row["url"] for row in sitesort.export_sites(directory.location)] == [
        "http://host.test/",
        "http://blog.host.test/",
    ]


@pytest.mark.parametrize(("url", "expected_state"), [("other.test", "delisted"), ("host.test/blog/", "pending")])
def test_site_cannot_move_into_hidden_site(directory, url, expected_state):
    directory.edit(directory.load(directory.add_seed("host.test")), Edit(hidden=True))
    site = directory.visit(
        directory.add_seed(url), {"": build_failure("redirect", None)}, redirect_url="http://host.test/en/"
    )
    assert site.state == expected_state


def test_site_that_redirects_to_removed_site_keeps_none_of_its_text(directory):
    sitesort.remove(directory.add_seed("host.test/gone/"), directory.location)
    site_id, target_url = directory.add_seed("host.test/old/"), "http://host.test/gone/"
    responses = {
        "": build_failure("redirect", None),
        "gone": lambda _: FetchResult(extract_html(build_html("Gone"), target_url)),
    }
    assert directory.visit(site_id, responses, redirect_url=target_url, has_content=False).state == "delisted"
    assert list(directory.load_pages(site_id)) == ["/old/"]


@pytest.mark.parametrize("is_crawled_first", [False, True])
def test_frameset_does_not_show_hidden_sibling_site(web, tmp_path, is_crawled_first):
    db = tmp_path / "directory.db"
    frameset = '<title>Frames</title><frameset><frame src="/b/"><frame src="/c/"></frameset>'
    server = web.site({"/a/": frameset, "/b/": build_html("Siblingword"), "/c/": build_html("Openword")})
    run_crawl(db, f"{server.url}b/")
    if is_crawled_first:
        run_crawl(db, f"{server.url}a/")
        assert len(sitesort.search("siblingword", db)) == 2
    sitesort.label(f"{server.url}b/", db=db, hidden=True)
    if not is_crawled_first:
        run_crawl(db, f"{server.url}a/")
    assert sitesort.search("siblingword", db) == []
    assert len(sitesort.search("openword", db)) == 1


def test_is_excluded_agrees_with_scope_covers():
    paths = ["", "a", "a/", "ab", "a/b", "a//b", "a?q=1", "a/?q=/b/", "a/b.html", "a/b.html?q", "a/index.html", "?q=1"]
    urls = [
        f"{origin}/{path}" for origin in ("http://a.test", "https://www.a.test", "http://a.test:81") for path in paths
    ]
    for scope in map(Scope.from_url, urls):
        assert [url for url in urls if is_excluded(url, frozenset([scope.key]))] == list(filter(scope.covers, urls))
