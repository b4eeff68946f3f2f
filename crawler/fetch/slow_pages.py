"""Moves a slow extraction off the event loop, so that a slow page delays only its own site."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from crawler.extract.sandbox import SlowCallError, set_wait_timeout

MAX_BLOCKING_SECONDS = 0.3
MAX_CONCURRENT_SLOW_CALLS = 2  # fewer than the sandbox has helper processes, which leaves one for the loop

Value = TypeVar("Value")

_executor = ThreadPoolExecutor(MAX_CONCURRENT_SLOW_CALLS, "extraction")


async def run_extraction(extract: Callable[[], Value]) -> Value:
    """Call `extract` directly and, if it is slow, again in a thread. A thread for every page costs 7% more CPU time."""
    try:
        with set_wait_timeout(MAX_BLOCKING_SECONDS):
            return extract()
    except SlowCallError:
        return await asyncio.get_running_loop().run_in_executor(_executor, extract)
