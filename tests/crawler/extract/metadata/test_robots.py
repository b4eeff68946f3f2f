from datetime import UTC, datetime

import pytest

from crawler.extract.metadata.robots import RobotsDirectives, parse_directives

DEADLINE = datetime(2020, 6, 25, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("NOINDEX,follow", RobotsDirectives(noindex=True)),
        ("none", RobotsDirectives(noindex=True, nofollow=True)),
        ("nosnippet; noarchive", RobotsDirectives(nosnippet=True, noarchive=True)),
        ("max-snippet:0", RobotsDirectives(nosnippet=True)),
        ("max-snippet:-1, max-image-preview: none", RobotsDirectives()),
        ("otherbot: noindex, nofollow, sitesort: noarchive", RobotsDirectives(noarchive=True)),
        ("unavailable_after: 2020-06-25T17:00:00+02:00", RobotsDirectives(unavailable_after=DEADLINE)),
        ("unavailable_after: 25 Jun 2020 15:00:00 GMT", RobotsDirectives(unavailable_after=DEADLINE)),
        (
            "unavailable_after: Thursday, 25-Jun-20 15:00:00 GMT, nofollow",
            RobotsDirectives(nofollow=True, unavailable_after=DEADLINE),
        ),
        ("unavailable_after: soon", RobotsDirectives()),
    ],
)
def test_parse_directives(value, expected):
    assert parse_directives([value]) == expected


@pytest.mark.parametrize(("date", "expected"), [("2020-01-01", False), ("2999-01-01", True)])
def test_page_is_indexable_until_unavailable_after(date, expected):
    assert parse_directives([f"unavailable_after: {date}"]).is_indexable is expected


def test_combined_directives_are_most_restrictive():
    combined = RobotsDirectives(noindex=True) | RobotsDirectives(nosnippet=True, unavailable_after=DEADLINE)
    assert combined == RobotsDirectives(noindex=True, nosnippet=True, unavailable_after=DEADLINE)
