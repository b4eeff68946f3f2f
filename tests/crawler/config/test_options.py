import pytest

from crawler.config.options import parse_crawl_options, parse_threshold
from crawler.errors import InputError


def test_text_values_are_converted():
    options = parse_crawl_options(delay="0.5", interval="2w", allow_private="yes", allow_range="10.0.0.0/8, ::1")
    assert (options.delay, options.interval, options.allow_private) == (0.5, 14 * 86400, True)
    assert options.allow_range == ("10.0.0.0/8", "::1")


def test_domain_list_accepts_a_hosts_file(tmp_path):
    path = tmp_path / "block list.txt"
    path.write_text("\ufeff# comment\r\n0.0.0.0 ads.test\r\n*.Tracker.test\r\n", "utf-8")
    options = parse_crawl_options(block_list=path)
    hostnames = ["ads.test", "a.tracker.test", "roads.test"]
    assert [bool(options.get_exclusion_reason(hostname)) for hostname in hostnames] == [True, True, False]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a.test,Adverts", ("a.test",)),
        ('"a.test";"sells on b.test"', ("a.test",)),
        ("a.test, b.test", ("a.test", "b.test")),
        ("0.0.0.0 a.test b.test", ("a.test", "b.test")),
        ("1,a.test", ("a.test",)),
        ("edu  universities", ("edu",)),
        ("10.1.2.3 staging", ("10.1.2.3",)),
    ],
)
def test_domain_list_line_with_several_words(tmp_path, line, expected):
    (tmp_path / "list.csv").write_text(line)
    assert parse_crawl_options(block_list=tmp_path / "list.csv").block_domain == expected


@pytest.mark.parametrize(
    ("entry", "hostname", "is_blocked"),
    [
        ("www.a.test", "a.test", True),
        ("www.test", "www.test", True),
        ("www.test", "a.test", False),
        ("www.gov.uk", "www.gov.uk", True),
        ("www.gov.uk", "example.gov.uk", False),
    ],
)
def test_www_prefix_is_ignored_unless_a_public_suffix_follows(entry, hostname, is_blocked):
    assert bool(parse_crawl_options(block_domain=entry).get_exclusion_reason(hostname)) == is_blocked


@pytest.mark.parametrize(("raw_value", "expected"), [("0.4", 0.4), (0, 0), (" Default", "default"), (None, None)])
def test_parse_threshold(raw_value, expected):
    assert parse_threshold(raw_value) == expected


@pytest.mark.parametrize("raw_value", ["high", "nan", 1.5, -0.1, "40%"])
def test_parse_threshold_rejects_an_invalid_value(raw_value):
    with pytest.raises(InputError, match="--threshold"):
        parse_threshold(raw_value)
