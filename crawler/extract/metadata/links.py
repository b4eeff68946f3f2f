"""Link extraction and resolution by the WHATWG URL rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Self
from urllib.parse import quote

import orjson
from ada_url import join_url
from selectolax.lexbor import LexborHTMLParser

from crawler.extract.parsing.limits import MAX_LINKS
from crawler.urls.parsing import MAX_URL_LENGTH

NON_ASCII = re.compile(r"[^\x00-\x7f]+")


@dataclass(frozen=True)
class Links:
    """Unresolved href values. Iteration resolves them lazily, because a visit follows the links of only a few pages."""

    base: str = ""
    encoding: str = "utf-8"
    references: Sequence[str] = ()

    def __iter__(self) -> Iterator[str]:
        urls = (_resolve_url(self.base, reference, self.encoding) for reference in self.references)
        return iter(dict.fromkeys(filter(None, urls)))

    def select_absolute(self) -> Self:
        return replace(self, references=[reference for reference in self.references if "//" in reference[:16]])

    def to_bytes(self) -> bytes:
        return orjson.dumps([self.base, self.encoding, self.references])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(*orjson.loads(data))


class LinkResolver:
    """Resolves one page's relative references against its base URL."""

    def __init__(self, tree: LexborHTMLParser, url: str, encoding: str) -> None:
        self._tree = tree
        self._url = url
        self._encoding = "utf-8" if encoding.startswith("utf") else encoding

    def resolve(self, reference: str) -> str | None:
        return _resolve_url(self._base, reference, self._encoding)

    def is_page_url(self, target_url: str) -> bool:
        return target_url == _resolve_url(self._url, "", self._encoding)

    def build_links(self, references: Iterable[str | None]) -> Links:
        return Links(self._base, self._encoding, list(islice(dict.fromkeys(filter(None, references)), MAX_LINKS)))

    @cached_property
    def _base(self) -> str:
        declared = (href for node in self._tree.tags("base") if (href := node.attrs.get("href")) is not None)
        href = next(declared, None)
        return (href and _resolve_url(self._url, href, self._encoding)) or self._url


def extract_links(trees: Iterable[LexborHTMLParser], resolver: LinkResolver) -> Links:
    anchors = (node for tree in trees for node in tree.css(':is(a, area)[href]:not([rel*="nofollow" i])'))
    # The selector also matches SVG's `xlink:href`, so `href` can be missing.
    return resolver.build_links([anchor.attrs.get("href") for anchor in anchors])


def _resolve_url(base: str, reference: str, encoding: str) -> str | None:
    """Return the absolute HTTP(S) URL without its fragment, or None if `reference` does not resolve to one."""
    reference = reference.partition("#")[0]
    if not reference.isascii():
        reference = _encode_query(reference, encoding)
    try:
        url = join_url(base or reference, reference)
    except ValueError:
        return None
    return url if url.startswith(("http://", "https://")) and len(url) <= MAX_URL_LENGTH else None


def _encode_query(reference: str, encoding: str) -> str:
    """A path is always sent as UTF-8, but a query in the page's own encoding."""
    path, mark, query = reference.partition("?")
    return path + mark + NON_ASCII.sub(lambda run: quote(run[0], encoding=encoding, errors="xmlcharrefreplace"), query)
