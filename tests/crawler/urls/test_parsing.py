from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.errors import InputError
from crawler.urls.domains import build_site_address
from crawler.urls.parsing import _NORMALIZED_URL, clean_url, parse_seed_url
from crawler.urls.scope import Scope, get_covering_keys

property_settings = settings(derandomize=True, max_examples=150, deadline=None, database=None)
URL_FRAGMENTS = [
    "http://",
    "HTTPS://",
    "www.",
    "Example.org",
    "例子.中国",
    "[::1]",
    ":80",
    ":8",
    "/",
    "..",
    "index.html",
    "a.php",
]
URL_FRAGMENTS += ["?", "&", "id=7", "utm_x=1", "#top", ";jsessionid=1", "%", " ", "@", "\\", "\u200e", "\0", "\ud800"]
raw_urls = st.lists(st.sampled_from(URL_FRAGMENTS), max_size=8).map("".join)


@pytest.mark.parametrize(
    ("text", "url"),
    [
        (" Example.ORG ", "http://example.org/"),
        ("HTTPS://WWW.Example.org:443/Lab#top", "https://www.example.org/Lab"),
        ("example.org:8080/?utm_source=x&id=7", "http://example.org:8080/?id=7"),
        ("\u200eexample.org.", "http://example.org/"),
        ("example.org/کتاب\u200cها", "http://example.org/%DA%A9%D8%AA%D8%A7%D8%A8%E2%80%8C%D9%87%D8%A7"),
        ("\u200cنامه\u200cای.ir\u200f\u200c", "http://xn--mgba3gch31f060k.ir/"),
        ("ｅｘａｍｐｌｅ。org", "http://example.org/"),
        ("例子.中国", "http://xn--fsqu00a.xn--fiqs8s/"),
        ("http://name:secret@example.org/?sid=12", "http://example.org/?sid=12"),
    ],
)
def test_parse_seed_url_normalizes(text, url):
    assert parse_seed_url(text) == url


@pytest.mark.parametrize(
    "text", ["", "notes", "12", "3.5", "a b.org", "me@example.org", "ftp://example.org", "javascript:1"]
)
def test_parse_seed_url_rejects_other_text(text):
    with pytest.raises(InputError):
        parse_seed_url(text)


@property_settings
@given(st.from_regex(_NORMALIZED_URL, fullmatch=True))
def test_fast_path_agrees_with_the_full_parser(url):
    assert parse_seed_url(url) == parse_seed_url(f" {url}")


@property_settings
@given(raw_urls)
def test_parsed_url_is_stable_within_its_own_scope(text):
    url = None
    with suppress(InputError):
        url = parse_seed_url(text)
    if url:
        assert parse_seed_url(url) == clean_url(url) == url
        assert Scope.from_url(url).covers(url)
        assert get_covering_keys(url)[0] == build_site_address(url).key
