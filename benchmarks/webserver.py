"""Loopback HTTP servers that use little CPU time, so that the crawler under test has nearly all of it."""

import asyncio
import resource
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection

NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n"
NOT_MODIFIED = b'HTTP/1.1 304 Not Modified\r\nETag: "1"\r\n\r\n'
OK_HEADERS = b'HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\nETag: "1"\r\nContent-Length: %d\r\n\r\n'


@dataclass(frozen=True)
class MockWeb:
    pages: Sequence[bytes]
    site_count: int
    pages_per_site: int = 20
    latency: float = 0.0
    hanging_every: int = 0  # each nth site accepts requests and never responds


class MockSite:
    """Real pages link to paths of every kind, so any path gets the site's next unused page, and keeps it."""

    def __init__(self, web: MockWeb, number: int) -> None:
        self.web, self.first_page_index = web, number * web.pages_per_site
        self.host = f"127.1.{number // 250}.{number % 250 + 1}"
        self.hangs = bool(web.hanging_every) and number % web.hanging_every == 0
        self.url = ""
        self.page_indices = {b"/": 0}

    def build_response(self, request: bytes) -> bytes:
        path = request.split(b" ", 2)[1]
        if path in (b"/robots.txt", b"/sitemap.xml"):
            return NOT_FOUND
        if b"\nif-none-match:" in request.lower():
            return NOT_MODIFIED
        index = self.page_indices.setdefault(path, len(self.page_indices))
        body = self.web.pages[(self.first_page_index + index) % len(self.web.pages)]
        if index == 0:
            body += "".join(f'<a href="/{n}.html">{n}</a>' for n in range(1, self.web.pages_per_site)).encode()
        return OK_HEADERS % len(body) + body


class SiteProtocol(asyncio.Protocol):
    def __init__(self, site: MockSite) -> None:
        self.site, self.received = site, b""

    def connection_made(self, transport) -> None:
        self.transport = transport

    def data_received(self, data: bytes) -> None:
        self.received += data
        if self.received.endswith(b"\r\n\r\n") and not self.site.hangs:
            response, self.received = self.site.build_response(self.received), b""
            asyncio.get_running_loop().call_later(self.site.web.latency, self.transport.write, response)


@contextmanager
def serve_sites(web: MockWeb) -> Iterator[list[str]]:
    """Serve from another process, and yield the sites' URLs."""
    receiver, sender = get_context("fork").Pipe()
    process = get_context("fork").Process(target=lambda: asyncio.run(_serve(web, sender)), daemon=True)
    process.start()
    try:
        yield receiver.recv()
    finally:
        process.kill()


async def _serve(web: MockWeb, pipe: Connection) -> None:
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard_limit, hard_limit))
    sites = [MockSite(web, number) for number in range(web.site_count)]
    for site in sites:
        server = await asyncio.get_running_loop().create_server(partial(SiteProtocol, site), site.host, 0)
        site.url = f"http://{site.host}:{server.sockets[0].getsockname()[1]}/"
    pipe.send([site.url for site in sites])
    await asyncio.Event().wait()


def build_small_pages(count: int = 97) -> list[bytes]:
    """Return pages for benchmarks that should be bound by the network, not the CPU."""
    text = "The football club won the league match, and its striker scored in the cup final."
    return [f"<title>Report {n}</title><h1>Report {n}</h1><p>Match {n}: {text}</p>".encode() for n in range(count)]
