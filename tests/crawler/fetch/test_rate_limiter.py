import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from crawler.fetch.errors import RateLimitedError
from crawler.fetch.rate_limiter import MAX_RETRY_AFTER, RateLimiter, parse_retry_after


def create_limiter(delay=0.0, stored_times=None):
    async def load_next_fetch_time(key):
        return (stored_times or {}).get(key)

    return RateLimiter(delay, load_next_fetch_time)


@pytest.mark.parametrize(
    ("url", "is_limited"),
    [("https://www.a.blogs.test/x", True), ("http://b.blogs.test/", False), ("http://blogs.test/", False)],
)
def test_retry_after_applies_to_its_host_only(url, is_limited):
    limiter = create_limiter()
    limiter.defer_next_request("http://a.blogs.test/", 3600)
    assert limiter.exceeds_max_wait(url) == is_limited


def test_delay_applies_to_the_whole_domain():
    limiter = create_limiter(delay=30)
    limiter.defer_next_request("http://a.blogs.test/")
    assert limiter.get_next_fetch_time("http://b.blogs.test:81/") > datetime.now(UTC) + timedelta(seconds=20)


def test_pending_times_carry_over_to_the_next_visit():
    first = create_limiter()
    first.defer_next_request("http://blogs.test/", 3600)
    second = create_limiter(stored_times=first.get_pending_times())
    asyncio.run(second.wait_for_slot("http://a.blogs.test/"))
    with pytest.raises(RateLimitedError):
        asyncio.run(second.wait_for_slot("http://blogs.test/"))


@pytest.mark.parametrize(
    ("header", "expected"), [("120", 120), ("1.5", 1.5), ("9" * 400, MAX_RETRY_AFTER), ("soon", None), ("", None)]
)
def test_parse_retry_after(header, expected):
    assert parse_retry_after(header) == expected
