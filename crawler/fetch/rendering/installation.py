"""Locates Playwright and the user's Chromium."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from crawler.errors import InputError

_EXECUTABLES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_browser(executable: str) -> str:
    """Return the path of `executable` or, if that is empty, of an installed Chromium. Raises InputError."""
    if not (find_spec("playwright") and find_spec("psutil")):
        raise InputError("--render needs the `render` extra: pip install '.[render]'.")
    if executable:
        if path := shutil.which(executable):
            return path
        raise InputError(f"--browser: {executable} is not an executable file.")
    if path := next(filter(None, map(shutil.which, _EXECUTABLES)), None):
        return path
    with ThreadPoolExecutor(1) as executor:  # Playwright's synchronous API refuses to run beside an event loop
        path = executor.submit(_get_bundled_browser_path).result()
    if not Path(path).is_file():
        raise InputError(
            "--render found no Chromium or Chrome: install one, run `playwright install chromium`, or use --browser."
        )
    return path


def _get_bundled_browser_path() -> str:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return playwright.chromium.executable_path
