"""Mock HTTP servers on loopback. Each has its own IP address, so the crawler treats it as a separate domain."""

import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

TOPIC_TEXTS = {
    "sports": "The football club won the league match, and the striker scored two goals past the goalkeeper. "
    "The coach praised the midfielders after the cup final at the stadium.",
    "food": "This recipe simmers garlic, onion and tomato in olive oil. Season the sauce, boil the pasta, and serve "
    "the dish with grated cheese. Cooking dinner takes one saucepan and a few ingredients.",
    "health": "The doctor explains the symptoms, diagnosis and treatment of diabetes. Patients with this chronic "
    "disease need insulin therapy and regular blood tests at the clinic.",
}


def build_page(title, topic="sports", links=(), head=""):
    """Return HTML on `topic`. Pages with different titles have different texts."""
    anchors = "".join(f'<li><a href="{link}">more</a></li>' for link in links)
    return (
        f"<html lang=en><head><title>{title}</title>{head}</head>"
        f"<body><h1>{title}</h1><p>{title}: {TOPIC_TEXTS[topic]}</p><ul>{anchors}</ul></body></html>"
    )


def build_site_routes(topic="sports", size=3, name="Club", links=()):
    """Return the routes of a site whose home page links to all the others."""
    inner = {f"/{number}.html": build_page(f"{name} story {number}", topic) for number in range(1, size)}
    return {"/": build_page(name, topic, [*inner, *links]), **inner}


@dataclass
class MockResponse:
    body: str | bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


def build_redirect(location, status=302, **headers):
    return MockResponse(status=status, headers={"Location": location, **headers})


@dataclass
class LoggedRequest:
    path: str
    headers: dict
    started_at: float
    ended_at: float | None = None
    status: int | None = None


class MockHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site = self.server.site
        request = LoggedRequest(self.path, dict(self.headers), time.time())
        site.log.append(request)
        time.sleep(site.latency)
        route = site.routes.get(self.path, site.routes.get("*", MockResponse("no such page", 404)))
        response = route(self) if isinstance(route, Callable) else route
        request.ended_at = time.time()
        if response is None:  # the route wrote the response itself
            self.close_connection = True
        else:
            request.status = self.write_response(
                response if isinstance(response, MockResponse) else MockResponse(response)
            )

    do_CONNECT = do_GET  # noqa: N815

    def write_response(self, response):
        headers = {"Content-Type": "text/html; charset=utf-8", **response.headers}
        body = response.body.encode() if isinstance(response.body, str) else response.body
        if "ETag" in headers and self.headers["If-None-Match"] == headers["ETag"]:
            response, body = MockResponse(status=304), b""
        self.send_response(response.status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        return response.status

    def log_message(self, *_):
        pass


class MockServer(ThreadingHTTPServer):
    def __init__(self, address, site):
        self.address_family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        self.site = site
        super().__init__(address, MockHandler)

    def server_bind(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.bind(self.server_address)  # HTTPServer.server_bind would make a reverse DNS lookup
        self.server_address = self.socket.getsockname()

    def handle_error(self, *_):
        pass  # the crawler closes some connections early

    def accept_connections(self):
        with suppress(OSError):
            while True:
                self.process_request(*self.get_request())


class MockSite:
    """`routes` maps a path, or `*`, to HTML, a MockResponse, or a function from the request handler to either."""

    def __init__(self, host, routes, latency=0.0, tls=None):
        self.host, self.routes, self.latency, self.tls = host, routes, latency, tls
        self.port, self.log = 0, []
        self.start()

    def start(self):
        self.server = MockServer((self.host, self.port), self)
        self.port = self.server.server_address[1]
        if self.tls:
            self.server.socket = self.tls.wrap_socket(
                self.server.socket, server_side=True, do_handshake_on_connect=False
            )
        threading.Thread(target=self.server.accept_connections, daemon=True).start()

    def stop(self):
        with suppress(OSError):
            self.server.socket.shutdown(socket.SHUT_RDWR)
        self.server.socket.close()

    @property
    def url(self):
        return f"http{'s' if self.tls else ''}://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}/"

    @property
    def paths(self):
        """The paths of the requested pages, in order."""
        return [request.path for request in self.log if request.path not in ("/robots.txt", "/sitemap.xml")]

    @property
    def delays(self):
        """The seconds from each response to the next request."""
        return [
            following.started_at - request.ended_at
            for request, following in zip(self.log, self.log[1:], strict=False)
            if request.ended_at
        ]


class LoopbackServers:
    def __init__(self):
        self.sites = []
        self.numbers = count(2)

    def site(self, routes=None, host=None, **options):
        number = next(self.numbers)
        self.sites.append(
            MockSite(host or f"127.0.{number // 250}.{number % 250 + 1}", routes or build_site_routes(), **options)
        )
        return self.sites[-1]

    def close(self):
        for site in self.sites:
            site.stop()


def respond_in_sequence(*responses):
    """Return a route that gives `responses` in order, and then repeats the last one."""
    queue = list(responses)

    def route(request):
        response = queue.pop(0) if len(queue) > 1 else queue[0]
        return response(request) if callable(response) else response

    return route
