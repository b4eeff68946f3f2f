"""Versioned edits, undo, submissions and the review queue."""

from datetime import timedelta

import pytest

import sitesort
from crawler.listing.states.edits import Edit
from crawler.urls.domains import build_site_address
from sitesort.directory.editing import StaleVersionError
from storage.schema.flags import Flag
from storage.schema.records import NewSite, get_utc_now
from storage.sites import review_queue
from storage.sites.registry import add_sites
from tests.support.visits import SimulatedDirectory, build_failure, build_html


@pytest.fixture
def directory(tmp_path):
    simulated = SimulatedDirectory(str(tmp_path / "directory.db"))
    with simulated.database:
        yield simulated


@pytest.fixture
def site(directory):
    return directory.add("club.test", "Club", {"sports": 0.9, "law": 0.6}, description="Fixtures", kind="article")


def get_category_ids(row):
    return [each["category"] for each in row["categories"]]


def add_submission(directory, url):
    with directory.database.begin_transaction() as connection:
        return add_sites(connection, [NewSite(build_site_address(url), is_submission=True)], get_utc_now())[0]


@pytest.mark.parametrize(
    ("other_edit", "differences"),
    [
        (Edit(title="Theirs"), {"title": "Theirs"}),
        (Edit(accept=True), {"categories": ["sports", "law"]}),
        (Edit(hidden=True), {"hidden": True}),
    ],
)
def test_edit_with_stale_version_is_refused(directory, site, other_edit, differences):
    current = directory.edit(site, other_edit)
    with pytest.raises(StaleVersionError) as raised:
        directory.edit(site, Edit(description="Mine", version=site.version))
    assert (raised.value.differences, directory.load(site.id)) == (differences, current)
    assert directory.edit(site, Edit(description="Mine", version=current.version)).description == "Mine"


def test_accept_is_refused_after_adult_content_changes(directory):
    shown = directory.visit(directory.add_seed("http://a.test/", "food"), {"": build_html("Shop", "adult")})
    directory.visit(shown.id, {"": build_html("Shop", "adult") + "<p>More hardcore porn videos are added every day."})
    with pytest.raises(StaleVersionError, match="adult is now True"):
        directory.edit(shown, Edit(accept=True, version=shown.version))


def test_unchanged_visit_keeps_version(directory):
    site_id, responses = directory.add_seed("http://a.test/"), {"": build_html("Club")}
    assert directory.visit(site_id, responses).version == directory.visit(site_id, responses).version


@pytest.mark.parametrize("version", ["", "x", "0" * 72])
def test_malformed_version_is_refused(directory, site, version):
    with pytest.raises(StaleVersionError):
        directory.edit(site, Edit(hidden=True, version=version))


def test_undo_restores_each_earlier_state(location):
    directory = SimulatedDirectory(location)
    states = [directory.add("club.test", "Club", {"sports": 0.9}, flags=(Flag("parked"),))]
    for edit in (
        Edit(["travel"]),
        Edit(title="Ours", featured=True, kind="Forum"),
        Edit(["law"], hidden=True),
        Edit(reset=True),
    ):
        states.append(directory.edit(states[0], edit))
    for expected in reversed(states[:-1]):
        assert sitesort.undo_label(1, location)["version"] == expected.version
    assert directory.load(1).flag == "the domain is parked"
    with pytest.raises(sitesort.InputError, match="no edit to undo"):
        sitesort.undo_label(1, location)


def test_remove_deletes_one_category(directory, site):
    assert get_category_ids(sitesort.label(site.id, db=directory.location, remove="Sports")) == ["law"]
    with pytest.raises(sitesort.InputError, match="not in the category sports"):
        sitesort.label(site.id, db=directory.location, remove="sports")
    assert sitesort.label(site.id, db=directory.location, remove="law")["state"] == "unsorted"


def test_history_has_editor_name(directory, site):
    sitesort.label(site.id, db=directory.location, kind="forum", editor="first")
    sitesort.remove(site.id, directory.location, editor="second")
    entries = [(each.kind, each.editor_name) for each in sitesort.changes("1d", directory.location)]
    assert entries == [("added", None), ("kind", "first"), ("removed", "second")]


def test_category_origin(directory, site):
    seeded = directory.load(directory.add_seed("http://a.test/", "food"))
    origins = [each.category_origin for each in (site, seeded, directory.edit(seeded, Edit(accept=True)))]
    assert origins == ["model", "seed", "editor"]


def test_review_queue_rejects_negative_limit(directory):
    with pytest.raises(sitesort.InputError, match="limit must be at least 1"):
        sitesort.review_queue(directory.location, limit=-1)


def test_submission_is_invisible_until_approved(directory):
    site = directory.visit(add_submission(directory, "http://new.test/").id, {"": build_html("Club")})
    assert (site.state, site.visible, site.revision, sitesort.review_queue(directory.location)) == (
        "pending",
        False,
        0,
        [],
    )
    assert directory.edit(site, Edit(approve=True)).state == "listed"
    assert len(sitesort.search("club", directory.location)) == 1


def test_submission_changes_no_other_site(directory):
    listed = directory.visit(directory.add_seed("http://host.test/blog/"), {"": build_html("Club")})
    submission = add_submission(directory, "http://host.test/")
    directory.edit(submission, Edit(["law"]))
    directory.visit(submission.id, {"": build_failure("redirect", None)}, redirect_url=listed.url, is_permanent=True)
    directory.remove(submission)
    assert directory.load(listed.id) == add_submission(directory, listed.url) == listed


def test_editors_reserve_different_sites(location, monkeypatch):
    directory = SimulatedDirectory(location)
    for number in range(2):
        directory.add(f"site{number}.test", "Club", {"sports": 0.6 + number / 10})
    with directory.database.begin_transaction() as connection:
        reserved = [review_queue.reserve_site(connection, holder) for holder in ("a", "b", "a", "c")]
        assert [site and site.id for site in reserved] == [1, 2, 1, None]
        review_queue.release_reservation(connection, "b")
        monkeypatch.setattr(review_queue, "RESERVATION_TIMEOUT", timedelta(0))
        assert [review_queue.reserve_site(connection, holder).id for holder in ("c", "d")] == [2, 2]
        assert review_queue.count_review_queue(connection) == (0, 2)


@pytest.mark.parametrize("is_permanent", [True, False])
@pytest.mark.parametrize("is_rejected", [True, False])
def test_site_moves_to_url_of_submission_with_its_edits(directory, site, is_permanent, is_rejected):
    directory.edit(site, Edit(hidden=True, title="Ours"))
    submission = add_submission(directory, "http://new.test/")
    directory.visit(submission.id, {"": build_html("New")})
    if is_rejected:
        directory.remove(submission)
    directory.visit(
        site.id, {"": build_failure("redirect", None)}, redirect_url=submission.url, is_permanent=is_permanent
    )
    moved = directory.visit(site.id, {"": build_html("New")})
    assert (moved.url, moved.state, moved.title) == (submission.url, "hidden", "Ours")
    assert (directory.load(submission.id).state, directory.load_pages(submission.id)) == ("removed", {})


@pytest.mark.parametrize(("edit", "is_submission"), [(Edit(title="Ours"), False), (Edit(approve=True), True)])
def test_undo_withdraws_submission_only_with_its_approval(directory, edit, is_submission):
    site = directory.edit(add_submission(directory, "http://new.test/"), edit)
    directory.add_seed(site.url)
    sitesort.undo_label(site.id, directory.location)
    assert directory.load(site.id).is_submission == is_submission


def test_confirmed_kind_survives_crawl(directory, site):
    directory.edit(site, Edit(kind="article"))
    assert directory.update(site, kind="forum").kind == "article"
