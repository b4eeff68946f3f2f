"""Distinguishes public IP addresses from private and reserved ones."""

from ipaddress import IPv4Address, IPv6Address, ip_network

IpAddress = IPv4Address | IPv6Address

_NAT64 = ip_network("64:ff9b::/96")


def is_public(address: IpAddress) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(int(address) & 0xFFFFFFFF) if address in _NAT64 else None
        if embedded_ipv4 := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(embedded_ipv4)
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)
