"""Indexing directives, from robots meta tags and X-Robots-Tag headers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

ROBOT_NAME = "sitesort"
# Any other `name:` prefix names the robot that the following directives apply to.
DIRECTIVE = re.compile(
    r"unavailable[_-]after\s*:\s*(?P<date>(?:[a-z]{3,9},)?[^,]{0,80})"
    r"|(?P<limit>max-[\w-]+)\s*:\s*(?P<value>[\w-]*)"
    r"|(?P<word>[\w-]+)(?P<is_robot>\s*:)?"
)


@dataclass(frozen=True)
class RobotsDirectives:
    noindex: bool = False
    nofollow: bool = False
    nosnippet: bool = False
    noarchive: bool = False
    unavailable_after: datetime | None = None

    def __or__(self, other: Self) -> "RobotsDirectives":
        """Combine two sources. The more restrictive value wins."""
        return RobotsDirectives(
            self.noindex or other.noindex,
            self.nofollow or other.nofollow,
            self.nosnippet or other.nosnippet,
            self.noarchive or other.noarchive,
            min(filter(None, (self.unavailable_after, other.unavailable_after)), default=None),
        )

    @property
    def is_indexable(self) -> bool:
        return not self.noindex and (self.unavailable_after is None or datetime.now(UTC) < self.unavailable_after)


def parse_directives(values: Iterable[str]) -> RobotsDirectives:
    """Parse meta tag contents or header lines, ignoring directives that are addressed to another robot."""
    words, dates = set(), []
    for value in values:
        robot = ROBOT_NAME
        for match in DIRECTIVE.finditer(value.lower()):
            if match["is_robot"]:
                robot = match["word"]
            elif robot != ROBOT_NAME:
                continue
            elif match["date"]:
                dates.append(_parse_date(match["date"]))
            elif (match["limit"], match["value"]) == ("max-snippet", "0"):
                words.add("nosnippet")
            else:
                words.add(match["word"])
    return RobotsDirectives(
        noindex="noindex" in words or "none" in words,
        nofollow="nofollow" in words or "none" in words,
        nosnippet="nosnippet" in words,
        noarchive="noarchive" in words or "nocache" in words,
        unavailable_after=min(filter(None, dates), default=None),
    )


def _parse_date(text: str) -> datetime | None:
    """Parse an ISO 8601, RFC 822 or RFC 850 date. The zone is ignored unless it is numeric or UTC."""
    from dateutil import parser

    try:
        date = parser.parse(text.upper(), tzinfos=lambda _, offset: offset or 0)
        return (date if date.tzinfo else date.replace(tzinfo=UTC)).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
