"""Exceptions and error kinds for failed requests."""

import errno
import os
from datetime import datetime
from enum import StrEnum

from crawler.extract import Status


class FetchErrorKind(StrEnum):
    """Kinds of failure, as `sitesort status` counts them. An HTTP error is counted by its code, as `http-500`."""

    DNS = "dns"
    REFUSED = "refused"
    TIMEOUT = "timeout"
    CONNECTION = "connection"
    TLS = "tls"
    PRIVATE = "private-address"
    DOMAIN = "domain-list"
    ROBOTS = "robots-unavailable"
    REDIRECTS = "redirect-loop"
    ENCODING = "bad-compression"
    NEEDS_RENDER = "needs-render"
    CRASH = "crash"
    OUTAGE = "our-outage"


# No response was received, so the cause may be the local network.
NETWORK_ERRORS = frozenset(
    {FetchErrorKind.DNS, FetchErrorKind.REFUSED, FetchErrorKind.TIMEOUT, FetchErrorKind.CONNECTION, FetchErrorKind.TLS}
)
# The options of the run exclude the host.
RESTRICTION_ERRORS = frozenset({FetchErrorKind.PRIVATE, FetchErrorKind.DOMAIN})
# The cause is this run or this machine, not the site.
LOCAL_ERRORS = RESTRICTION_ERRORS | {FetchErrorKind.NEEDS_RENDER, FetchErrorKind.OUTAGE}
_RESOURCE_ERRNOS = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class FetchError(Exception):
    """A URL gave no page. `reason`, `kind` and `status` are stored with the page."""

    def __init__(self, reason: str, kind: str | None = None, status: Status = Status.ERROR) -> None:
        super().__init__(reason)
        self.reason, self.kind, self.status = reason, kind, status


class RateLimitedError(Exception):
    """The next request is not allowed until `retry_at`, which is later than a visit can wait."""

    def __init__(self, retry_at: datetime, http_status: int | None = None) -> None:
        super().__init__(f"the server allows no request until {retry_at:%Y-%m-%d %H:%M} UTC")
        self.retry_at, self.http_status = retry_at, http_status


class OutageError(Exception):
    """A failure of this machine or its proxy. It is not evidence about the site."""


def detect_resource_exhaustion(error: BaseException) -> OutageError | None:
    """Return an OutageError if `error`, an OSError or Twisted's ConnectError, means that a local resource ran out."""
    number = getattr(error, "osError", None) or getattr(error, "errno", None)
    if number not in _RESOURCE_ERRNOS:
        return None
    return OutageError(f"a local resource ran out ({os.strerror(number)}); lower --concurrency or raise `ulimit -n`")
