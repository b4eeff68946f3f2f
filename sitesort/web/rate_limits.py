"""Limits on sign-in attempts and submissions, counted in the server's memory."""

import math
import time
from threading import Lock

from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.requests import Request

from sitesort.web.errors import HttpError
from sitesort.web.proxy import get_client_keys

PASSWORD_FAILURES_PER_ACCOUNT = RateLimitItemPerMinute(5, 15, "account")
PASSWORD_FAILURES_PER_CLIENT = RateLimitItemPerMinute(20, 15, "password")
TOKEN_FAILURES_PER_CLIENT = RateLimitItemPerMinute(10, 15, "token")
SUBMISSIONS_PER_CLIENT = RateLimitItemPerHour(10, 1, "submission")
# All clients of one proxy share this multiple of a client's limit, which bounds what a forged X-Forwarded-For gains.
PEER_LIMIT_FACTOR = 20

Bucket = tuple[RateLimitItem, str]


def get_client_buckets(limit: RateLimitItem, request: Request) -> list[Bucket]:
    client_key, peer_key = get_client_keys(request)
    peer_limit = type(limit)(limit.amount * PEER_LIMIT_FACTOR, limit.multiples, limit.namespace)
    return [(limit, client_key), (peer_limit, peer_key)]


class RequestLimiter:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._lock = Lock()

    def check(self, buckets: list[Bucket]) -> None:
        """Raise HttpError 429, with the time to wait, if a bucket is full."""
        for limit, key in buckets:
            if not self._limiter.test(limit, key):
                seconds = max(1, math.ceil(self._limiter.get_window_stats(limit, key).reset_time - time.time()))
                error = HttpError(429, "rate_limited", count=math.ceil(seconds / 60))
                error.headers["Retry-After"] = str(seconds)
                raise error

    def record(self, buckets: list[Bucket]) -> None:
        for limit, key in buckets:
            self._limiter.hit(limit, key)

    def consume(self, buckets: list[Bucket]) -> None:
        """Check and record in one step, so that concurrent requests cannot exceed a limit."""
        with self._lock:
            self.check(buckets)
            self.record(buckets)

    def reset(self, bucket: Bucket) -> None:
        self._limiter.clear(*bucket)
