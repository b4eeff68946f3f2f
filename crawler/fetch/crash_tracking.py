"""Identifies a page that crashes or hangs its worker process, so that only this page fails.

After a worker has died, its replacements report each URL to the parent before extracting it.
"""

import asyncio
import faulthandler
import os
from collections.abc import Callable, Collection
from pathlib import Path

WATCHDOG_TIMEOUT = 120  # seconds

_report_url: Callable[[str], None] | None = None
_crashing_urls: Collection[str] = ()


def enable_crash_tracking(report_url: Callable[[str], None], crashing_urls: Collection[str]) -> None:
    global _report_url, _crashing_urls
    _report_url, _crashing_urls = report_url, crashing_urls


def record_extraction_start(url: str) -> None:
    """Report `url` to the parent if tracking is enabled. Raises RuntimeError if it is a known crashing URL."""
    if url in _crashing_urls:
        raise RuntimeError("the page repeatedly crashed its worker process")
    if _report_url:
        _report_url(url)


async def run_watchdog() -> None:
    """Exit the process if the event loop blocks. faulthandler's timer fires even while native code holds the GIL."""
    with Path(os.devnull).open("w") as null_file:
        while True:
            faulthandler.dump_traceback_later(WATCHDOG_TIMEOUT, file=null_file, exit=True)
            await asyncio.sleep(WATCHDOG_TIMEOUT / 10)
