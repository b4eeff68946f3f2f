"""What the browser sees of a request that may have passed through a reverse proxy."""

import re
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from starlette.requests import Request

from sitesort.web.security import parse_host_header
from sitesort.web.settings import Settings, is_loopback

_FORWARDED_HTTPS = re.compile(r'proto="?https', re.IGNORECASE)


def is_https(request: Request, settings: Settings) -> bool:
    """Return whether the browser's connection uses TLS.

    These headers are trusted from any address: a false claim of HTTPS only restricts the sender's own cookie.
    """
    headers = request.headers
    has_https_base_url = settings.origin.startswith("https://")
    # Browsers send Fetch Metadata only to HTTPS and loopback URLs, so it identifies a proxy that adds no header.
    has_fetch_metadata = "sec-fetch-site" in headers
    if is_loopback(parse_host_header(headers["host"])):  # a local client, or a proxy that replaced Host
        is_implied = has_https_base_url and has_fetch_metadata
    else:
        is_implied = has_https_base_url or has_fetch_metadata
    return (
        is_implied
        or request.url.scheme == "https"
        or headers.get("x-forwarded-proto", "").lower().startswith("https")
        or bool(_FORWARDED_HTTPS.search(headers.get("forwarded", "")))
        or headers.get("origin", "").startswith("https://")
    )


def get_public_origin(request: Request, settings: Settings) -> str:
    """Return the scheme and host for absolute URLs: those of --base-url, or else the published name."""
    if settings.origin:
        return settings.origin
    host = request.headers["host"]
    if settings.allowed_hosts and parse_host_header(host) not in settings.allowed_hosts:
        host = settings.allowed_hosts[0]  # a proxy may replace Host with the server's own address
    return f"{'https' if is_https(request, settings) else 'http'}://{host}"


def is_same_origin(request: Request, settings: Settings) -> bool:
    """Return False if a browser sent the request from another site. A proxy may rewrite Host, but never Origin."""
    origin = request.headers.get("origin")
    authority = origin.partition("://")[2] if origin else request.headers["host"]
    return authority == request.headers["host"] or parse_host_header(authority) in settings.allowed_hosts


def get_client_keys(request: Request) -> tuple[str, str]:
    """Return rate-limit keys for the client and for the peer that connected, which differ behind a proxy.

    X-Forwarded-For counts only from a non-public peer, and only its last entry, which that peer appended.
    """
    peer = _parse_address(request.client.host if request.client else "")
    forwarded = _parse_address(",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2])
    client = forwarded if forwarded and not (peer and peer.is_global) else peer
    return _build_key(client), _build_key(peer)


def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _build_key(address: IPv4Address | IPv6Address | None) -> str:
    """One IPv6 customer usually controls a whole /64 network."""
    if address and address.version == 6 and address.is_global:
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)
