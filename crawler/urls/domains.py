"""Registered domains, which are the unit of rate limiting, and the shards that they hash into."""

import zlib
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from crawler.urls.parsing import get_hostname
from crawler.urls.scope import Scope
from storage.schema.records import SiteAddress

if TYPE_CHECKING:
    from tldextract import TLDExtract

# Each site row stores its shard, so changing this needs a migration.
SHARD_COUNT = 4096


@cache
def _load_suffix_list() -> "TLDExtract":
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None)  # uses the bundled ICANN list and never downloads one


@cache
def _load_suffix_endings() -> frozenset[str]:
    """Return the last two labels of each suffix rule that has several."""
    return frozenset(".".join(rule.lstrip("!").split(".")[-2:]) for rule in _load_suffix_list().tlds if "." in rule)


@lru_cache(maxsize=4096)
def get_registered_domain(hostname: str) -> str:
    """Return `example.co.uk` for `www.shop.example.co.uk`. An IP address is returned unchanged."""
    name = hostname.rstrip(".")
    if is_ip_address(name):
        return name
    labels = name.split(".")[-2:]
    ending, suffix_endings = ".".join(labels), _load_suffix_endings()
    if ending in suffix_endings or f"*.{labels[-1]}" in suffix_endings or "xn--" in ending:
        return _load_suffix_list().extract_str(name).top_domain_under_public_suffix or ending
    return ending  # the suffix has one label, so the slower lookup is unnecessary


def has_public_suffix(hostname: str) -> bool:
    """Return whether `hostname` is a name under a suffix of the ICANN list."""
    return bool(_load_suffix_list().extract_str(hostname).top_domain_under_public_suffix)


def get_url_domain(url: str) -> str:
    return get_registered_domain(get_hostname(url))


def build_site_address(url: str) -> SiteAddress:
    domain = get_url_domain(url)
    return SiteAddress(url, Scope.from_url(url).key, domain, zlib.crc32(domain.encode()) % SHARD_COUNT)


def is_ip_address(hostname: str) -> bool:
    return ":" in hostname or hostname.replace(".", "").isdigit()
