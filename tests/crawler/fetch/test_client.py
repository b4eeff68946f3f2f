"""Connections, TLS, name resolution, headers and bodies, against real servers.

The tests named `test_patched_*` and the TLS tests cover the private APIs in scrapy_compat.
"""

import errno
import gzip
import json
import ssl
import time
import zlib

import pytest
import trustme
from twisted.internet.error import ConnectBindError

from crawler.fetch.client import convert_download_error
from crawler.fetch.errors import OutageError
from tests.support.loopback import MockResponse, build_page, build_redirect, respond_in_sequence

CHINESE_TEXT = "足球联赛昨晚开赛，球队在主场赢得比赛，前锋打进两球，教练称赞了球员的表现，球迷朱镕为冠军欢呼。"
PUNYCODE_LABEL = "足球".encode("idna").decode()
HTML = build_page("Club").encode()


def stream_forever(chunk, interval, content_type="text/html"):
    def route(request):
        request.wfile.write(f"HTTP/1.1 200 OK\r\nContent-Type: {content_type}\r\n\r\n".encode())
        while True:
            request.wfile.write(chunk)
            time.sleep(interval)

    return route


def encode_as(coding, body):
    return MockResponse(body, headers={"Content-Encoding": coding})


# By name: the response, and the status that it must give.
BODIES = {
    "endless": (stream_forever(b"<p>more</p>" * 50_000, 0), "too-large"),
    "dripping": (stream_forever(b"<p>drip</p>", 0.2), "error"),
    "bomb": (encode_as("gzip", gzip.compress(b" " * 11_000_000, 1)), "too-large"),
    "video": (stream_forever(b"\0" * 1000, 0.2, "video/mp4"), "not-html"),
    "gzip": (encode_as("gzip", gzip.compress(HTML)), "ok"),
    "gzip_then_identity": (encode_as("gzip, identity", gzip.compress(HTML)), "ok"),
    "two_codings": (encode_as("Identity,deflate , GZIP", gzip.compress(zlib.compress(HTML))), "ok"),
    "invalid_coding": (encode_as("utf-8", HTML), "ok"),
    "corrupt_gzip": (encode_as("gzip", b"\x1f\x8b\x08 corrupt"), "error"),
    "closed_once": (respond_in_sequence(lambda _: None, HTML), "ok"),
}
ROUTES = {
    **{name: {"/": response} for name, (response, _) in BODIES.items()},
    "gbk": {
        "/": MockResponse(
            f"<meta charset=gb2312><title>足球</title><p>{CHINESE_TEXT}".encode("gbk"),
            headers={"Content-Type": "text/html"},
        )
    },
    "invalid_header_name": {"/": MockResponse(HTML, headers={"Cache Control": "none"})},
    "long_header": {"/": MockResponse(HTML, headers={"Content-Security-Policy": "a" * 70_000})},
    "nul_and_long_url": {"/": build_page("Nul\0Club", links=["/" + "x" * 4000]), "*": build_page("Long")},
    "robots_timeout": {"/robots.txt": lambda _: time.sleep(20), "/": HTML},
}


def start_tls_server(servers, host, authority, certificate_name):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(certificate_name).configure_cert(context)
    return servers.site(host=host, tls=context)


@pytest.fixture(scope="module")
def crawl(crawl_once, servers, tmp_path_factory):
    authority, ca_bundle = trustme.CA(), tmp_path_factory.mktemp("tls") / "ca.pem"
    authority.cert_pem.write_to_path(ca_bundle)
    private, idn, www_only = servers.site(host="127.9.0.1"), servers.site(), servers.site()
    seeds = {
        "trusted": start_tls_server(servers, "127.0.9.1", authority, "127.0.9.1"),
        "wrong_name": start_tls_server(servers, "127.0.9.2", authority, "other.test"),
        "untrusted": start_tls_server(servers, "127.0.9.3", trustme.CA(), "127.0.9.3"),
        "redirect_to_private": {"/": build_redirect(private.url)},
        "private_name": f"http://inside.test:{private.port}/",
        "unknown_name": "http://nowhere.test/",
        "idn": f"http://足球.test:{idn.port}/",
        "www_only": f"http://club.test:{www_only.port}/",
    }
    try:
        seeds["ipv6"] = servers.site(host="::1")
    except OSError:
        seeds["no_ipv6"] = servers.site()
    hosts = {"inside.test": [private.host], f"{PUNYCODE_LABEL}.test": [idn.host], "www.club.test": [www_only.host]}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STUB_HOSTS", json.dumps(hosts))
        for variable in ("http_proxy", "https_proxy", "HTTP_PROXY"):
            patch.setenv(variable, private.url)
        restrictions = {"allow_private": False, "allow_range": ["127.0.0.0/16", "::1/128"]}
        crawl = crawl_once(ROUTES | seeds, timeout=4, ca_bundle=ca_bundle, **restrictions)
    crawl.seeds |= {
        "private": private,
        "idn": f"http://{PUNYCODE_LABEL}.test:{idn.port}/",
        "www_only": f"http://www.club.test:{www_only.port}/",
    }
    return crawl


def test_request_identifies_the_crawler_without_a_language(crawl):
    headers = [request.headers for request in crawl["gzip"].log]
    assert {(each["User-Agent"].partition("/")[0], each.get("Accept-Language")) for each in headers} == {
        ("sitesort", None)
    }


@pytest.mark.parametrize("name", BODIES)
def test_body_gives_the_expected_status(crawl, name):
    assert crawl.get_site(name).status == BODIES[name][1]


def test_gbk_body_with_a_gb2312_label(crawl):
    site = crawl.get_site("gbk")
    assert (site.description, site.language, crawl.get_topic("gbk")) == (CHINESE_TEXT, "zh", "sports")


@pytest.mark.parametrize("name", ["invalid_header_name", "long_header"])
def test_patched_parser_accepts_headers_that_browsers_accept(crawl, name):
    assert crawl.get_topic(name) == "sports"


@pytest.mark.parametrize("name", ["trusted", "idn", "www_only", "nul_and_long_url", "ipv6"])
def test_site_is_reached(crawl, name):
    if name not in crawl.seeds:
        pytest.skip("this machine has no IPv6 loopback")
    assert crawl.get_topic(name) == "sports"


@pytest.mark.parametrize(
    ("name", "error_kind"),
    [
        ("wrong_name", "tls"),
        ("untrusted", "tls"),
        ("unknown_name", "dns"),
        ("robots_timeout", "timeout"),
        ("corrupt_gzip", "bad-compression"),
    ],
)
def test_failure_gets_its_error_kind(crawl, name, error_kind):
    assert crawl.get_site(name).error_kind == error_kind


def test_robots_timeout_prevents_page_requests(crawl):
    assert (crawl["robots_timeout"].paths, crawl.get_site("robots_timeout").state) == ([], "failing")


@pytest.mark.parametrize("name", ["redirect_to_private", "private_name"])
def test_private_address_is_never_requested(crawl, name):
    site = crawl.get_site(name)
    assert (site.status, crawl["private"].log) == ("denied", [])
    assert "--allow-private" in site.reason


@pytest.mark.parametrize("number", [errno.EMFILE, errno.ENFILE, errno.ENOBUFS])
def test_resource_exhaustion_is_a_local_outage(number):
    assert isinstance(convert_download_error(ConnectBindError(number, "failed"), 30), OutageError)
