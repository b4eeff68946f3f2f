"""robots.txt rules, Crawl-delay and Retry-After, against real servers."""

import gzip
import time
from email.utils import formatdate

import pytest

from tests.support.loopback import MockResponse, build_page, build_redirect, build_site_routes, respond_in_sequence

DISALLOW_FIRST_PAGE = "User-agent: *\nDisallow: /1\n"
OVERSIZED_RULES = (DISALLOW_FIRST_PAGE + "# padding\n" * 1_100_000).encode()


def build_routes(robots):
    return {"/robots.txt": robots, **build_site_routes()}


def build_rate_limit(status, retry_after):
    return MockResponse(status=status, headers={"Retry-After": retry_after})


PARTLY_DISALLOWED = {
    "bom": build_routes("\ufeff" + DISALLOW_FIRST_PAGE),
    "utf16": build_routes(MockResponse(DISALLOW_FIRST_PAGE.encode("utf-16"))),
    "versioned_name": build_routes("User-agent: SiteSort/1.0\nDisallow: /1"),
    "similar_name": build_routes("User-agent: site\nDisallow: /\n\n" + DISALLOW_FIRST_PAGE),
    "redirected": build_routes(build_redirect("/rules")) | {"/rules": DISALLOW_FIRST_PAGE},
    "oversized": build_routes(MockResponse(OVERSIZED_RULES)),
    "oversized_gzip": build_routes(MockResponse(gzip.compress(OVERSIZED_RULES), headers={"Content-Encoding": "gzip"})),
    "cut_inside_a_rule": build_routes(DISALLOW_FIRST_PAGE.ljust(512 * 1024 - 11, "#") + "\nAllow: /1.pdf\n" * 2),
}
ROUTES = {
    **PARTLY_DISALLOWED,
    "disallowed": build_routes("User-agent: SiteSort\nDisallow: /\n\nUser-agent: *\nAllow: /"),
    "status_503": build_routes(MockResponse(status=503)),
    "status_403": build_routes(MockResponse("User-agent: *\nDisallow: /", 403)),
    "crawl_delay": build_routes("User-agent: *\nCrawl-delay: 0.4"),
    "long_crawl_delay": build_routes("User-agent: *\nCrawl-delay: 3600"),
    "retry_seconds": {"/": respond_in_sequence(build_rate_limit(429, "1"), build_page("Club"))},
    "retry_date": {
        "/": respond_in_sequence(
            lambda _: build_rate_limit(503, formatdate(time.time() + 2, usegmt=True)), build_page("Club")
        )
    },
    "retry_tomorrow": {"/": build_rate_limit(429, "86400")},
}


@pytest.fixture(scope="module")
def crawl(crawl_once, servers):
    platform = servers.site({"*": lambda request: serve_tenant(request)})
    tenants = {name: f"http://{name}.{platform.host.replace('.', '-')}.blogs.test:{platform.port}/" for name in TENANTS}
    return crawl_once(ROUTES | tenants)


TENANTS = {
    "busy": {"/robots.txt": MockResponse(status=404), "/": ROUTES["retry_tomorrow"]["/"]},
    "slow": ROUTES["long_crawl_delay"],
    "ordinary": build_site_routes(),
}


def serve_tenant(request):
    return TENANTS[request.headers["Host"].partition(".")[0]].get(request.path, MockResponse(status=404))


@pytest.mark.parametrize("name", PARTLY_DISALLOWED)
def test_disallowed_page_is_not_requested(crawl, name):
    assert "/1.html" not in crawl[name].paths
    assert crawl.get_statuses(name) == {"/": "ok", "/1.html": "denied", "/2.html": "ok"}


@pytest.mark.parametrize(
    ("name", "state", "status"), [("disallowed", "unsorted", "denied"), ("status_503", "failing", "error")]
)
def test_no_page_is_requested_without_permission(crawl, name, state, status):
    assert [request.path for request in crawl[name].log] == ["/robots.txt"]
    assert (crawl.get_site(name).state, crawl.get_site(name).status) == (state, status)


def test_client_error_on_robots_allows_everything(crawl):
    assert crawl.get_topic("status_403") == "sports"


def test_crawl_delay_separates_requests(crawl):
    assert len(crawl["crawl_delay"].paths) == 3
    assert min(crawl["crawl_delay"].delays) >= 0.4


@pytest.mark.parametrize("name", ["retry_seconds", "retry_date"])
def test_short_retry_after_delays_the_retry(crawl, name):
    assert crawl[name].delays[1] >= 0.99
    assert crawl.get_site(name).state == "listed"


@pytest.mark.parametrize(
    ("name", "seconds", "state", "error_kind"),
    [("long_crawl_delay", 3600, "listed", None), ("retry_tomorrow", 86400, "failing", "http-429")],
)
def test_long_wait_postpones_the_site(crawl, name, seconds, state, error_kind):
    site = crawl.get_site(name)
    assert (crawl[name].paths, site.state, site.error_kind) == (["/"], state, error_kind)
    assert (site.schedule.due_at - site.visited_at).total_seconds() == pytest.approx(seconds, abs=60)


def test_long_wait_does_not_apply_to_other_hosts_of_the_domain(crawl):
    assert crawl.get_site("busy").error_kind == "http-429"
    assert list(crawl.get_statuses("slow")) == ["/"]
    assert list(crawl.get_statuses("ordinary").values()) == ["ok"] * 3
