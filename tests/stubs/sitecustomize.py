"""Loaded by every Python process that a test starts, so that none of them uses the machine's resolver.

`127-0-0-5.shop.test` resolves to 127.0.0.5, a name in STUB_HOSTS to its addresses, and any other name to nothing.
"""

import json
import os
import re
import socket

_real_getaddrinfo = socket.getaddrinfo


def getaddrinfo(host, port, family=0, type=0, proto=0, flags=0):
    name = host.decode() if isinstance(host, bytes) else host
    embedded = re.search(r"(127-\d+-\d+-\d+)\..*test$", name or "")
    known_hosts = {"localhost": ["127.0.0.1"], **json.loads(os.environ.get("STUB_HOSTS", "{}"))}
    addresses = [embedded[1].replace("-", ".")] if embedded else known_hosts.get(name, [name])
    numeric_flags = flags | socket.AI_NUMERICHOST
    return [
        record
        for address in addresses
        for record in _real_getaddrinfo(address, port, family, type, proto, numeric_flags)
    ]


socket.getaddrinfo = getaddrinfo

if os.environ.get("STUB_BROKEN_EXTRACTOR"):
    import crawler.extract

    _real_extract_html = crawler.extract.extract_html

    def extract_html(html, url="", **options):
        if url.endswith("/segfault"):
            os.kill(os.getpid(), 11)
        if url.endswith("/exception"):
            raise ZeroDivisionError("raised by the stub")
        return _real_extract_html(html, url, **options)

    crawler.extract.extract_html = extract_html
