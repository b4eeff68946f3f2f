"""The `demo` command."""

from crawler.listing.upgrade import open_directory
from sitesort.cli.options import Format
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.demo import choose_database_path, serve_sites
from sitesort.directory.rows import build_site_table
from sitesort.runs.execution import crawl
from storage.directory.selection import Selection


def run_demo(output_format: Format = OutputFormat.TABLE) -> None:
    """Crawl nine sample sites served on this machine, and print their directory."""
    db = choose_database_path()
    with serve_sites() as seeds:
        print_warning(f"Crawling {len(seeds)} fictional sites in English, Chinese and Persian, served on this machine.")
        crawl(seeds, db=db, allow_range=["127.0.0.1/32"], delay=0)
    with open_directory(db) as database, database.open_connection() as connection:
        sites = sorted(build_site_table(connection, Selection()).rows, key=lambda site: site["category"] or "~")
    print_rows(sites, output_format, ["category", "score", "language", "url", "title"])
    print_warning(f"The directory is in {db}. To browse it, run: sitesort serve --db {db}")
