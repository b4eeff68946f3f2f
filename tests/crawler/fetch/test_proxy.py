from base64 import b64encode

import pytest

from tests.support.crawls import DirectorySnapshot, execute_sql, run_crawl
from tests.support.loopback import MockResponse, build_page

CREDENTIALS = "Basic " + b64encode(b"campus:p@ss").decode()
RESTRICTIONS = {"allow_private": False, "allow_range": "127.0.0.0/16"}


def relay(request):
    if request.headers["Proxy-Authorization"] != CREDENTIALS:
        return MockResponse(status=407)
    return MockResponse("no uplink", 503) if request.path.endswith("/down/") else build_page("Club")


@pytest.fixture
def proxy(web):
    return web.site({"*": relay}, host="127.9.0.2")


def test_proxy_receives_credentials_but_no_private_url(web, proxy, tmp_path):
    db, site, private = tmp_path / "db", web.site(), web.site(host="127.9.0.1")
    proxy_url = proxy.url.replace("//", "//campus:p%40ss@")
    run_crawl(db, site, private, site.url + "down/", proxy=proxy_url, **RESTRICTIONS)
    results = [(each.status, each.error_kind) for each in DirectorySnapshot(db).sites]
    assert results == [("ok", None), ("denied", "private-address"), ("error", "connection")]
    assert site.log == []
    assert all(request.path.startswith(site.url) for request in proxy.log)
    assert "p%40ss" not in str(execute_sql(db, "SELECT * FROM runs"))


def test_rejected_credentials_are_a_local_outage(web, proxy, tmp_path):
    """The https site covers the patched CONNECT tunnel."""
    urls = [web.site().url, web.site().url.replace("http:", "https:")]
    summary = run_crawl(tmp_path / "db", *urls, proxy=proxy.url, **RESTRICTIONS)
    assert summary.outcome == "network down"
    assert {site.reason for site in DirectorySnapshot(tmp_path / "db").sites} == {"the proxy rejected the credentials"}


def test_unreachable_proxy_does_not_count_against_a_site(web, proxy, tmp_path):
    db, site = tmp_path / "db", web.site()
    run_crawl(db, site)
    proxy.stop()
    assert run_crawl(db, force=True, proxy=proxy.url, **RESTRICTIONS).outcome == "network down"
    stored = DirectorySnapshot(db)[site]
    assert (stored.state, stored.failure.consecutive_count) == ("listed", 0)
