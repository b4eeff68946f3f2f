"""Site lifecycles over several real crawls."""

import json
from datetime import timedelta

import pytest

import sitesort
from sitesort import Seed
from storage.schema.records import get_utc_now
from tests.support.crawls import DirectorySnapshot, execute_sql, run_crawl
from tests.support.loopback import MockResponse, build_page, build_redirect, build_site_routes

PARKED = "<title>This domain is for sale</title><p>This domain may be for sale. Buy this domain today."


def get_change_kinds(db, server):
    return [change.kind for change in sitesort.changes("1d", db) if change.url == server.url]


def test_second_crawl_fetches_nothing_that_is_not_due(web, tmp_path):
    db = tmp_path / "db"
    club, kitchen = web.site(), web.site(build_site_routes("food", 30, "Kitchen"))
    summary = run_crawl(db, club, kitchen)
    assert (summary.sites, summary.pages, summary.categories) == (2, 23, {"sports": 1, "food": 1})
    assert execute_sql(db, "SELECT url, title FROM directory WHERE is_main AND category LIKE 'food%'") == [
        (kitchen.url, "Kitchen")
    ]
    assert execute_sql(db, "SELECT count(DISTINCT url) FROM page_categories WHERE site = :site", site=club.url) == [
        (3,)
    ]

    requests = len(club.log)
    assert run_crawl(db, club, kitchen).sites == 0
    assert len(club.log) == requests


def test_recrawl_adapts_interval_to_change(web, location):
    tagged = web.site({path: MockResponse(html, headers={"ETag": '"1"'}) for path, html in build_site_routes().items()})
    plain, changing, mapped = web.site(), web.site(), web.site()
    dates = {"1.html": "2001-01-01", "2.html": (get_utc_now() + timedelta(hours=1)).isoformat()}
    entries = "".join(
        f"<url><loc>{mapped.url}{path}</loc><lastmod>{date}</lastmod></url>" for path, date in dates.items()
    )
    mapped.routes["/sitemap.xml"] = f'<urlset xmlns="urn:any">{entries}</urlset>'
    run_crawl(location, tagged, plain, changing, mapped)
    before = DirectorySnapshot(location)
    for site in web.sites:
        site.log.clear()
    changing.routes = build_site_routes("food", 2, "Kitchen")

    run_crawl(location, force=True)
    after = DirectorySnapshot(location)
    assert [hit.status for hit in tagged.log if hit.path in tagged.routes] == [304, 304, 304]
    assert mapped.paths == ["/", "/2.html"]
    for site in (tagged, plain, mapped):
        assert (after[site].revision, after[site].schedule.interval) == (
            before[site].revision,
            1.5 * before[site].schedule.interval,
        )
        assert after.get_statuses(site) == before.get_statuses(site)
    assert after[changing].schedule.interval == before[changing].schedule.interval / 2
    assert (after.get_topic(changing), list(after.get_pages(changing)).count("/2.html")) == ("food", 0)
    assert get_change_kinds(location, changing) == ["added", "moved", "flagged"]


def test_failing_site_is_delisted_then_relisted(web, tmp_path):
    db, dying, parked, withdrawn = tmp_path / "db", web.site(), web.site(), web.site()
    run_crawl(db, *web.sites)
    dying.stop()
    parked.routes["/"] = PARKED
    withdrawn.routes["/robots.txt"] = "User-agent: *\nDisallow: /"
    execute_sql(db, "UPDATE sites SET consecutive_failure_count = 2, first_failed_at = '2001-01-01 00:00:00'")

    run_crawl(db, force=True)
    directory = DirectorySnapshot(db)
    assert (directory[parked].state, directory[parked].flag) == ("delisted", "the domain is parked")
    assert (directory[withdrawn].shown, directory.get_statuses(withdrawn)) == (False, {"/": "denied"})

    dying.start()
    run_crawl(db, failed=True)
    assert get_change_kinds(db, dying) == ["added", "delisted", "relisted"]


def test_local_outage_counts_no_failure(web, tmp_path):
    db, sites = tmp_path / "db", [web.site(), web.site(), Seed(web.site({"/": MockResponse(status=403)}).url, "food")]
    run_crawl(db, *sites)
    web.close()
    assert run_crawl(db, force=True, delist_after=0).outcome == "network down"
    assert [(site.shown, site.failure.consecutive_count) for site in DirectorySnapshot(db).sites] == [(True, 0)] * 3


def test_permanent_redirect_preserves_seed_data(web, location):
    new, listed = web.site(build_site_routes("food")), web.site()
    old, alias = web.site({"*": build_redirect(new.url, 301)}), web.site({"*": build_redirect(listed.url, 301)})
    ping, pong = web.site(), web.site()
    ping.routes, pong.routes = {"/": build_redirect(pong.url)}, {"/": build_redirect(ping.url)}
    seeds = [Seed(old.url, "Travel", {"owner": "us"}), Seed(alias.url, "My things/Best"), listed, ping]
    run_crawl(location, *seeds)
    assert run_crawl(location, *seeds).sites == 0

    directory = DirectorySnapshot(location)
    assert len(directory.sites) == 4
    assert (directory[new].id, directory[new].category, directory[new].seed_columns) == (1, "travel", {"owner": "us"})
    assert [hit.path for hit in new.log].count("/robots.txt") == 1
    assert (directory[alias].state, directory[alias].status, directory[listed].category) == (
        "delisted",
        "redirect",
        "My things/Best",
    )
    assert directory[ping].error_kind == "redirect-loop"


def test_sites_on_one_host_share_request_delay(web, tmp_path, caplog):
    host = web.site(
        {
            "/lab": build_redirect("/lab/", 301),
            "/lab/": build_page("Lab", "health", ["trial.html", "/", "/labour.html"]),
            "/lab/trial.html": build_page("Trial", "health"),
            "/news/story.html": build_page("Story", "sports", ["other.html"]),
        }
    )
    run_crawl(tmp_path / "db", *(host.url + path for path in ("lab", "lab/index.html", "news/story.html")), delay=0.3)
    assert sorted(host.paths) == ["/lab", "/lab/", "/lab/trial.html", "/news/story.html"]
    assert min(host.delays) >= 0.3
    assert "share one listing" in caplog.text
    assert [site.category.partition("/")[0] for site in DirectorySnapshot(tmp_path / "db").sites] == [
        "health",
        "sports",
    ]


def test_removed_site_is_not_crawled_until_restored(web, tmp_path, caplog):
    db = tmp_path / "db"
    site = web.site()
    run_crawl(db, site)
    with pytest.raises(sitesort.InputError, match="not in the directory; did you mean"):
        sitesort.remove([site.url, f"{site.url}1.html"], db)
    sitesort.remove(site.url, db)
    site.log.clear()
    run_crawl(db, site, force=True)
    assert (DirectorySnapshot(db)[site].state, DirectorySnapshot(db).stored_pages, site.log) == (
        "removed",
        [],
        [],
    )
    assert "stays out" in caplog.text

    sitesort.remove(1, db, undo=True)
    run_crawl(db)
    assert DirectorySnapshot(db)[site].state == "listed"
    with pytest.raises(sitesort.InputError, match="was not removed; it is listed"):
        sitesort.remove(1, db, undo=True)


def test_private_site_is_visited_once_allowed(web, tmp_path):
    site, blocked = web.site(), web.site()
    named = f"http://{blocked.host.replace('.', '-')}.ads.test:{blocked.port}/"
    (tmp_path / "hosts").write_text("# ads\r\n0.0.0.0 ADS.test\r\n")
    summary = run_crawl(tmp_path / "db", site, allow_private=False)
    assert "--allow-private" in str(summary.troubles[0])
    assert site.log == []

    run_crawl(tmp_path / "db", site, named, block_list=tmp_path / "hosts")
    directory = DirectorySnapshot(tmp_path / "db")
    assert (directory[site].state, directory[named].status, blocked.log) == ("listed", "denied", [])


@pytest.fixture
def own_model(tmp_path):
    from tests.support.loopback import TOPIC_TEXTS

    rows = [
        {"text": f"{text} {'again ' * copy}", "labels": [f"own-{topic}"]}
        for topic, text in TOPIC_TEXTS.items()
        for copy in range(8)
    ]
    (tmp_path / "pages.jsonl").write_text("\n".join(map(json.dumps, rows)))
    sitesort.save_model(sitesort.train(tmp_path / "pages.jsonl"), tmp_path / "own.model")
    return tmp_path / "own.model"


def test_reclassify_replaces_model_without_requests(web, location, own_model, capsys):
    from crawler.listing.directory.directory_model import change_model
    from sitesort.cli import run
    from storage.database import Database

    club, kitchen, seeded = web.site(), web.site(build_site_routes("food")), web.site()
    run_crawl(location, club, kitchen, Seed(seeded.url, "travel/hotels"))
    with pytest.raises(sitesort.InputError, match="reclassify"):
        run_crawl(location, model=own_model)
    before, requests = DirectorySnapshot(location).get_contents(), len(club.log)

    assert run(["reclassify", "--db", location, "--model", str(own_model), "--dry-run", "--format", "jsonl"]) == 0
    assert [json.loads(line)["after"] for line in capsys.readouterr().out.splitlines()] == ["own-sports", "own-food"]
    assert DirectorySnapshot(location).get_contents() == before

    with Database(location) as database:
        change_model(database, own_model)  # the state after a reclassify is killed at its start
    run_crawl(location)
    assert [site.category for site in DirectorySnapshot(location).sites] == ["own-sports", "own-food", "travel/hotels"]
    assert execute_sql(location, "SELECT id FROM categories WHERE id NOT LIKE 'own%' ORDER BY id") == [
        ("travel",),
        ("travel/hotels",),
    ]

    assert sitesort.reclassify("web", location).sites == 3
    assert (DirectorySnapshot(location).get_contents(), len(club.log)) == (before, requests)


def test_temporary_redirect_follows_its_source(web, tmp_path):
    db, notice, new = tmp_path / "db", web.site(build_site_routes("health")), web.site()
    returning, leaving = web.site({"/": build_redirect(notice.url)}), web.site({"/": build_redirect(new.url)})
    run_crawl(db, returning, leaving)
    assert [site.url for site in DirectorySnapshot(db).sites] == [notice.url, new.url]

    returning.routes = build_site_routes("food")
    leaving.stop()
    run_crawl(db, force=True)
    run_crawl(db, notice)
    listed = [(site.url, site.state, site.redirect.source_url) for site in DirectorySnapshot(db).sites]
    assert listed == [(server.url, "listed", None) for server in (returning, new, notice)]
    assert DirectorySnapshot(db).get_topic(returning) == "food"


def test_redirect_does_not_change_covering_or_removed_site(web, tmp_path):
    db, host, removed = tmp_path / "db", web.site(), web.site({"*": build_page("Gone")})
    host.routes["/lab/"] = build_redirect("/", 301)
    run_crawl(db, host, removed)
    sitesort.remove(removed.url, db)
    removed.log.clear()
    to_removed, tagged = (
        web.site({"/": build_redirect(removed.url + "en/")}),
        web.site({"/": build_redirect(host.url + "?from=us")}),
    )
    run_crawl(db, Seed(host.url + "lab/", "food"), to_removed, tagged)
    directory = DirectorySnapshot(db)
    assert [site.state for site in directory.sites] == ["listed", "removed", "delisted", "delisted", "delisted"]
    assert (directory.get_topic(host), removed.log) == ("sports", [])


def test_recrawl_of_unchanged_site_changes_nothing(web, tmp_path):
    site = web.site({"/": build_page("Club", links=["/members", "/copy"]), "/members": MockResponse(status=403)})
    site.routes |= {
        "/sitemap.xml": f"{site.url}unlinked",
        "/unlinked": MockResponse(build_page("Story"), headers={"ETag": '"1"'}),
    }
    site.routes["/copy"] = MockResponse(site.routes["/"], headers={"ETag": '"1"'})
    run_crawl(tmp_path / "db", site)
    before = DirectorySnapshot(tmp_path / "db")
    run_crawl(tmp_path / "db", force=True)
    after = DirectorySnapshot(tmp_path / "db")
    assert after.get_statuses(site) == {"/": "ok", "/members": "blocked", "/copy": "duplicate", "/unlinked": "ok"}
    assert (after.get_contents(), after[site].schedule.interval) == (
        before.get_contents(),
        1.5 * before[site].schedule.interval,
    )


def test_retry_after_does_not_starve_other_pages(web, tmp_path):
    db, busy = tmp_path / "db", MockResponse(status=503, headers={"Retry-After": "3600"})
    shop = web.site({"/": build_page("Club", links=["/shop", "/teams"]), "/shop": busy, "/teams": build_page("Teams")})
    run_crawl(db, shop)

    execute_sql(db, "DELETE FROM domains")  # an hour passes
    run_crawl(db, shop, force=True)
    assert DirectorySnapshot(db).get_statuses(shop) == {"/": "ok", "/shop": "error", "/teams": "ok"}


def test_cookie_redirect_may_leave_site_scope(web, tmp_path):
    host = web.site({"/check": build_redirect("/lab/", **{"Set-Cookie": "seen=1"})})
    host.routes["/lab/"] = lambda request: build_page("Lab") if request.headers["Cookie"] else build_redirect("/check")
    run_crawl(tmp_path / "db", host.url + "lab/")
    assert DirectorySnapshot(tmp_path / "db")[host.url + "lab/"].state == "listed"
