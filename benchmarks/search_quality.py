"""Measure how often a search for a site's own name ranks it in the top three, on real home pages.

python -m benchmarks.search_quality DATA_DIRECTORY

The directory has the home pages of web/homepages-test, whose `site_name` is the query. The pages of pages/modern and
pages/articles are added, each as the site of its host, to compete with them.
"""

import argparse
import gzip
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from crawler.config.options import CrawlOptions
from crawler.extract import extract_html
from crawler.listing.directory.directory_model import DirectoryModel, change_model
from crawler.listing.downloads import analyze_download, build_downloaded_page, store_downloaded_sites
from crawler.listing.finishing import ListingContext
from crawler.urls.parsing import get_hostname
from sitesort.directory.site_search import search_sites
from storage.database import Database
from storage.directory.selection import Selection
from storage.schema.records import Run, RunKind, Site, get_utc_now

TOP_COUNT = 3


def read_records(path: Path) -> dict[str, dict]:
    """Return one record for each host."""
    with gzip.open(path, "rt") as file:
        records = [record for record in map(json.loads, file) if record.get("url")]
    return {get_hostname(record["url"]).removeprefix("www."): record for record in records}


def store_sites(database: Database, records: dict[str, dict]) -> dict[str, Site]:
    run = Run(1, RunKind.IMPORT, change_model(database, "web"), {}, get_utc_now(), None, None, 0, 0, {}, {})
    context = ListingContext(DirectoryModel(database), run, CrawlOptions())
    model, downloads = context.model.get(), []
    for host, record in records.items():
        page = extract_html(record["html"], f"https://{host}/", crawled=True)
        downloads.append(analyze_download(model, page.url, [build_downloaded_page(page, get_utc_now())]))
    with database.begin_transaction() as connection:
        return {get_hostname(site.url): site for site in store_downloaded_sites(connection, context, downloads)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    home_pages = read_records(data / "web/homepages-test.jsonl.gz")
    others = read_records(data / "pages/modern.jsonl.gz") | read_records(data / "pages/articles.jsonl.gz")
    with TemporaryDirectory() as directory, Database(Path(directory, "sites.db"), create=True) as database:
        sites = store_sites(database, others | home_pages)
        with database.open_connection() as connection:
            found = {
                host: sites[host].id
                in [hit.site.id for hit in search_sites(connection, record["site_name"], Selection(), TOP_COUNT).hits]
                for host, record in home_pages.items()
            }
    visible = [is_found for host, is_found in found.items() if sites[host].visible and not sites[host].adult]
    print(f"{len(sites)} sites. In the top {TOP_COUNT}: {sum(found.values())} of {len(found)} home pages,", end=" ")
    print(f"and {sum(visible)} of the {len(visible)} that are readable and visible.")


if __name__ == "__main__":
    main()
