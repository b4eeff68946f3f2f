from crawler.config.options import CrawlOptions
from crawler.workers.url_batches import fetch_pages
from tests.support.loopback import build_page, build_redirect, build_site_routes


def test_fetch_pages_returns_a_page_per_url_in_order(web):
    club, ping, pong = web.site(), web.site(), web.site()
    club.routes["/robots.txt"] = "User-agent: *\nDisallow: /2"
    moved = web.site({"*": build_redirect(club.url + "1.html")})
    framed = web.site(
        {"/": '<frameset><frame src="a"><frame src="b"></frameset>', "/a": "menu", "/b": build_page("Results")}
    )
    ping.routes, pong.routes = {"/": build_redirect(pong.url)}, {"/": build_redirect(ping.url)}
    others = [web.site(build_site_routes(name=f"Site {number}")) for number in range(10)]
    urls = [club.url, "no address", moved.url, club.url + "2.html", club.url, framed.url, ping.url, "ftp://a.test/"]

    results = fetch_pages([*urls, *(site.url for site in others)], CrawlOptions(allow_private=True, delay=0.2))
    assert [page.status for page in results[:8]] == ["ok", "error", "ok", "denied", "ok", "ok", "error", "denied"]
    titles = [page.title for page in results if page.status == "ok"]
    assert titles == ["Club", "Club story 1", "Club", "Results", *(f"Site {number}" for number in range(10))]
    assert club.paths == ["/", "/1.html"]
    assert min(club.delays) >= 0.2
