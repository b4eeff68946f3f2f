"""The spider of `scrapy crawl sites`."""

from collections.abc import AsyncIterator
from typing import Any

from scrapy import Spider

from crawler.workers.standalone import crawl_in_process


class SitesSpider(Spider):
    name = "sites"

    def __init__(self, **arguments: str) -> None:
        super().__init__()
        self._arguments = arguments

    async def start(self) -> AsyncIterator[Any]:
        async for row in crawl_in_process(self.crawler, self._arguments):
            yield row
