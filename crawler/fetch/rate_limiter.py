"""The delays between requests.

`--delay` applies to a registered domain. Crawl-delay and Retry-After apply only to the host that sent them, so one
tenant of a blog platform cannot stop the others.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import lru_cache

from crawler.config.durations import DAY
from crawler.fetch.errors import RateLimitedError
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import split_url

MAX_WAIT = 60.0  # seconds; a longer wait ends the visit, and a later run resumes it
MAX_RETRY_AFTER = 30 * DAY

NextFetchTimes = Mapping[str, datetime]  # by key: a registered domain, or a host and port with a trailing slash


class RateLimiter:
    """Requests are sequential, and each delay counts from the end of the previous response.

    `load_next_fetch_time` returns the time that an earlier visit stored for a key, if any.
    """

    def __init__(self, delay: float, load_next_fetch_time: Callable[[str], Awaitable[datetime | None]]) -> None:
        self._delay, self._load_next_fetch_time = delay, load_next_fetch_time
        self.max_wait = max(MAX_WAIT, 2 * delay)
        self._not_before: dict[str, float] = {}
        self._loaded_keys: set[str] = set()
        self._crawl_delays: dict[str, float] = {}

    async def wait_for_slot(self, url: str) -> None:
        """Sleep until `url` may be requested. Raises RateLimitedError if that is more than the maximum wait away."""
        for key in _get_keys(url):
            if key not in self._loaded_keys:
                self._loaded_keys.add(key)
                if stored_time := await self._load_next_fetch_time(key):
                    self._postpone_key(key, stored_time.timestamp() - time.time())
        if self.exceeds_max_wait(url):
            raise RateLimitedError(self.get_next_fetch_time(url))
        if (seconds := self._get_earliest_request_time(url) - time.time()) > 0:
            await asyncio.sleep(seconds)

    def exceeds_max_wait(self, url: str) -> bool:
        return self._get_earliest_request_time(url) - time.time() > self.max_wait

    def get_next_fetch_time(self, url: str) -> datetime:
        return datetime.fromtimestamp(self._get_earliest_request_time(url), UTC)

    def get_pending_times(self) -> NextFetchTimes:
        """Return the times that later visits must observe."""
        now = time.time()
        return {key: datetime.fromtimestamp(at, UTC) for key, at in self._not_before.items() if at > now}

    def defer_next_request(self, url: str, retry_after: float = 0.0) -> None:
        domain_key, host_key = _get_keys(url)
        self._postpone_key(domain_key, self._delay)
        self._postpone_key(host_key, max(retry_after, self._crawl_delays.get(host_key, 0.0)))

    def set_crawl_delay(self, url: str, seconds: float) -> None:
        self._crawl_delays[_get_keys(url)[1]] = min(seconds, DAY)
        # Each visit starts with robots.txt, so with a long delay after it no visit would ever fetch a page.
        if 0 < seconds <= self.max_wait:
            self.defer_next_request(url)

    def _get_earliest_request_time(self, url: str) -> float:
        return max(self._not_before.get(key, 0.0) for key in _get_keys(url))

    def _postpone_key(self, key: str, seconds: float) -> None:
        if seconds > 0:
            self._not_before[key] = max(self._not_before.get(key, 0.0), time.time() + seconds)


@lru_cache(maxsize=1024)
def _get_keys(url: str) -> tuple[str, str]:
    return get_url_domain(url), split_url(url)[1].removeprefix("www.") + "/"


def parse_retry_after(header: str) -> float | None:
    """Return the seconds that a Retry-After header specifies as a number or a date, or None if it is invalid."""
    try:
        if header.replace(".", "", 1).isdigit():
            return min(float(header), MAX_RETRY_AFTER)
        retry_at = parsedate_to_datetime(header)
        return min(retry_at.replace(tzinfo=retry_at.tzinfo or UTC).timestamp() - time.time(), MAX_RETRY_AFTER)
    except (ValueError, OverflowError):
        return None
