import pytest

from crawler.urls.domains import _load_suffix_list, build_site_address, get_registered_domain, has_public_suffix


@pytest.mark.parametrize(
    ("hostname", "expected"),
    [("a.b.example.co.uk", "example.co.uk"), ("someone.blogspot.com", "blogspot.com"), ("127.0.0.1", "127.0.0.1")],
)
def test_get_registered_domain(hostname, expected):
    assert get_registered_domain(hostname) == expected


def test_fast_path_agrees_with_every_suffix_rule():
    suffix_list = _load_suffix_list()
    hostnames = [f"www.a.{rule.lstrip('!').replace('*', 'b').encode('idna').decode()}" for rule in suffix_list.tlds]
    expected = [suffix_list.extract_str(hostname).top_domain_under_public_suffix for hostname in hostnames]
    assert list(map(get_registered_domain, hostnames)) == expected


def test_shard_ignores_the_port():
    assert build_site_address("http://127.0.0.1:1/").shard == build_site_address("https://127.0.0.1:2/x").shard


@pytest.mark.parametrize(("hostname", "expected"), [("例子.中国", True), ("股市.上涨", False), ("com", False)])
def test_has_public_suffix(hostname, expected):
    assert has_public_suffix(hostname) == expected
