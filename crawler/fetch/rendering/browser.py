"""One Chromium per process. It has no network access of its own: `page_load` serves each of its requests."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache, partial

import psutil
from playwright.async_api import Browser, BrowserContext, Error, Playwright, async_playwright
from playwright.async_api import TimeoutError as BrowserTimeoutError

from crawler.errors import InputError
from crawler.fetch.errors import OutageError
from crawler.fetch.rendering.installation import find_browser

MAX_CONCURRENT_PAGES = 4
MAX_PAGE_MEMORY_BYTES = 768 * 2**20
MEMORY_POLL_INTERVAL = 0.1  # seconds
BROWSER_TIMEOUT = 30  # seconds, to start the browser or to close a page

# Playwright does not intercept redirects, prefetches, WebRTC or a worker's WebSockets. With these flags each of them
# must go through a proxy whose name never resolves, so none opens a connection.
_ISOLATION_FLAGS = (
    "--proxy-server=http://blocked.invalid",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-3d-apis",
)


class BrowserPool:
    """Starts the browser on first use, and again after it has crashed."""

    def __init__(self) -> None:
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None
        self._launch_lock = asyncio.Lock()
        self._page_slots = asyncio.Semaphore(MAX_CONCURRENT_PAGES)

    @asynccontextmanager
    async def open_context(self, executable: str, user_agent: str) -> AsyncIterator[BrowserContext]:
        """Yield a context without cookies or cache. Raises OutageError if the browser does not start, or exits."""
        async with self._page_slots:
            browser = await self._get_browser(executable)
            monitor = asyncio.create_task(_enforce_memory_limit(browser))
            context = None
            try:
                context = await browser.new_context(
                    user_agent=user_agent, service_workers="block", accept_downloads=False
                )
                yield context
            except Error:
                if not await _is_responsive(browser):
                    raise OutageError("the browser crashed; the next run renders this site again") from None
                raise
            finally:
                monitor.cancel()
                if context:
                    with suppress(Error, TimeoutError):
                        await asyncio.wait_for(context.close(), BROWSER_TIMEOUT)

    async def _get_browser(self, executable: str) -> Browser:
        async with self._launch_lock:
            if not (self._browser and self._browser.is_connected()):
                try:
                    self._browser = await self._launch_browser(await asyncio.to_thread(find_browser, executable))
                except (Error, InputError, OSError) as error:
                    raise OutageError(f"the browser did not start: {str(error).splitlines()[0]}") from None
            return self._browser

    async def _launch_browser(self, path: str) -> Browser:
        self._playwright = self._playwright or await async_playwright().start()
        launch = partial(
            self._playwright.chromium.launch,
            executable_path=path,
            args=_ISOLATION_FLAGS,
            timeout=1000 * BROWSER_TIMEOUT,
        )
        try:
            return await launch(chromium_sandbox=True)
        except BrowserTimeoutError:
            raise
        except Error:  # Chromium exits at once where it has no sandbox: for root, and in most containers
            browser = await launch(chromium_sandbox=False)
            _warn_without_sandbox()
            return browser


@cache
def _warn_without_sandbox() -> None:
    print("Chromium's sandbox is unavailable here, so --render runs page scripts without it.", file=sys.stderr)


async def _is_responsive(browser: Browser) -> bool:
    try:
        await (await asyncio.wait_for(browser.new_browser_cdp_session(), BROWSER_TIMEOUT)).detach()
    except (Error, TimeoutError):
        return False
    return True


async def _enforce_memory_limit(browser: Browser) -> None:
    """Kill any renderer process that exceeds the limit. V8's heap limit would not cover buffers or the DOM."""
    with suppress(Error):
        session = await browser.new_browser_cdp_session()
        try:
            while True:
                for info in (await session.send("SystemInfo.getProcessInfo"))["processInfo"]:
                    with suppress(psutil.Error):
                        process = psutil.Process(info["id"])
                        if info["type"] == "renderer" and process.memory_info().rss > MAX_PAGE_MEMORY_BYTES:
                            process.kill()
                await asyncio.sleep(MEMORY_POLL_INTERVAL)
        finally:
            await session.detach()
