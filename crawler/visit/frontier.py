"""Orders a site's links so that the page budget goes to shallow and varied URLs first."""

import re
from collections import Counter
from collections.abc import Iterable
from urllib.parse import unquote

from crawler.extract.listing.description import is_about_page
from crawler.urls.parsing import split_url

MAX_URL_COUNT = 20_000
MAX_ABOUT_PATH_LENGTH = 40

_FILE_EXTENSION = re.compile(
    r"\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|css|js|json|xml|rss|atom|txt|csv|pdf|ps|epub|docx?|xlsx?|pptx?"
    r"|zip|rar|7z|t?gz|bz2|xz|tar|exe|msi|dmg|apk|deb|rpm|iso|mp[34]|m4[av]|wav|ogg|avi|mov|wmv|flv|webm|swf|woff2?)$"
)
# Every site has these, and they do not indicate its topic.
_LOW_PRIORITY_PATH = re.compile(
    r"(?<![a-z])(?:log[-_]?(?:in|out|on)|sign[-_]?(?:in|up|out)|register|password|account|cart|basket|checkout"
    r"|privacy|terms|cookies?|disclaimer|copyright|licen[sc]e|imprint|impressum|datenschutz|contact|search|genindex"
    r"|feed|wp-admin|cdn-cgi)(?![a-z])"
)
_NUMBER = re.compile(r"\d+")
_QUERY_VALUE = re.compile(r"=[^&]*")


class Frontier:
    """Returns URLs in rounds. The order depends only on the input, so a resumed visit repeats it."""

    def __init__(self) -> None:
        self._seen_urls: set[str] = set()
        self._urls_by_pattern: dict[str, list[str]] = {}
        self._low_priority_urls: list[str] = []
        self._about_url: str | None = None  # None until one is found, and empty once it has been returned

    @property
    def pattern_count(self) -> int:
        """The size of the next round, not counting low-priority URLs."""
        return len(self._urls_by_pattern)

    def add_urls(self, urls: Iterable[str]) -> None:
        paths: dict[str, str] = {}
        for url in urls:
            if url in self._seen_urls or len(self._seen_urls) >= MAX_URL_COUNT:
                continue
            self._seen_urls.add(url)
            path = split_url(url)[2].lower()
            if _FILE_EXTENSION.search(path.partition("?")[0]):
                continue
            if _LOW_PRIORITY_PATH.search(path):
                self._low_priority_urls.append(url)
            else:
                self._urls_by_pattern.setdefault(_get_url_pattern(path), []).append(url)
                paths[url] = path
        if self._about_url is None:
            self._about_url = _find_about_url(paths)

    def pop_round(self) -> list[str]:
        """Return one URL of each pattern, so that a calendar's days count once, alternating between directories.

        The about page comes first, because the site's description may be taken from it.
        """
        if not self._urls_by_pattern:
            urls, self._low_priority_urls = self._low_priority_urls, []
            return urls
        counts: Counter[str] = Counter()
        ranked = []
        for pattern in sorted(self._urls_by_pattern, key=lambda pattern: pattern.rstrip("/").count("/")):
            directory = pattern.partition("?")[0].rstrip("/").rpartition("/")[0]
            ranked.append((counts[directory], self._pop_url(pattern)))
            counts[directory] += 1
        urls = [url for _, url in sorted(ranked, key=lambda pair: pair[0])]
        if self._about_url:
            urls, self._about_url = list(dict.fromkeys([self._about_url, *urls])), ""
        return urls

    def _pop_url(self, pattern: str) -> str:
        url = self._urls_by_pattern[pattern].pop(0)
        if not self._urls_by_pattern[pattern]:
            del self._urls_by_pattern[pattern]
        return url


def _find_about_url(paths_by_url: dict[str, str]) -> str | None:
    """Prefer the shortest path: `/about/` to `/about/board/`."""
    decoded_paths = {url: unquote(path) for url, path in paths_by_url.items()}
    urls = [
        url for url, path in decoded_paths.items() if len(path) <= MAX_ABOUT_PATH_LENGTH and is_about_page(path, "")
    ]
    return min(urls, key=lambda url: len(decoded_paths[url]), default=None)


def _get_url_pattern(path: str) -> str:
    """Return `path` without numbers, query values and deep segments, which are often ids."""
    directory, separator, query = path.partition("?")
    segments = directory.rstrip("/").split("/")[1:]
    pattern_segments = segments if len(segments) <= 2 else [segments[0], *[""] * (len(segments) - 2), "*"]
    return _NUMBER.sub("0", "/" + "/".join(pattern_segments)) + separator + _QUERY_VALUE.sub("", query)
