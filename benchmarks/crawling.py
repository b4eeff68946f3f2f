"""Measures crawls of many sites, with unresponsive hosts, and of large directories."""

import json
import tempfile
from pathlib import Path

from corpora import print_markdown
from processes import Measurement, measure_crawl
from webserver import MockWeb, build_small_pages, serve_sites

TIMEOUT = 30


def crawl_mock_web(web: MockWeb, *options: object) -> Measurement:
    with tempfile.TemporaryDirectory() as directory, serve_sites(web) as urls:
        seeds = Path(directory, "seeds.txt")
        seeds.write_text("\n".join(urls))
        return measure_crawl(Path(directory, "sites.db"), [], "--seeds", seeds, *options)


def main() -> None:
    pages = build_small_pages()
    results = {
        "1 site, default delay": crawl_mock_web(MockWeb(pages, 1)),
        "500 sites, default delay": crawl_mock_web(MockWeb(pages, 500)),
        f"the same, a tenth hanging ({TIMEOUT} s timeout)": crawl_mock_web(MockWeb(pages, 500, hanging_every=10)),
        "1,000 sites of 10 pages, no delay": crawl_mock_web(MockWeb(pages, 1000, 10), "--delay", 0),
        "10,000 sites of 10 pages, no delay": crawl_mock_web(MockWeb(pages, 10_000, 10), "--delay", 0),
    }
    rows = {
        name: [f"{json.loads(result.output)['pages']:,}", f"{result.seconds:.1f}", f"{result.megabytes:.0f}"]
        for name, result in results.items()
    }
    print_markdown("Crawl", ["Pages", "Seconds", "Peak MB"], rows)


if __name__ == "__main__":
    main()
