import asyncio
from functools import partial

from crawler.fetch.responses import HttpResponse
from crawler.fetch.result import build_fetch_result
from crawler.fetch.slow_pages import run_extraction
from tests.support.loopback import build_page

URL = "http://example.test/"


def test_slow_page_does_not_delay_the_next_page():
    statuses = []

    async def extract(html):
        result = await run_extraction(partial(build_fetch_result, URL, HttpResponse(URL, 200, {}, html.encode())))
        statuses.append(result.page.status)

    async def extract_both():
        await asyncio.gather(extract("<span><div></span>" * 95_000), extract(build_page("Club") + " " * 5000))

    asyncio.run(extract_both())
    assert statuses == ["ok", "too-large"]
