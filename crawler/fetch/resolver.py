"""DNS resolution that excludes private addresses, whether a link, a redirect or a DNS record leads to them."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address
from typing import Any

from cachetools import LRUCache, TTLCache
from twisted.internet.address import IPv4Address, IPv6Address

from crawler.config.options import CrawlOptions
from crawler.extract import Status
from crawler.fetch.errors import FetchError, FetchErrorKind, detect_resource_exhaustion
from crawler.urls.domains import is_ip_address
from crawler.urls.ip_addresses import IpAddress, is_public

DNS_CACHE_TTL = 300  # seconds
DNS_CACHE_SIZE = 10_000
MAX_CONCURRENT_LOOKUPS = 100


class FilteringResolver:
    """The reactor's name resolver. It returns only addresses that `validate_host` accepted.

    It makes no lookup of its own when a connection opens, so DNS rebinding cannot bypass the validation.
    """

    def __init__(self) -> None:
        self._dns_cache: TTLCache[str, list[IpAddress]] = TTLCache(DNS_CACHE_SIZE, DNS_CACHE_TTL)
        self._allowed_addresses: LRUCache[str, list[IpAddress]] = LRUCache(DNS_CACHE_SIZE)
        self._executor = ThreadPoolExecutor(MAX_CONCURRENT_LOOKUPS)

    async def validate_host(self, hostname: str, options: CrawlOptions) -> None:
        """Allow connections to the addresses of `hostname` that `options` permit. Raises FetchError if none is."""
        if reason := options.get_exclusion_reason(hostname):
            raise FetchError(reason, FetchErrorKind.DOMAIN, Status.DENIED)
        addresses = await self._resolve_cached(hostname, options.timeout)
        allowed = self._allowed_addresses[hostname] = list(filter(options.allows_address, addresses))
        if not allowed:
            reason = f"{addresses[0]} is a private address; --allow-private lets the crawl visit it"
            raise FetchError(reason, FetchErrorKind.PRIVATE, Status.DENIED)

    async def is_public_host(self, hostname: str, timeout: float) -> bool:
        """Raises FetchError if `hostname` does not resolve."""
        return all(map(is_public, await self._resolve_cached(hostname, timeout)))

    async def allow_proxy_host(self, hostname: str, timeout: float) -> None:
        self._allowed_addresses[hostname] = await self._resolve_cached(hostname, timeout)

    def resolveHostName(self, receiver: Any, host: str, portNumber: int = 0, *_: Any, **__: Any) -> None:  # noqa: N802, N803
        receiver.resolutionBegan(None)
        for address in self._allowed_addresses.get(host.strip("[]"), ()):
            address_type = IPv4Address if address.version == 4 else IPv6Address
            receiver.addressResolved(address_type("TCP", str(address), portNumber))
        receiver.resolutionComplete()

    async def _resolve_cached(self, hostname: str, timeout: float) -> list[IpAddress]:
        if not (addresses := self._dns_cache.get(hostname)):
            addresses = self._dns_cache[hostname] = await self._resolve(hostname, timeout)
        return addresses

    async def _resolve(self, hostname: str, timeout: float) -> list[IpAddress]:
        if is_ip_address(hostname):
            return [ip_address(hostname)]
        lookup = self._executor.submit(socket.getaddrinfo, hostname, None, type=socket.SOCK_STREAM)
        try:
            records = await asyncio.wait_for(asyncio.wrap_future(lookup), timeout)
        except (OSError, UnicodeError) as error:
            dns_error = FetchError(f"the name {hostname} does not resolve", FetchErrorKind.DNS)
            raise detect_resource_exhaustion(error) or dns_error from None
        return list(dict.fromkeys(ip_address(record[4][0]) for record in records))
