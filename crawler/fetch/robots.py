"""Fetching and parsing of robots.txt according to RFC 9309. Each visit fetches it again."""

import re
from dataclasses import dataclass
from functools import cached_property

from protego import Protego

from crawler.extract.metadata.robots import ROBOT_NAME
from crawler.fetch.errors import FetchError, FetchErrorKind
from crawler.fetch.responses import decode_plain_text
from crawler.fetch.session import FetchSession
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import is_web_url

MAX_ROBOTS_BYTES = 512 * 1024
MAX_ROBOTS_REDIRECTS = 5

_USER_AGENT_LINE = re.compile(r"(user[- ]?agent[ \t]*:[ \t]*)([a-z][\w-]*)[^\r\n]*", re.IGNORECASE)


@dataclass(frozen=True)
class RobotsRules:
    text: str = ""
    external_url: str | None = None  # robots.txt redirects to this URL on another domain, which is not fetched yet

    @cached_property
    def _parser(self) -> Protego:
        return Protego.parse(_USER_AGENT_LINE.sub(_normalize_user_agent, self.text))

    @property
    def sitemap_urls(self) -> list[str]:
        return list(self._parser.sitemaps)

    @property
    def crawl_delay(self) -> float:
        return (self.text and self._parser.crawl_delay(ROBOT_NAME)) or 0.0

    def allows_url(self, url: str) -> bool:
        return not self.text or self._parser.can_fetch(url, ROBOT_NAME)


def _normalize_user_agent(line: re.Match[str]) -> str:
    """Match the whole product token. Protego would apply a group for `site`, and ignore one for `sitesort/1.0`."""
    return line[1] + (ROBOT_NAME if line[2].lower() == ROBOT_NAME else "another")


async def fetch_robots(session: FetchSession, url: str) -> RobotsRules:
    """Return the rules at `url`, following redirects within its domain. Raises FetchError if they are unreachable."""
    domain = get_url_domain(url)
    for _ in range(MAX_ROBOTS_REDIRECTS + 1):
        try:
            response = await session.fetch(url, truncate_at=MAX_ROBOTS_BYTES)
            target = response.get_redirect_target()
        except FetchError as error:
            if error.kind == FetchErrorKind.REDIRECTS:
                break
            raise
        if response.status >= 500:
            raise FetchError(f"robots.txt is unavailable (HTTP status {response.status})", FetchErrorKind.ROBOTS)
        if not (target and is_web_url(target)):
            return RobotsRules(_decode_rules(response.body) if response.status < 300 else "")
        if get_url_domain(target) != domain:
            return RobotsRules(external_url=target)
        url = target
    return RobotsRules()


def _decode_rules(body: bytes) -> str:
    """Decode the first MAX_ROBOTS_BYTES, without a final partial line: `Allow: /` may be the start of `Allow: /a`."""
    text = decode_plain_text(body[:MAX_ROBOTS_BYTES])
    return text if len(body) <= MAX_ROBOTS_BYTES else text[: max(text.rfind("\n"), text.rfind("\r"), 0)]
