import pytest

from crawler.extract import Links, extract_html
from crawler.extract.parsing.limits import MAX_LINKS
from tests.crawler.extract.samples import URL, html


def extract_urls(markup, url=URL):
    return list(extract_html(markup, url, crawled=True).links)


@pytest.mark.parametrize(
    ("reference", "expected_url"),
    [
        ("../a/./b.html#part", "http://example.org/a/b.html"),
        ("//EXAMPLE.org:80", "http://example.org/"),
        (" \n/a\tb c ", "http://example.org/ab%20c"),
        ("\\a\\b", "http://example.org/a/b"),
        ("?a=1&amp;copy=2", f"{URL}?a=1&copy=2"),
        ("https://例子.test/港?q=港", "https://xn--fsqu00a.test/%E6%B8%AF?q=%E6%B8%AF"),
    ],
)
def test_reference_resolves_by_whatwg_rules(reference, expected_url):
    assert extract_urls(f'<a href="{reference}">x</a>') == [expected_url]


@pytest.mark.parametrize(
    "reference",
    ["http://[bad", "http://a b/", "http://a:99999/", "javascript:go()", "mailto:a@example.org", "ftp://a/", "data:,"],
)
def test_invalid_link_is_skipped(reference):
    assert extract_urls(f'<a href="{reference}">x</a><a href>y</a><a href="/ok">z</a>') == ["http://example.org/ok"]


@pytest.mark.parametrize(
    ("head", "expected_url"),
    [
        ('<base target="_top"><base href="/docs/"><base href="/later/">', "http://example.org/docs/a"),
        ('<!-- <base href="http://old.test/"> -->', "http://example.org/news/a"),
        ('<base href="http://[bad">', "http://example.org/news/a"),
    ],
)
def test_first_valid_base_element_applies(head, expected_url):
    assert extract_urls(html('<a href="a">x</a>', head=head)) == [expected_url]


def test_query_uses_page_encoding():
    markup = '<meta charset="gbk"><a href="/北京?q=北京&r=&#x1F600;">x</a>'.encode("gbk")
    assert extract_urls(markup) == ["http://example.org/%E5%8C%97%E4%BA%AC?q=%B1%B1%BE%A9&r=%26%23128512%3B"]


def test_utf16_page_encodes_query_as_utf8():
    assert extract_urls('<a href="/?q=é">x</a>'.encode("utf-16")) == ["http://example.org/?q=%C3%A9"]


def test_menu_links_are_deduplicated_in_order():
    markup = '<nav><a href="/b">b</a></nav><map><area href="/a"></map><a href="/b#x">b</a>'
    assert extract_urls(markup) == ["http://example.org/b", "http://example.org/a"]


def test_script_shell_returns_noscript_links():
    assert extract_urls('<noscript><a href="/tides">Tides</a></noscript>') == ["http://example.org/tides"]


def test_svg_link_without_href_is_skipped():
    svg = '<svg><a xlink:href="/map"><text>Map</text></a></svg>'
    assert extract_urls(f'{svg}<a href="/about">About</a>') == ["http://example.org/about"]


def test_nofollow_is_obeyed():
    assert extract_urls('<a rel="ugc NoFollow" href="/a">x</a>') == []
    assert extract_urls('<meta name="robots" content="index, nofollow"><a href="/a">x</a>') == []


def test_links_are_capped():
    assert len(extract_urls("".join(f'<a href="/{number}">x</a>' for number in range(MAX_LINKS + 5)))) == MAX_LINKS


def test_page_without_url_keeps_absolute_links():
    assert extract_urls('<a href="/a">x</a><a href="http://example.org/b">y</a>', url="") == ["http://example.org/b"]


def test_links_survive_serialization():
    links = extract_html(
        '<meta charset=gbk><a href="?北京">x</a><a href="//b.test">y</a>'.encode("gbk"), URL, crawled=True
    ).links
    assert list(Links.from_bytes(links.to_bytes())) == [f"{URL}?%B1%B1%BE%A9", "http://b.test/"]
    assert list(links.select_absolute()) == ["http://b.test/"]
