"""Redirects, cookies, frames and URL variants, against real servers."""

import pytest

from tests.support.loopback import TOPIC_TEXTS, MockResponse, build_page, build_redirect, build_site_routes

PAGE_BUDGET = 8


def require_cookie(fallback):
    return lambda request: build_page("Members") if "seen=1" in (request.headers["Cookie"] or "") else fallback


def set_cookie(location, cookie):
    return build_redirect(location, **{"Set-Cookie": cookie})


def redirect_between_hosts(request):
    """The bare host sets a cookie for the domain; the `www.` host redirects back without it."""
    host = request.headers["Host"]
    if host.startswith("www."):
        return require_cookie(build_redirect(f"http://{host.removeprefix('www.')}/"))(request)
    return set_cookie(f"http://www.{host}/", f"seen=1; Domain={host.partition(':')[0]}")


ALIASES = ["/a?utm_source=x", "/a#top", "/a;jsessionid=1F", "/a?PHPSESSID=9", "/copy", "http://[bad"]
CALENDAR_LINKS = [*(f"/calendar?day={day}" for day in range(99)), "/login", "/loop/", "/teams/"]
ROUTES = {
    "aliases": {"/": build_page("Club", links=ALIASES), "/a": build_page("Story"), "/copy": build_page("Story")},
    "calendar": {
        "/": build_page("Club", links=CALENDAR_LINKS),
        "/teams/": build_page("Teams", links=["/teams/first"]),
        "*": lambda request: build_page(request.path, links=["loop/"] if "loop" in request.path else []),
    },
    "cookie": {"/": require_cookie(set_cookie("/", "seen=1; Path=/"))},
    "cookie_on_another_path": {"/": require_cookie(build_redirect("/set")), "/set": set_cookie("/", "seen=1")},
    "scoped_cookies": {
        "/": set_cookie("/a", "path=1; Path=/private"),
        "/a": set_cookie("/b", "secure=1; Secure"),
        "/b": set_cookie("/c", "expired=1; Max-Age=0"),
        "/c": build_page("Club"),
    },
    "redirects": {
        "/": build_page("Club", links=["/loop", "/home", "/raw", "/file", "/bad"]),
        "/loop": build_redirect("/pool"),
        "/pool": build_redirect("/loop"),
        "/home": build_redirect("/"),
        "/raw": build_redirect("/足球".encode().decode("latin-1")),
        "/%E8%B6%B3%E7%90%83": build_page("Football"),
        "/file": build_redirect("file:///nonexistent"),
        "/bad": build_redirect("http://[bad"),
    },
    "credentials": {
        "/": lambda request: build_redirect(request.server.site.url.replace("//", "//name:word@") + "a"),
        "/a": build_page("Club"),
    },
    "path_session": {"/": build_page("Club", links=["/(S(lit3py55t21z5v55vlm25s55))/a", "/a"]), "*": build_page("A")},
    "refresh_header": {"/": MockResponse(headers={"Refresh": "0; url=/it's-here"}), "/it's-here": build_page("Club")},
    "meta_refresh": {"/": '<meta http-equiv="refresh" content="0; url=/start">', "/start": build_page("Pasta", "food")},
    "frameset": {
        "/": '<title>Kitchen</title><frameset><frame src="menu.html"><frame src="main.html"></frameset>',
        "/menu.html": '<a href="main.html">Start</a>',
        "/main.html": build_page("Pasta", "food"),
    },
    "parked": {"/": "<title>This domain is for sale</title><p>This domain may be for sale. Buy this domain today."},
    "parked_in_a_frame": {
        "/": '<title>Football news</title><frameset><frame src="/lot"></frameset>',
        "/lot": "<h1>This domain is for sale</h1>",
    },
}


@pytest.fixture(scope="module")
def crawl(crawl_once, servers):
    external, framed = servers.site(), servers.site(build_site_routes("food"))
    shop = servers.site({"/": redirect_between_hosts})
    bare_host = f"{shop.host.replace('.', '-')}.shop.test:{shop.port}"
    seeds = {
        "links_out": {"/": build_page("Club", links=["/out", external.url]), "/out": build_redirect(external.url)},
        "frames_another_host": {"/": f'<frameset><frame src="{framed.url}"></frameset>'},
        "domain_cookie": f"http://{bare_host}/",
    }
    crawl = crawl_once(ROUTES | seeds, pages_per_site=PAGE_BUDGET)
    crawl.seeds |= {"external": external, "framed": framed, "domain_cookie": f"http://www.{bare_host}/"}
    return crawl


def test_url_aliases_are_fetched_once(crawl):
    assert crawl["aliases"].paths == ["/", "/a", "/copy"]
    assert crawl.get_statuses("aliases") == {"/": "ok", "/a": "ok", "/copy": "duplicate"}


def test_page_budget_ends_a_crawler_trap(crawl):
    paths = crawl["calendar"].paths
    assert len(paths) == PAGE_BUDGET
    assert {"/teams/", "/teams/first"} < set(paths)
    assert "/login" not in paths


@pytest.mark.parametrize("name", ["cookie", "cookie_on_another_path", "domain_cookie"])
def test_redirect_that_sets_a_cookie_is_followed_with_it(crawl, name):
    assert crawl.get_site(name).title == "Members"


def test_cookie_is_not_sent_outside_its_scope(crawl):
    assert crawl["scoped_cookies"].paths == ["/", "/a", "/b", "/c"]
    assert not any("Cookie" in request.headers for request in crawl["scoped_cookies"].log)


def test_every_redirect_gets_a_status(crawl):
    assert crawl.get_statuses("redirects") == {
        "/": "ok",
        "/loop": "error",
        "/pool": "redirect",
        "/home": "redirect",
        "/raw": "redirect",
        "/%E8%B6%B3%E7%90%83": "ok",
        "/file": "denied",
        "/bad": "error",
    }
    assert crawl["redirects"].paths.count("/") == 1


@pytest.mark.parametrize("name", ["credentials", "path_session"])
def test_credentials_or_session_id_in_a_url_are_removed(crawl, name):
    assert crawl[name].paths == ["/", "/a"]


@pytest.mark.parametrize(
    ("name", "topic"),
    [("refresh_header", "sports"), ("meta_refresh", "food"), ("frameset", "food"), ("framed", "food")],
)
def test_site_is_classified_by_its_refresh_or_frame_targets(crawl, name, topic):
    assert crawl.get_topic(name) == topic


def test_listing_text_of_an_entry_page_without_content(crawl):
    assert crawl.get_site("frameset").title == "Kitchen"
    assert TOPIC_TEXTS["food"][:30] in crawl.get_site("meta_refresh").description


@pytest.mark.parametrize("name", ["parked", "parked_in_a_frame"])
def test_parked_domain_is_not_listed(crawl, name):
    site = crawl.get_site(name)
    assert (site.status, site.category, site.shown) == ("parked", None, False)


def test_inner_page_never_leads_to_another_site(crawl):
    assert crawl["external"].log == []
    assert crawl.get_statuses("links_out") == {"/": "ok", "/out": "redirect"}
