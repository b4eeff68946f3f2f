"""When failing sites are delisted, over simulated weeks of crawls."""

import pytest

from crawler.listing.finishing import finish_site
from crawler.listing.states.visit_result import VisitResult
from storage.schema.records import PageRecord, get_utc_now
from tests.support.visits import REFUSED, build_failure, build_html

ALIVE = {"": build_html("Club"), "news": build_html("News")}


def run_crawls(directory, healthy_count, dead_count, period_days, last_day=40):
    """Return the day on which the dead sites, which fail from day 0 on, are all delisted."""
    site_ids = [directory.add_seed(f"http://site{number}.test/") for number in range(healthy_count + dead_count)]
    for site_id in site_ids * 5:  # unchanged visits lengthen the interval to 30 days
        directory.visit(site_id, {"": ALIVE[""]})
    dead_ids = site_ids[:dead_count]
    for day in range(0, last_day, period_days):
        directory.begin_run(day)
        for site_id in site_ids:
            if directory.load(site_id).schedule.due_at <= directory.run.started_at or (not day and site_id in dead_ids):
                directory.visit(site_id, {"": REFUSED if site_id in dead_ids else ALIVE[""]})
        directory.end_run()
        if all(directory.load(site_id).state == "delisted" for site_id in dead_ids):
            return day
    return None


@pytest.mark.parametrize(
    ("healthy_count", "dead_count", "period_days", "expected_day"),
    [(3, 1, 4, 8), (3, 1, 1, 7), (0, 1, 1, 7), (0, 1, 7, 14), (2, 2, 4, 8), (1, 2, 4, 12), (0, 3, 4, None)],
)
def test_dead_site_is_delisted_after_a_week(directory, healthy_count, dead_count, period_days, expected_day):
    assert run_crawls(directory, healthy_count, dead_count, period_days) == expected_day


def test_site_is_not_delisted_while_no_other_site_responds(directory):
    dead_id, other_id = directory.add_seed("http://dead.test/"), directory.add_seed("http://other.test/")
    for site_id in (dead_id, other_id):
        directory.visit(site_id, ALIVE)
    for day in (0, 4, 8, 12):
        directory.begin_run(day)
        directory.visit(dead_id, {"": REFUSED})
        directory.end_run()
    assert directory.load(dead_id).state == "failing"


@pytest.mark.parametrize(("parked_visit_count", "expected_state"), [(1, "failing"), (4, "failing"), (5, "delisted")])
def test_parked_response_keeps_pages_until_site_recovers(directory, parked_visit_count, expected_state):
    site_id = directory.add_seed("http://club.test/")
    directory.visit(site_id, ALIVE)
    for visit_index in range(parked_visit_count):
        directory.begin_run(visit_index / 4)
        directory.visit(site_id, {"": build_failure("parked", None)})
        directory.end_run()
    site = directory.load(site_id)
    assert (site.state, site.is_disputed, set(directory.load_pages(site_id))) == (expected_state, True, {"/", "/news"})
    site = directory.visit(site_id, ALIVE)
    assert (site.state, site.is_disputed) == ("listed", False)


@pytest.mark.parametrize("error_kind", ["domain-list", "private-address"])
def test_run_restriction_changes_no_listing(directory, error_kind):
    before = directory.visit(directory.add_seed("http://club.test/"), ALIVE)
    entry_page = PageRecord(before.url, "denied", "not allowed", get_utc_now(), 2, error_kind=error_kind)
    for day in range(0, 40, 10):
        directory.begin_run(day)
        with directory.database.open_connection() as connection:
            finished = finish_site(
                connection, directory.context, before.id, VisitResult(entry_page, skip_reason="not allowed")
            )
        directory.store(finished)
        directory.end_run()
    after = directory.load(before.id)
    assert (after.state, after.revision, after.crawled, len(directory.load_pages(before.id))) == (
        "listed",
        before.revision,
        before.crawled,
        2,
    )
