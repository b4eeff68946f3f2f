"""Adult content stays withheld until newer content or an editor's decision on it clears it."""

import pytest

import sitesort
from crawler.listing.directory.directory_model import change_model
from crawler.listing.states.edits import Edit
from tests.support.crawls import execute_sql
from tests.support.visits import DISALLOWED, build_failure, build_html

EXPLICIT = {"": build_html("Explicit", "adult")}
CLEAN_PAGES = {name: build_html(f"Match {name}") for name in ("", "one", "two", "three")}


@pytest.fixture
def site(directory):
    """A site that was seeded as `food`, and has turned adult."""
    site_id = directory.add_seed("http://shop.test/", "food")
    assert not directory.visit(site_id, {"": build_html("Bakery", "food")}).adult
    return directory.visit(site_id, EXPLICIT)


def is_withheld(directory, site):
    site = directory.load(site.id)
    return site.adult and "looks adult" in site.flag and not execute_sql(directory.location, "SELECT 1 FROM directory")


@pytest.mark.parametrize("response", [DISALLOWED, build_failure(), build_failure("not-found", "http-404")])
def test_visit_without_content_keeps_site_adult(directory, site, response):
    directory.visit(site.id, {"": response})
    assert is_withheld(directory, site)


@pytest.mark.parametrize(
    "edits",
    [
        [Edit(["adult"]), Edit(reset=True)],
        [Edit(accept=True), Edit(reset=True)],
        [Edit(add=["law"])],
        [Edit(title="Ours")],
        [Edit(["food"], approve=True)],
    ],
)
def test_edit_that_is_no_decision_keeps_site_adult(directory, site, edits):
    for edit in edits:
        directory.edit(site, edit)
    assert is_withheld(directory, site)


@pytest.mark.parametrize("edit", [Edit(accept=True), Edit(["health"]), Edit(adult=False)])
def test_approval_covers_only_the_content_that_was_shown(directory, site, edit):
    assert not directory.edit(site, edit).adult
    assert not directory.visit(site.id, EXPLICIT | {"about": build_html("About", "none")}).adult
    directory.visit(site.id, {"": build_html("Other explicit", "adult")})
    assert is_withheld(directory, site)


def test_undo_of_accept_restores_flag(directory, site):
    directory.edit(site, Edit(accept=True))
    sitesort.undo_label(site.id, directory.location)
    assert is_withheld(directory, site)


def test_newer_content_clears_adult_status(directory, site):
    cleared = directory.visit(site.id, {"": build_html("Bakery", "food")})
    assert not cleared.adult and not cleared.is_disputed


def test_site_is_adult_under_model_without_adult_category(directory, site):
    change_model(directory.database, "clc")
    directory.reclassify([site.id])
    new_site = directory.visit(directory.add_seed("http://new.test/"), EXPLICIT)
    assert is_withheld(directory, site) and new_site.adult


def test_adult_title_of_frameset_makes_site_adult(directory):
    shell = "<title>Free porn videos, hardcore xxx sex movies</title><frameset><frame src=one></frameset>"
    assert directory.visit(directory.add_seed("http://frames.test/"), CLEAN_PAGES | {"": shell}).adult


def test_failing_adult_page_is_not_indexed(directory):
    site_id = directory.add_seed("http://club.test/")
    for response in (build_html("Innerword", "adult"), build_failure()):
        site = directory.visit(site_id, CLEAN_PAGES | {"extra": response})
        directory.edit(site, Edit(title=f"Club {site.revision}"))
        assert not site.adult and sitesort.search("innerword", directory.location) == []
    assert len(sitesort.search("penalty", directory.location)) == 1
