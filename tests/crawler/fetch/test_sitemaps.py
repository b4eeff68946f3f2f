import gzip
from datetime import UTC, datetime

import pytest

from crawler.fetch.sitemaps import parse_sitemap
from tests.support.loopback import TOPIC_TEXTS, build_page

ORIGIN = "http://example.test/"
PAGES = {"/": build_page("Club"), "/a": build_page("Story a"), "/b?x=1&copy=2": build_page("Story b")}


def build_urlset(url=ORIGIN):
    return f"<urlset><url><loc>{url}a</loc></url><url><loc> {url}b?x=1&copy=2 </loc></url></urlset>"


def build_index(*locations):
    return "<sitemapindex>" + "".join(f"<sitemap><loc>{each}</loc></sitemap>" for each in locations)


SITEMAP_BODIES = {
    "bare ampersand": build_urlset().encode(),
    "gzip": gzip.compress(build_urlset().replace("&", "&amp;").encode()),
    "text": f"{ORIGIN}a\r\n{ORIGIN}b?x=1&copy=2\r\n".encode(),
    "utf-16": f'<?xml version="1.0" encoding="UTF-16"?>{build_urlset()}'.encode("utf-16"),
    "after a warning": f"Notice: undefined index\n{build_urlset()}".encode(),
    "rss": f"<rss><item><link>{ORIGIN}a</link></item><item><link>{ORIGIN}b?x=1&copy=2</link></item></rss>".encode(),
    "atom": b'<feed><entry><link href="/a"/></entry><entry><link href="/b?x=1&copy=2"/></entry></feed>',
}


@pytest.mark.parametrize("name", SITEMAP_BODIES)
def test_parse_sitemap_detects_the_format(name):
    entries, is_index = parse_sitemap(ORIGIN, SITEMAP_BODIES[name])
    assert (list(entries), is_index) == ([f"{ORIGIN}a", f"{ORIGIN}b?x=1&copy=2"], False)


def test_parse_sitemap_reads_a_bare_date_as_its_latest_moment():
    entries, _ = parse_sitemap(ORIGIN, b"<urlset><url><loc>/a</loc><lastmod>2024-05-01</lastmod></url></urlset>")
    assert entries == {f"{ORIGIN}a": datetime(2024, 5, 2, 12, tzinfo=UTC)}


@pytest.fixture(scope="module")
def crawl(crawl_once, servers):
    sites = {name: servers.site() for name in ("urlset", "index", "cyclic_index", "external", "undeclared_external")}
    cdn = servers.site({"/map": build_urlset(sites["external"].url)})
    maps = {
        "urlset": build_urlset(sites["urlset"].url),
        "index": build_index(f"<![CDATA[{sites['index'].url}inner]]>"),
        "cyclic_index": build_index("/map", "/inner"),
        "undeclared_external": build_index(f"{cdn.url}other"),
    }
    for name, site in sites.items():
        robots = f"Sitemap: {cdn.url if name == 'external' else site.url}map"
        site.routes = {**PAGES, "/robots.txt": robots, "/map": maps.get(name, ""), "/inner": build_urlset(site.url)}
    shell = {
        "/": "<title>App</title><script></script>",
        "/sitemap.xml": lambda request: f"{request.server.site.url}a",
        "/a": build_page("Pasta", "food"),
    }
    crawl = crawl_once(sites | {"shell": shell})
    crawl.seeds["cdn"] = cdn
    return crawl


@pytest.mark.parametrize("name", ["urlset", "index", "cyclic_index"])
def test_sitemap_supplies_unlinked_pages(crawl, name):
    assert crawl.get_statuses(name) == dict.fromkeys(PAGES, "ok")
    assert crawl[name].paths.count("/map") == 1


def test_sitemap_on_another_domain_is_read_only_if_robots_names_it(crawl):
    assert crawl.get_statuses("external") == dict.fromkeys(PAGES, "ok")
    assert [request.path for request in crawl["cdn"].log] == ["/robots.txt", "/map"]


def test_script_shell_is_classified_by_its_sitemap_pages(crawl):
    assert crawl.get_topic("shell") == "food"
    assert TOPIC_TEXTS["food"][:30] in crawl.get_site("shell").description
