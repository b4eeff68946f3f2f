"""Access checks: what each kind of user sees on every route."""

import re
from urllib.parse import quote

from storage.database import Database
from storage.pages.contents import save_verdicts
from storage.schema.flags import Flag
from storage.schema.records import ClassifiedPage
from tests.support.directories import TRAP, make_verdict

PUBLIC_PATHS = (
    *("/", "/category/", "/category/sports", "/category/sports/football?order=newest", "/search?q=penalty"),
    *("/feed.xml", "/sitemap.xml", "/submit"),
    *("/api/sites", "/api/categories", "/api/sites?q=penalty", "/api/changes"),
)


def get_site_paths(site):
    paths = ("/site/{}", "/site/{}/why", "/site/{}/report", "/api/sites/{}", "/api/sites/{}/pages")
    return [*(path.format(site.id) for path in paths), f"/api/lookup?url={site.url}"]


def test_invisible_sites_are_absent_from_public_routes(any_database_directory):
    client = any_database_directory.create_client(accepts_submissions=True)
    sites = [any_database_directory.invisible_sites[name] for name in ("adult", "hidden", "delisted", "removed")]
    for path in PUBLIC_PATHS:
        response = client.get(path)
        assert response.status_code == 200, path
        assert not any(site.url in response.text or f"/site/{site.id}<" in response.text for site in sites), path
        assert not re.search("adult[/<]|Adult", response.text), path
    for site in sites:
        assert {client.get(path).status_code for path in get_site_paths(site)} == {404}
        assert client.select_texts(f"/search?q={site.url}", ".entry") == []
    assert client.get("/category/adult").status_code == 404


def test_adult_option_shows_adult_sites(shared_directory):
    assert shared_directory.create_client(adult=True).select_texts("/category/adult", ".entry h3") == ["secret"]


def test_editor_sees_every_site(shared_directory):
    editor = shared_directory.create_client().sign_in()
    assert {editor.get(f"/site/{site.id}").status_code for site in shared_directory.invisible_sites.values()} == {200}
    assert editor.select_texts("/category/adult", ".entry h3") == ["secret"]
    assert editor.select_texts("/search?q=secret-2.example", ".notice .badge") == ["Hidden"]


def test_adult_page_and_history_of_listed_site_are_invisible(sample_directory):
    builder, site = sample_directory.builder, sample_directory.club
    builder.update(site, verdict=make_verdict({"adult/dating": 0.9}))
    sample_directory.create_client().sign_in().post_edit(site, "move", category="sports")
    page = ClassifiedPage(f"{site.url}1", "ok", "", make_verdict({"food": 0.9}), True)
    with builder.database.begin_transaction() as connection:
        save_verdicts(connection, {site.id: [page]})
    client = sample_directory.create_client()
    for path in (f"/site/{site.id}", f"/api/sites/{site.id}/pages", "/search?q=onions&category=sports"):
        response = client.get(path)
        assert response.status_code == 200
        assert not any(word in response.text.lower() for word in ("adult/", "dating", "club.example/1", "simmer")), path
    assert client.get(f"/site/{site.id}/why", params={"page": page.url}).status_code == 404


def test_domain_change_flag_shows_previous_url(sample_directory):
    site = sample_directory.club
    sample_directory.builder.update(site, flags=(Flag("domain-changed", {"url": "http://old.example/"}),))
    page = sample_directory.create_editor_client("editor").get_html(f"/site/{site.id}")
    assert "Previous URL: http://old.example/" in page.get_text()


def test_untrusted_text_is_escaped(sample_directory):
    site, flags = sample_directory.trap, (Flag("domain-changed", {"url": TRAP}),)
    sample_directory.builder.update(site, url="javascript:alert(1)", flags=flags, reason=TRAP)
    client = sample_directory.create_editor_client(TRAP[:60], accepts_submissions=True, title=TRAP, about={"": TRAP})
    client.post("/submit", data={"url": "new.example", "title": TRAP, "description": TRAP})
    paths = ["/", "/category/games", f"/search?q={quote(TRAP)}", "/review", "/submissions", "/editors"]
    for page in map(client.get_html, [*paths, *get_site_paths(site)[:3]]):
        assert TRAP in page.get_text()
        assert not page.select("[onerror], script:not([src]), [style], style, a[href^=javascript]")
        assets = [tag.get("src") or tag["href"] for tag in page.select("[src], link[rel=stylesheet]")]
        assert all(url.startswith("/static/") for url in assets)


def test_public_routes_respond_during_write_transaction(any_database_directory):
    client = any_database_directory.create_client(accepts_submissions=True)
    with Database(any_database_directory.location) as database, database.begin_transaction():
        assert {client.get(path).status_code for path in PUBLIC_PATHS} == {200}
