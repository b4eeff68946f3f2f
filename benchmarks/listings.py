"""Quality of the titles and descriptions that sites get from their home pages.

python -m benchmarks.listings DATA [--show COUNT]
"""

import gzip
import json
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean

from crawler.extract import extract_html
from crawler.extract.listing.site import PageSummary, SiteListing, choose_site_listing


def build_listing(record: dict[str, str]) -> SiteListing:
    page = extract_html(record["html"], record["url"])
    summary = PageSummary(page.url, page.title, page.site_name, page.description, page.positions)
    return choose_site_listing(page.url, [summary])


def keep_alphanumerics(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains web/")
    parser.add_argument("--show", type=int, default=0, help="the number of listings to print for reading")
    arguments = parser.parse_args()
    with gzip.open(arguments.data / "web" / "homepages-test.jsonl.gz") as lines:
        records = list(map(json.loads, lines))
    listings = list(map(build_listing, records))
    pairs = list(zip(records, listings, strict=True))
    has_name = [keep_alphanumerics(row["site_name"]) in keep_alphanumerics(listing.title) for row, listing in pairs]
    print(f"{len(records)} home pages")
    print(f"Title contains the site name: {fmean(has_name):.3f}")
    print(f"Title has at most 60 characters: {fmean(len(listing.title) <= 60 for listing in listings):.3f}")
    print(f"Sent to review: {fmean(bool(listing.problems) for listing in listings):.3f}")
    for listing in listings[: arguments.show]:
        print(listing.title, listing.description, *listing.problems, sep=" || ")


if __name__ == "__main__":
    main()
