"""The spider that both peers share: it has a page budget for each site, and never leaves a site."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from urllib.parse import urlsplit

from scrapy import Request, Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response

PAGES_PER_SITE = 20
SETTINGS = {"LOG_LEVEL": "ERROR", "TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}
SETTINGS |= {"METAREFRESH_ENABLED": False, "HTTPPROXY_ENABLED": False, "ROBOTSTXT_OBEY": True}


def run_spider(urls: Sequence[str], process_page: Callable[[Response, bool], Iterable[str]], settings: dict) -> None:
    """`process_page` stores a page, and returns its links if its second argument is true."""
    requested_urls: defaultdict[str, set[str]] = defaultdict(set)

    class SitesSpider(Spider):
        name = "sites"
        start_urls = urls

        def parse(self, response):
            site = f"http://{urlsplit(response.url).netloc}/"
            requested_urls[site].add(site)
            for link in process_page(response, len(requested_urls[site]) < PAGES_PER_SITE):
                if len(requested_urls[site]) == PAGES_PER_SITE:
                    break
                if (
                    link.startswith(site)
                    and link not in requested_urls[site]
                    and not link.endswith((".xml", "/robots.txt"))
                ):
                    requested_urls[site].add(link)
                    yield Request(link, dont_filter=True)

    process = AsyncCrawlerProcess(SETTINGS | settings)
    process.crawl(SitesSpider)
    process.start()
