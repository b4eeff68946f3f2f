from ipaddress import ip_address

import pytest

from crawler.urls.ip_addresses import is_public


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.0.0.1",
        "169.254.0.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "fd00::1",
        "fec0::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
        "::127.0.0.1",
    ],
)
def test_is_public_rejects_a_private_address(address):
    assert not is_public(ip_address(address))


def test_is_public_accepts_a_public_address():
    assert all(is_public(ip_address(address)) for address in ("93.184.0.1", "2606:2800::1", "64:ff9b::5db8:1"))
