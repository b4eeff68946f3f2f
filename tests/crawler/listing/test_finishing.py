from dataclasses import replace
from datetime import timedelta

import pytest

import sitesort
from crawler.extract import Page
from crawler.extract.metadata.robots import RobotsDirectives
from crawler.fetch.result import FetchResult
from crawler.listing.directory.directory_model import change_model, ensure_model
from crawler.listing.finishing import store_finished_sites
from crawler.listing.states.classification_updates import detect_topic_change
from crawler.listing.states.edits import Edit
from storage.schema.records import CrawledListing, Overrides, StoredVerdict, get_utc_now
from tests.support.directories import get_model_path, make_verdict
from tests.support.site_records import LISTED
from tests.support.visits import DISALLOWED, build_failure, build_html

DESCRIPTION = '<meta name=description content="Town Club is an amateur football club with teams for every age group.">'
HOME = {"": build_html("Town Club", head=DESCRIPTION)}


def build_not_modified(**directives):
    return lambda url: FetchResult(Page(url, robots=RobotsDirectives(**directives)), not_modified=True)


def get_texts(directory):
    return [row["text"] for row in sitesort.export_pages(directory.location, text=True)]


@pytest.fixture
def site(directory):
    return directory.visit(directory.add_seed("http://club.test/"), HOME)


@pytest.mark.parametrize(
    ("old_verdict", "edited_categories", "new_category", "is_flagged"),
    [
        (make_verdict({"sports": 0.9}), None, "food", True),
        (make_verdict({"sports": 0.9}), None, "sports/golf", False),
        (make_verdict({"sports": 0.9}), ["food"], "food/recipes", False),
        (StoredVerdict(None, "law", 0.2), ["travel"], "games", True),
        (StoredVerdict(None, "games", 0.1), ["travel"], "games", True),
        (StoredVerdict(None, "games", 0.48), ["travel"], "games", False),
        (StoredVerdict(None, "law", 0.2), None, "games", False),
    ],
)
def test_detect_topic_change(old_verdict, edited_categories, new_category, is_flagged):
    site = replace(LISTED, crawled=CrawledListing(verdict=old_verdict), overrides=Overrides(edited_categories))
    assert bool(detect_topic_change(site, make_verdict({new_category: 0.8}))) == is_flagged


def test_poor_listing_is_flagged_until_it_improves(directory):
    site = directory.visit(
        directory.add_seed("http://club.test/"),
        {"": "<title>Town Club</title><h1>Football league</h1><p>Striker | Penalty | Fixtures | Results | Tickets"},
    )
    assert [(row["id"], "description" in row["flag"]) for row in sitesort.review_queue(directory.location)] == [
        (1, True)
    ]
    assert directory.visit(site.id, HOME).flags == ()


def test_edit_during_visit_is_kept_and_indexed(directory, site):
    finished = directory.fetch(site.id, {"": build_html("New Club")})
    directory.edit(site, Edit(title="Zebra"))
    assert directory.store(finished).title == "Zebra"
    assert len(sitesort.search("zebra", directory.location)) == 1


def test_site_removed_during_visit_keeps_no_pages(directory, site):
    finished = directory.fetch(site.id, {"": build_html("New Club")})
    directory.remove(site)
    assert (directory.store(finished).state, directory.load_pages(site.id)) == ("removed", {})


def test_failing_inner_page_loses_its_text_at_second_failure(directory, site):
    directory.visit(site.id, HOME | {"old": build_html("Zebra")})
    match_counts = []
    for _ in range(2):
        directory.visit(site.id, HOME | {"old": build_failure()})
        match_counts.append(len(sitesort.search("zebra", directory.location)))
    assert match_counts == [1, 0]


def test_obsolete_pages_are_deleted_after_incomplete_visit(directory, site):
    directory.visit(site.id, HOME | {"old": build_html("Zebra"), "kept": build_html("Kept")})
    directory.visit(site.id, HOME, is_complete=False, has_changed=False, obsolete_urls=frozenset({site.url + "old"}))
    assert (set(directory.load_pages(site.id)), sitesort.search("zebra", directory.location)) == ({"/", "/kept"}, [])


@pytest.mark.parametrize(("directive", "has_description"), [("nosnippet", False), ("noarchive", True)])
@pytest.mark.parametrize("is_not_modified", [False, True])
def test_directive_withholds_text_but_not_listing(directory, site, directive, has_description, is_not_modified):
    html = build_html("Town Club", head=f"{DESCRIPTION}<meta name=robots content={directive}>")
    site = directory.visit(site.id, {"": build_not_modified(**{directive: True}) if is_not_modified else html})
    assert (site.state, bool(site.description), get_texts(directory)) == ("listed", has_description, [""])
    assert "goalkeeper" not in sitesort.search("penalty", directory.location)[0]["snippet"]


def test_site_is_due_when_a_page_becomes_unavailable(directory, site):
    expires_at = get_utc_now() + timedelta(days=2)
    assert (
        directory.visit(site.id, {"": build_not_modified(unavailable_after=expires_at)}).schedule.due_at == expires_at
    )


def test_unmodified_page_is_withdrawn_after_its_date(directory, site):
    site = directory.visit(site.id, {"": build_not_modified(unavailable_after=get_utc_now() - timedelta(days=1))})
    assert (site.status, site.visible, get_texts(directory)) == ("denied", False, [""])


def test_threshold_is_stored_until_cleared(directory):
    site = directory.visit(directory.add_seed("http://circle.test/"), {"": build_html("Circle", "none")})
    results = []
    for threshold in (0.0, None, "default"):
        change_model(directory.database, get_model_path(), threshold)
        directory.reclassify([site.id])
        results.append((directory.load(site.id).state, len(directory.load(site.id).categories) <= 5))
    assert results == [("listed", True), ("listed", True), ("unsorted", True)]


@pytest.mark.parametrize("threshold", [-0.1, 1.5, float("nan"), "high"])
def test_invalid_threshold_is_refused(directory, threshold):
    with pytest.raises(sitesort.InputError, match="between 0 and 1"):
        ensure_model(directory.database, None, threshold)


def test_two_sites_that_move_to_one_url_in_a_batch_merge(directory):
    site_ids = [directory.add_seed(host) for host in ("a.test", "b.test")]
    for site_id in site_ids:
        directory.visit(
            site_id, {"": build_failure("redirect", None)}, redirect_url="http://new.test/", is_permanent=True
        )
    finished_sites = [directory.fetch(site_id, HOME) for site_id in site_ids]
    with directory.database.begin_transaction() as connection:
        store_finished_sites(connection, finished_sites)
    assert [(site.url, site.state) for site in map(directory.load, site_ids)] == [
        ("http://new.test/", "listed"),
        ("http://b.test/", "delisted"),
    ]


def test_reason_names_unsupported_language_after_every_visit(directory):
    change_model(directory.database, "web")
    directory.begin_run()
    site_id = directory.add_seed("http://greek.test/")
    responses = {"": "<html lang=el><title>Ποδόσφαιρο</title><p>Η ομάδα κέρδισε τον αγώνα χθες το βράδυ με δύο γκολ."}
    assert all("language el" in directory.visit(site_id, responses).reason for _ in range(2))


@pytest.mark.parametrize(("response", "expected_paths"), [(DISALLOWED, {"/"}), (build_failure(), {"/", "/news"})])
def test_resumed_visit_deletes_inner_pages_only_if_denied(directory, site, response, expected_paths):
    directory.visit(site.id, HOME | {"news": build_html("News")}, is_complete=False, resume_at=get_utc_now())
    directory.visit(site.id, {"": response}, obsolete_urls=frozenset({site.url + "news"}))
    assert set(directory.load_pages(site.id)) == expected_paths
