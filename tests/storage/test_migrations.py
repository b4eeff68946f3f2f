"""Directories of the first release open with all their data, and without its leaks, on both databases."""

from dataclasses import asdict

import pytest

import sitesort
from crawler.config.options import CrawlOptions
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.finishing import ListingContext, finish_site, store_finished_sites
from crawler.listing.upgrade import open_directory
from storage.database import Database
from storage.sites.updates import load_site
from tests.support.crawls import execute_sql
from tests.support.directories import make_run
from tests.support.released import restore_released_directory

ADULT_IDS = {6, 7, 8}
COVERING_ID = 10  # has pages of a hidden and of a removed site
INSIDE_REMOVED_ID = 17
WITHHELD_WORDS = (
    "adultword",
    "disallowedword",
    "resetword",
    "innerword",
    "hiddenword",
    "nestedhidden",
    "nestedremoved",
    "removedblog",
)


def select_fields(rows, expected_rows, site_key):
    """Drop the fields that later releases added, and the sites that the upgrade corrects."""
    kept_rows = (row for row in rows if row[site_key] not in (COVERING_ID, INSIDE_REMOVED_ID))
    return [{name: row[name] for name in expected_rows[0] if name != "updated_at"} for row in kept_rows]


def assert_same_rows(rows, expected_rows, site_key="site_id"):
    assert select_fields(rows, expected_rows, site_key) == select_fields(expected_rows, expected_rows, site_key)


@pytest.mark.parametrize("name", ["edited", "reclassified"])
def test_upgrade_preserves_data_and_withholds_leaks(name, location):
    expected = restore_released_directory(name, location)
    changes = [asdict(change) | {"at": str(change.at)} for change in sitesort.changes("3650d", location)]
    assert_same_rows(changes[: len(expected["changes"])], expected["changes"])
    assert_same_rows(sitesort.export_sites(location), expected["sites"], "id")
    assert_same_rows(sitesort.export_pages(location, text=True), expected["pages"])
    flags = {str(row["id"]): row["flag"] for row in sitesort.review_queue(location, 99) if row["flag"]}
    assert flags.items() >= expected["flags"].items()
    assert [row["title"] for row in sitesort.search("fixtures", location)] == ["Our Club"]

    assert {row["id"] for row in sitesort.export_sites(location) if row["adult"]} == ADULT_IDS
    assert execute_sql(location, "SELECT DISTINCT site_id FROM directory ORDER BY 1") == [
        (1,),
        (2,),
        (9,),
        (10,),
        (14,),
        (16,),
    ]
    public_text = str([execute_sql(location, f"SELECT * FROM {view}") for view in ("directory", "page_categories")])
    assert [word for word in WITHHELD_WORDS if word in public_text.lower() or sitesort.search(word, location)] == []
    assert sum(sitesort.status(location).states.values()) == len(expected["sites"])


def test_migrated_sites_are_invisible_until_upgraded(location):
    restore_released_directory("edited", location)
    assert execute_sql(location, "SELECT site_id FROM directory UNION SELECT site_id FROM page_categories") == []
    with Database(location) as database, database.open_connection() as connection:
        assert [load_site(connection, site_id).redirect.merge_target_id for site_id in (2, 3)] == [None, 2]


def test_stored_model_gives_same_verdicts(tmp_path):
    location = str(tmp_path / "directory.db")
    expected = restore_released_directory("edited", location)
    with open_directory(location) as database, database.begin_transaction() as connection:
        context = ListingContext(DirectoryModel(), make_run(), CrawlOptions())
        finished_sites = [finish_site(connection, context, row["id"], None) for row in expected["sites"]]
        store_finished_sites(connection, finished_sites)
    assert sum(finished.analysis is not None for finished in finished_sites) == 12
    assert_same_rows(sitesort.export_sites(location), expected["sites"], "id")
