"""The set of URLs that belong to one site."""

import re
from dataclasses import dataclass
from typing import Self

from crawler.urls.parsing import split_url

_INDEX_FILE = re.compile(r"/(?:index|default)\.(?:[sx]?html?|php\d?|aspx?|jsp|cfm)$", re.IGNORECASE)
_PAGE_FILE = re.compile(r"\.(?:[psx]?html?|php\d?|aspx?|jspx?|cfm|cgi|pl|do|action|txt|xml|pdf|docx?)$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Scope:
    """A host, a directory or a single page, with or without `www.` and in either scheme."""

    host: str
    path: str
    is_page: bool

    @classmethod
    def from_url(cls, url: str) -> Self:
        _, host, path = split_url(url)
        host = host.removeprefix("www.")
        directory = _INDEX_FILE.sub("/", path)
        if "?" in path or _PAGE_FILE.search(directory):
            return cls(host, path, is_page=True)
        return cls(host, directory.rstrip("/") + "/", is_page=False)

    @property
    def key(self) -> str:
        return self.host + self.path

    def is_on_host(self, url: str) -> bool:
        return split_url(url)[1].removeprefix("www.") == self.host

    def covers(self, url: str) -> bool:
        _, host, path = split_url(url)
        if host.removeprefix("www.") != self.host:
            return False
        if self.is_page:
            return path == self.path
        return path.startswith(self.path) or path.partition("?")[0] + "/" == self.path


def get_covering_keys(url: str) -> list[str]:
    """Return the key of every scope that could contain `url`, narrowest first."""
    scope = Scope.from_url(url)
    segments = scope.path.partition("?")[0].rstrip("/").split("/")
    directories = [scope.host + "/".join(segments[:depth]) + "/" for depth in range(len(segments), 0, -1)]
    return list(dict.fromkeys([scope.key, *directories]))
