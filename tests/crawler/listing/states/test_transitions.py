"""Table-driven tests of the pure state transitions."""

from dataclasses import replace
from datetime import timedelta

import pytest

from crawler.config.durations import DAY
from crawler.config.options import CrawlOptions
from crawler.listing.states.transitions import ContentAction, Pruning, VisitContext, apply_crash, apply_visit
from crawler.listing.states.visit_result import VisitResult, build_crash_record
from crawler.urls.domains import build_site_address
from storage.schema.records import FailureState, Health, RedirectState
from tests.support.site_records import LISTED, NOW, PENDING, RUN, make_page

CONTEXT = VisitContext(RUN, CrawlOptions(), NOW)
DELISTED = replace(LISTED, health=Health.DELISTED, model_id=None)
OTHER_URL = "http://other.test/"
KEEP, CLASSIFY, CLEAR = ContentAction.KEEP, ContentAction.CLASSIFY, ContentAction.CLEAR


def simulate_visit(site, result, destination_site=None):
    transition = apply_visit(site, result, CONTEXT, destination_site)
    return transition.update.apply(site), transition


@pytest.mark.parametrize(
    ("site", "status", "error_kind", "health", "content_action"),
    [
        (PENDING, "error", "timeout", Health.FAILING, KEEP),
        (PENDING, "not-found", "http-404", Health.FAILING, KEEP),
        (PENDING, "blocked", "http-403", Health.UNREADABLE, CLEAR),
        (PENDING, "needs-javascript", None, Health.UNREADABLE, CLEAR),
        (PENDING, "parked", None, Health.DELISTED, CLEAR),
        (LISTED, "error", "http-500", Health.FAILING, KEEP),
        (LISTED, "blocked", "http-403", Health.FAILING, KEEP),
        (LISTED, "parked", None, Health.FAILING, KEEP),
        (LISTED, "empty", None, Health.FAILING, KEEP),
        (LISTED, "denied", None, Health.UNREADABLE, CLEAR),
        (DELISTED, "error", "dns", Health.DELISTED, KEEP),
        (DELISTED, "denied", None, Health.DELISTED, CLEAR),
    ],
)
def test_visit_without_content(site, status, error_kind, health, content_action):
    after, transition = simulate_visit(site, VisitResult(make_page(status, error_kind=error_kind), is_complete=True))
    assert (after.health, after.status, transition.content_action) == (health, status, content_action)
    assert after.failure.is_pending == (content_action is KEEP)
    assert after.schedule.visit_number == site.schedule.visit_number + 1
    assert after.schedule.due_at > RUN.started_at


@pytest.mark.parametrize(
    ("site", "has_changed", "is_complete", "content_action", "interval_days"),
    [
        (PENDING, True, True, CLASSIFY, 7),
        (LISTED, True, True, CLASSIFY, 4),
        (LISTED, False, True, KEEP, 12),
        (LISTED, True, False, CLASSIFY, 8),
        (replace(LISTED, model_id=0), False, True, CLASSIFY, 12),
        (replace(LISTED, health=Health.FAILING, failure=FailureState(False, 2, NOW)), False, True, CLASSIFY, 12),
    ],
)
def test_visit_with_content(site, has_changed, is_complete, content_action, interval_days):
    after, transition = simulate_visit(
        site, VisitResult(make_page(), has_content=True, has_changed=has_changed, is_complete=is_complete)
    )
    assert (after.health, after.failure, after.alive_at) == (Health.ALIVE, FailureState(), NOW)
    assert (transition.content_action, after.schedule.interval) == (content_action, interval_days * DAY)


def test_interrupted_visit_keeps_its_number():
    resume_at = NOW + timedelta(hours=1)
    after, transition = simulate_visit(LISTED, VisitResult(make_page(), has_content=True, resume_at=resume_at))
    assert (after.schedule.visit_number, after.schedule.due_at) == (LISTED.schedule.visit_number, resume_at)
    assert transition.pruning is Pruning.NONE


@pytest.mark.parametrize("result", [VisitResult(), VisitResult(outage_reason="the proxy is down")])
def test_visit_that_never_started_only_postpones_site(result):
    after, _ = simulate_visit(LISTED, result)
    assert (after.health, after.crawled, after.failure.is_pending) == (LISTED.health, LISTED.crawled, False)
    assert RUN.started_at < after.schedule.due_at < RUN.started_at + timedelta(seconds=1)


@pytest.mark.parametrize(
    ("redirect_url", "is_permanent", "expected"),
    [
        (OTHER_URL, True, RedirectState(OTHER_URL, None, 1)),
        (OTHER_URL, False, RedirectState(OTHER_URL, LISTED.url, 1)),
        (OTHER_URL + "?from=club", True, RedirectState(OTHER_URL, None, 1)),
    ],
)
def test_redirect_becomes_pending_in_target_shard(redirect_url, is_permanent, expected):
    after, _ = simulate_visit(LISTED, VisitResult(make_page("redirect"), redirect_url, is_permanent))
    assert (after.url, after.redirect, after.schedule.shard) == (
        LISTED.url,
        expected,
        build_site_address(OTHER_URL).shard,
    )


def test_redirect_past_hop_limit_is_failure():
    site = replace(LISTED, redirect=RedirectState(OTHER_URL, None, 5))
    after, _ = simulate_visit(site, VisitResult(make_page("redirect"), "http://third.test/"))
    assert (after.health, after.error_kind, after.redirect) == (Health.FAILING, "redirect-loop", RedirectState())


@pytest.mark.parametrize(("source_url", "domain"), [(None, "other.test"), (LISTED.url, "club.test")])
def test_content_at_pending_url_moves_listing(source_url, domain):
    site = replace(LISTED, redirect=RedirectState(OTHER_URL, source_url, 1))
    after, transition = simulate_visit(site, VisitResult(make_page(url=OTHER_URL), has_content=True, is_complete=True))
    assert (after.url, after.redirect, after.schedule.domain) == (OTHER_URL, RedirectState(None, source_url), domain)
    assert (transition.new_key, after.flag) == ("other.test/", "it moved from http://club.test/ to another domain")


@pytest.mark.parametrize(
    ("url", "is_permanent", "merge_target_id"),
    [("http://club.test/", True, 2), ("http://club.test/", False, None), (OTHER_URL + "club/", True, None)],
)
def test_redirect_to_listed_site_delists_source(url, is_permanent, merge_target_id):
    target = replace(LISTED, id=2, url=OTHER_URL)
    after, transition = simulate_visit(
        replace(LISTED, url=url), VisitResult(make_page("redirect"), OTHER_URL, is_permanent), target
    )
    assert (after.health, after.status, after.model_id) == (Health.DELISTED, "redirect", None)
    assert after.redirect.merge_target_id == transition.merge_target_id == merge_target_id


@pytest.mark.parametrize(("model_id", "expected"), [(RUN.model_id, RUN.model_id), (RUN.model_id - 1, None)])
def test_crash_clears_only_outdated_verdict(model_id, expected):
    site = replace(LISTED, model_id=model_id)
    after = apply_crash(site, build_crash_record(site, ValueError()), CONTEXT).update.apply(site)
    assert (after.health, after.error_kind, after.model_id) == (Health.FAILING, "crash", expected)


def test_submission_keeps_no_temporary_redirect_source():
    after, _ = simulate_visit(replace(PENDING, is_submission=True), VisitResult(make_page("redirect"), OTHER_URL))
    assert after.redirect == RedirectState(OTHER_URL, None, 1)


@pytest.mark.parametrize(("error_kind", "due_in_days"), [("domain-list", 0), ("needs-render", 7)])
def test_skipped_site_waits_only_if_it_was_requested(error_kind, due_in_days):
    after, _ = simulate_visit(LISTED, VisitResult(make_page(error_kind=error_kind), skip_reason="excluded"))
    assert ((after.schedule.due_at - NOW).days, after.health) == (due_in_days, Health.ALIVE)
