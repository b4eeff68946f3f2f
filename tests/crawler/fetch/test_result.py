import subprocess
import sys

import pytest

from crawler.fetch.errors import FetchError
from crawler.fetch.responses import HttpResponse
from crawler.fetch.result import FetchResult, build_fetch_result
from tests.support.loopback import build_page

URL = "http://example.test/"
HTML = build_page("Club", links=["/a"])
CHALLENGE = "<html><head><script>var token = 1</script><script src=/c.js></script></head><body></body></html>"


def convert(status=200, headers=None, body=HTML, **options):
    pairs = [(name.encode(), value.encode()) for name, value in (headers or {}).items()]
    response = HttpResponse.from_header_pairs(URL, status, pairs, body.encode() if isinstance(body, str) else body)
    try:
        return build_fetch_result(URL, response, **options)
    except FetchError as error:
        return FetchResult.from_error(URL, error)


@pytest.mark.parametrize(
    ("code", "body", "expected"),
    [
        (404, HTML, "not-found"),
        (403, HTML, "blocked"),
        (500, HTML, "error"),
        (304, "", "error"),
        (405, "<title>Human Verification</title>", "blocked"),
        (412, CHALLENGE, "blocked"),
        (521, CHALLENGE, "blocked"),
        (500, CHALLENGE, "error"),
    ],
)
def test_status_code_gives_the_page_status(code, body, expected):
    result = convert(code, body=body)
    assert (result.page.status, result.error_kind) == (expected, f"http-{code}")


@pytest.mark.parametrize(
    ("content_type", "body", "expected"),
    [
        ("*/*", HTML, "ok"),
        ("text/plain", HTML, "ok"),
        ("video/mp4", HTML, "not-html"),
        ("application/octet-stream", b"%PDF-1.7 \0\0\x01\x02" * 99, "not-html"),
    ],
)
def test_ambiguous_content_type_is_decided_by_the_body(content_type, body, expected):
    assert convert(headers={"Content-Type": content_type}, body=body).page.status == expected


@pytest.mark.parametrize("code", [200, 304])
@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("noarchive, noindex", "denied"),
        ("otherbot: noindex", "ok"),
        ("otherbot: nofollow, sitesort: noindex nofollow", "denied"),
        ("unavailable_after: 25 Jun 2010 15:00:00 GMT", "denied"),
        ("unavailable_after: 2999-01-01", "ok"),
    ],
)
def test_robots_header_forbids_indexing(code, header, expected):
    assert convert(code, {"X-Robots-Tag": header}, was_conditional=True).page.status == expected


@pytest.mark.parametrize("code", [200, 304])
def test_robots_header_directives_reach_the_page(code):
    page = convert(code, {"X-Robots-Tag": "nosnippet, noarchive, nofollow"}, was_conditional=True).page
    assert (page.robots.nosnippet, page.robots.noarchive, list(page.links)) == (True, True, [])


@pytest.mark.parametrize(("crawled", "expected"), [(True, "denied"), (False, "ok")])
def test_noindex_applies_only_to_a_crawled_page(crawled, expected):
    assert convert(headers={"X-Robots-Tag": "noindex"}, crawled=crawled).page.status == expected
    html = build_page("Club", head='<meta name="robots" content="noindex">')
    assert convert(body=html, crawled=crawled).page.status == expected


def test_module_loads_without_scrapy():
    code = "import sys, crawler.fetch.result; sys.exit('scrapy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
