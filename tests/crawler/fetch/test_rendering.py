"""`crawl --render` in a real Chromium. Every server, the "private" ones too, is a loopback server of the test."""

import json
import os
import socket
from contextlib import closing, suppress

import psutil
import pytest

import sitesort
from crawler.errors import InputError
from crawler.fetch.rendering.installation import find_browser
from tests.support.crawls import DirectorySnapshot, run_crawl
from tests.support.loopback import TOPIC_TEXTS, MockResponse, build_page, build_redirect

PRIVATE_HOST = "127.9.0.1"
RESTRICTIONS = {"allow_private": False, "allow_range": "127.0.0.0/16"}
SHOW_TEXT = "const show = text => { root.innerHTML = `<h1>Menu</h1><p>${text}</p><a href=/more>More</a>` };"
SHOW_FOOD = f"show({json.dumps(TOPIC_TEXTS['food'])});"


def build_app(script, **routes):
    shell = "<title>App</title><div id=root></div><script src=/app.js></script>"
    bundle = MockResponse(SHOW_TEXT + script, headers={"Content-Type": "text/javascript"})
    return {"/": shell, "/app.js": bundle, **{f"/{name}": route for name, route in routes.items()}}


def build_private_requests(http_url, udp_port):
    """Return a script that requests `http_url` in each way that a page can."""
    return f"""
    const url = "{http_url}", socketUrl = url.replace("http", "ws");
    fetch(url).catch(() => 0); fetch("/redirect").catch(() => 0); navigator.sendBeacon(url); new Image().src = url;
    new WebSocket(socketUrl); new EventSource(url); window.open(url);
    new Worker(URL.createObjectURL(new Blob([`new WebSocket("${{socketUrl}}"); fetch("${{url}}")`])));
    for (const rel of ["preconnect", "prefetch"]) document.head.innerHTML += `<link rel=${{rel}} href=${{url}}>`;
    document.body.insertAdjacentHTML("beforeend", `<iframe src=${{url}}></iframe>`);
    const peer = new RTCPeerConnection({{iceServers: [{{urls: "stun:{PRIVATE_HOST}:{udp_port}"}}]}});
    peer.createDataChannel("a"); peer.createOffer().then(offer => peer.setLocalDescription(offer));
    setTimeout(() => {{ {SHOW_FOOD} }}, 1000);
    """


@pytest.fixture(scope="module", autouse=True)
def require_browser():
    try:
        find_browser("")
    except InputError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def private_sockets():
    with closing(socket.create_server((PRIVATE_HOST, 0))) as tcp, closing(socket.socket(type=socket.SOCK_DGRAM)) as udp:
        udp.bind((PRIVATE_HOST, 0))
        tcp.setblocking(False)
        udp.setblocking(False)
        yield tcp, udp


@pytest.fixture(scope="module")
def crawl(crawl_once, private_sockets):
    tcp, udp = private_sockets
    private_url = f"http://{PRIVATE_HOST}:{tcp.getsockname()[1]}/"
    app = build_app(
        'fetch("/old").then(r => r.text()).then(show);', old=build_redirect("/data"), data=TOPIC_TEXTS["food"]
    )
    seeds = {
        "app": app | {"/more": app["/"]},
        "static": {"/": build_page("Club", head="<script src=/app.js></script>")},
        "navigation": build_app('location.href = "/sta" + "rt";', start=build_page("Pasta", "food")),
        "robots": build_app('fetch("/data").then(r => r.text()).then(show);', data=TOPIC_TEXTS["food"])
        | {"/robots.txt": "User-agent: *\nDisallow: /data"},
        "private_requests": build_app(
            build_private_requests(private_url, udp.getsockname()[1]), redirect=build_redirect(private_url)
        ),
        "memory": build_app("const all = []; for (;;) all.push(new Uint8Array(1e8).fill(1));"),
    }
    return crawl_once(seeds, render=True, **RESTRICTIONS)


@pytest.mark.parametrize("name", ["app", "navigation", "private_requests"])
def test_rendered_content_is_classified(crawl, name):
    assert crawl.get_topic(name) == "food"


def test_rendered_links_are_followed_with_a_cached_script(crawl):
    assert crawl.get_statuses("app") == {"/": "ok", "/more": "duplicate"}
    assert crawl["app"].paths.count("/app.js") == 1


def test_page_with_content_is_not_rendered(crawl):
    assert crawl["static"].paths == ["/"]


def test_resource_request_obeys_robots(crawl):
    assert (crawl["robots"].paths, crawl.get_site("robots").status) == (["/", "/app.js"], "needs-javascript")


def test_no_request_reaches_a_private_address(crawl, private_sockets):
    tcp, udp = private_sockets
    assert "/redirect" in crawl["private_requests"].paths
    with pytest.raises(BlockingIOError):
        tcp.accept()
    with pytest.raises(BlockingIOError):
        udp.recv(1)


def test_memory_limit_fails_only_its_page(crawl):
    site = crawl.get_site("memory")
    assert site.status == "needs-javascript"
    assert "memory limit" in site.reason


def kill_browser(_request):
    for process in psutil.Process(os.getpid()).children(recursive=True):
        with suppress(psutil.Error):
            if "--proxy-server=http://blocked.invalid" in " ".join(process.cmdline()):
                process.kill()
    return "crashed"


def test_rendered_site_survives_later_rendering_failures(web, tmp_path):
    db, site = tmp_path / "db", web.site(build_app(SHOW_FOOD))
    run_crawl(db, site, render=True)
    expected = DirectorySnapshot(db).get_contents()

    assert "--render" in str(run_crawl(db, force=True).troubles)
    assert DirectorySnapshot(db).get_contents() == expected

    site.routes["/app.js"] = kill_browser
    assert "browser crashed" in str(run_crawl(db, force=True, render=True).troubles)
    assert (DirectorySnapshot(db)[site].state, DirectorySnapshot(db).get_topic(site)) == ("listed", "food")

    site.routes = build_app("for (;;);")
    run_crawl(db, force=True, render=True, timeout=2)
    assert "timeout of 2 seconds" in DirectorySnapshot(db)[site].reason
    assert DirectorySnapshot(db).get_topic(site) == "food"


def test_missing_browser_is_reported_before_the_crawl(tmp_path):
    with pytest.raises(InputError, match="not an executable"):
        sitesort.crawl("example.test", tmp_path / "db", render=True, browser=tmp_path / "chromium")
    assert not (tmp_path / "db").exists()
