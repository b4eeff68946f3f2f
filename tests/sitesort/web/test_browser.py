"""The main flows in a real Chromium, against a real server."""

import select
import shutil
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Event, Thread

import pytest
import trustme
from playwright.sync_api import expect, sync_playwright

import sitesort
from sitesort.cli import run
from sitesort.web.server import create_server, get_listener_origin, open_listener
from sitesort.web.settings import Settings
from tests.support.crawls import run_crawl, wait_until
from tests.support.directories import FOOTBALL
from tests.support.loopback import build_page

PUBLIC_HOST, PROXY_ADDRESS = "links.test", "127.0.0.2"
CHROMIUM_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    "--disable-gpu",
    f"--host-resolver-rules=MAP {PUBLIC_HOST} {PROXY_ADDRESS}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
TOKEN = "a-token-for-the-browser"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (executable := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS)


@pytest.fixture
def exit_stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_server(exit_stack):
    """Return a function that serves a directory and returns the server's origin."""

    def start(directory, **settings):
        listener = exit_stack.enter_context(open_listener("127.0.0.1", 0))
        server = create_server(directory.builder.database, Settings(TOKEN, **settings))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        exit_stack.callback(thread.join)
        exit_stack.callback(setattr, server, "should_exit", True)
        return get_listener_origin(listener)

    return start


@pytest.fixture
def open_page(browser, exit_stack):
    """Return a function that opens a page with its own cookies. A script error or external request fails the test."""
    errors = []

    def open_origin(origin, **options):
        page = exit_stack.enter_context(browser.new_context(base_url=origin, **options)).new_page()
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        page.on("request", lambda request: request.url.startswith(origin) or errors.append(request.url))
        return page

    yield open_origin
    assert not errors


def press_keys(page, first_key, text="", last_key=None):
    with page.expect_navigation():
        page.keyboard.press(first_key)
        page.keyboard.type(text)
        if last_key:
            page.keyboard.press(last_key)


def sign_in(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    press_keys(page, "Enter")


def start_tls_proxy(listener, backend_port):
    """Terminate TLS and forward the bytes from another address, adding no header."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert(PUBLIC_HOST).configure_cert(tls)

    def forward(connection):
        with (
            suppress(OSError),
            tls.wrap_socket(connection, server_side=True) as client,
            socket.create_connection(("127.0.0.1", backend_port), source_address=(PROXY_ADDRESS, 0)) as backend,
        ):
            while source := select.select([client, backend], [], [])[0][0]:
                if not (data := source.recv(1 << 16)):
                    return
                (backend if source is client else client).sendall(data)

    def accept_connections():
        with suppress(OSError):
            while True:
                Thread(target=forward, args=(listener.accept()[0],), daemon=True).start()

    Thread(target=accept_connections, daemon=True).start()


def test_public_pages_work_without_javascript(start_server, open_page, shared_directory):
    page = open_page(start_server(shared_directory), java_script_enabled=False)
    page.goto("/")
    page.get_by_role("link", name="Sports", exact=True).first.click()
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="Details").click()
    page.get_by_role("link", name="Why here?").last.click()
    expect(page.locator("mark").first).to_be_visible()
    page.get_by_role("searchbox").fill("联赛")
    page.keyboard.press("Enter")
    expect(page.locator(".entry mark")).to_have_text("聯賽")
    page.get_by_role("link", name="Try it").first.click()
    page.locator("#text").fill(FOOTBALL)
    page.get_by_role("button", name="Classify").click()
    expect(page.locator("main .tag").first).to_contain_text("Sports")


def test_review_works_from_keyboard(start_server, open_page, sample_directory):
    def load_current_site():
        url = page.locator("#current a.url").get_attribute("href")
        return lambda: sitesort.look_up(url, sample_directory.location)

    page = open_page(start_server(sample_directory))
    page.goto("/review")
    page.get_by_label("Token").fill(TOKEN)
    press_keys(page, "Enter")
    load_row = load_current_site()
    press_keys(page, "e", "Hash and mash", "Enter")  # these letters are also shortcuts
    press_keys(page, "m", "travel", "Enter")
    assert (load_row()["title"], load_row()["category"]) == ("Hash and mash", "travel")
    press_keys(page, "j")
    load_row = load_current_site()
    press_keys(page, "h")
    assert load_row()["state"] == "hidden"
    press_keys(page, "u")
    suggested_category = page.locator("[data-key=Digit1]").get_attribute("value")
    press_keys(page, "1")
    assert (load_row()["state"], load_row()["category"]) == ("listed", suggested_category)


def test_two_editors_work_during_a_crawl(start_server, open_page, sample_directory, web):
    db, password, may_respond = sample_directory.location, sample_directory.password, Event()
    server = web.site({"/": lambda _: may_respond.wait(90) and build_page("Quokka Kitchen", "food")})
    site = sample_directory.builder.add(
        server.url.removeprefix("http://"), "Old Club", {"sports": 0.8}, texts=[FOOTBALL]
    )
    origin = start_server(sample_directory)
    first, second = open_page(origin), open_page(origin)
    with ThreadPoolExecutor(1) as executor:
        crawl = executor.submit(run_crawl, db, server, force=True, timeout=120)
        try:
            wait_until(lambda: "/" in server.paths)
            for page, name in ((first, "alpha"), (second, "beta")):
                sitesort.add_editor(name, password, db)
                page.goto("/review")
                sign_in(page, name, password)
            assert first.locator("#current a.url").inner_text() != second.locator("#current a.url").inner_text()
            for page in (first, second):
                page.goto(f"/site/{site.id}")
            press_keys(first, "d", "By alpha", "Enter")
            sitesort.revoke_sessions("beta", db)
            press_keys(second, "m", "travel", "Enter")
            sign_in(second, "beta", password)
            expect(second.locator(".conflict")).to_contain_text("By alpha")
            expect(second.locator("#move")).to_have_value("travel")
        finally:
            may_respond.set()
        crawl.result()
    press_keys(first, "a")
    expect(first.locator(".conflict")).to_contain_text("Quokka Kitchen")
    press_keys(first, "a")
    row = sitesort.look_up(server.url, db)
    assert (row["title"], row["description"], row["category"][:4]) == ("Quokka Kitchen", "By alpha", "food")


def test_session_behind_tls_proxy_with_path_prefix(start_server, open_page, exit_stack, shared_directory):
    backend_origin = start_server(shared_directory, allowed_hosts=[PUBLIC_HOST], path_prefix="/links")
    listener = exit_stack.enter_context(socket.create_server((PROXY_ADDRESS, 0)))
    start_tls_proxy(listener, int(backend_origin.rpartition(":")[2]))
    origin = f"https://{PUBLIC_HOST}:{listener.getsockname()[1]}"
    page = open_page(origin, ignore_https_errors=True)
    page.goto(f"/links/sign-in/?token={TOKEN}")
    assert [(cookie["secure"], cookie["path"]) for cookie in page.context.cookies()] == [(True, "/links")]
    expect(page.locator("[rel=canonical]")).to_have_attribute("href", f"{origin}/links/")
    page.get_by_role("link", name="Dashboard").click()
    with page.expect_navigation(url=f"{origin}/links/"):
        page.get_by_role("button", name="Sign out").click()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Editors' sign-in")


def test_pages_fit_phone_in_persian_dark_mode(start_server, open_page, sample_directory):
    site_path = f"/site/{sample_directory.trap.id}"
    sitesort.suggest_site("new.example/" + "x" * 200, sample_directory.location, title="x" * 100)
    phone = {"viewport": {"width": 360, "height": 700}, "locale": "fa-IR", "color_scheme": "dark"}
    page = open_page(start_server(sample_directory, accepts_submissions=True), **phone)
    paths = ["/category/games", "/search?q=chess", site_path, "/review", "/submit", "/editors", "/submissions"]
    for path in (f"/sign-in?token={TOKEN}", *paths):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    assert page.locator(".languages a").first.bounding_box()["height"] >= 44
    page.locator("#select-all").check()
    expect(page.locator("[name=selected]")).to_be_checked()
    style = page.evaluate("[getComputedStyle(document.body).direction, getComputedStyle(document.body).color]")
    assert style == ["rtl", "rgb(231, 235, 233)"]


def test_static_export_works_from_file_url(open_page, shared_directory, tmp_path):
    assert run(["export", "html", "--db", shared_directory.location, "-o", str(tmp_path)]) == 0
    page = open_page(tmp_path.as_uri())
    page.goto((tmp_path / "index.html").as_uri())
    page.get_by_role("link", name="Football", exact=True).click()
    expect(page.locator(".entry h3")).to_have_text("Town Club")
    expect(page.locator(".columns")).to_have_css("display", "grid")
