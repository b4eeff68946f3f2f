from datetime import timedelta

import sitesort
from crawler.extract import extract_html
from crawler.listing.downloads import analyze_download, build_downloaded_page, store_downloaded_sites
from crawler.listing.states.edits import Edit
from storage.schema.records import get_utc_now
from tests.support.visits import build_html

PAGES = {"": build_html("Town Club"), "news": build_html("Zebra news"), "extra": build_html("Explicit", "adult")}


def import_site(directory, url, pages=PAGES, age_days=2):
    fetched_at = get_utc_now() - timedelta(days=age_days)
    downloaded = [
        build_downloaded_page(extract_html(html, url + path, crawled=True), fetched_at) for path, html in pages.items()
    ]
    with directory.database.begin_transaction() as connection:
        return store_downloaded_sites(
            connection, directory.context, [analyze_download(directory.model.get(), url, downloaded)]
        )


def test_import_gives_same_listing_as_visit(directory):
    visited, [imported] = (
        directory.visit(directory.add_seed("http://a.test/"), PAGES),
        import_site(directory, "http://b.test/"),
    )
    assert (imported.state, imported.crawled, imported.language) == ("listed", visited.crawled, visited.language)
    assert [len(sitesort.search(word, directory.location)) for word in ("zebra", "explicit")] == [2, 0]
    assert timedelta(days=6) < imported.schedule.due_at - imported.visited_at < timedelta(days=7)


def test_import_replaces_pages_and_keeps_edits(directory):
    [site] = import_site(directory, "http://a.test/")
    directory.edit(site, Edit(title="Ours"))
    [site] = import_site(directory, "http://a.test/", {"": build_html("Kitchen", "food")}, age_days=1)
    assert (site.title, site.category, list(directory.load_pages(site.id))) == ("Ours", "food/recipes", ["/"])


def test_import_skips_sites_inside_removed_site(directory):
    sitesort.remove(directory.add_seed("http://a.test/"), directory.location)
    assert import_site(directory, "http://a.test/") == import_site(directory, "http://a.test/blog/") == []


def test_import_obeys_noindex_on_home_page(directory):
    [site] = import_site(
        directory, "http://a.test/", PAGES | {"": build_html("Club", head="<meta name=robots content=noindex>")}
    )
    assert (site.status, site.visible, list(directory.load_pages(site.id))) == ("denied", False, ["/"])


def test_older_download_does_not_replace_newer_content(directory):
    site = directory.visit(directory.add_seed("http://a.test/"), {"": build_html("Explicit", "adult")})
    assert import_site(directory, site.url) == [] and directory.load(site.id) == site
