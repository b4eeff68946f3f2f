"""Pure functions that decide, at the end of a run, which failures count and which sites are delisted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from crawler.config.durations import DAY
from crawler.config.options import CrawlOptions
from crawler.extract import Status
from crawler.fetch.errors import LOCAL_ERRORS, NETWORK_ERRORS, FetchErrorKind
from crawler.listing.states.intervals import compute_due_time, compute_retry_interval
from storage.queue.failures import VisitCount
from storage.schema.records import FailureState, Health, Run, Site, SiteUpdate

MIN_FAILURES_TO_DELIST = 3
MAX_PARKED_DURATION = DAY  # a shorter one may be maintenance
OUTAGE_ERROR_THRESHOLD = 20  # sites with a new network error in one run


@dataclass(frozen=True, slots=True)
class NetworkAssessment:
    is_outage: bool = False  # network errors of this run do not count against their sites
    is_unconfirmed: bool = False  # no site responded, but a healthy one exists that could confirm the network
    is_reported_down: bool = False  # the run's outcome is "network down"


def assess_network(
    visit_counts: Sequence[VisitCount], directory_size: int, has_healthy_site: bool
) -> NetworkAssessment:
    """Detect a local outage from the error kinds of a run's visits. One failing site alone is never an outage."""
    response_count = sum(
        each.site_count for each in visit_counts if each.error_kind not in NETWORK_ERRORS | LOCAL_ERRORS
    )
    new_errors = [each for each in visit_counts if each.error_kind in NETWORK_ERRORS and each.is_first_failure]
    new_error_count = sum(each.site_count for each in new_errors)
    unreachable_site_count = sum(each.site_count for each in new_errors if each.had_content)
    outage_threshold = min(directory_size / 2, OUTAGE_ERROR_THRESHOLD)
    is_mass_failure = unreachable_site_count > max(response_count, OUTAGE_ERROR_THRESHOLD)
    has_local_error = any(each.error_kind == FetchErrorKind.OUTAGE for each in visit_counts)
    return NetworkAssessment(
        is_outage=is_mass_failure or (not response_count and new_error_count > max(outage_threshold, 1)),
        is_unconfirmed=not response_count and has_healthy_site,
        is_reported_down=is_mass_failure
        or (not response_count and unreachable_site_count > outage_threshold)
        or has_local_error,
    )


def resolve_failure(site: Site, run: Run, options: CrawlOptions, network: NetworkAssessment) -> SiteUpdate:
    """Count the site's pending failure, unless a local outage may explain it, and delist the site if that is due."""
    is_network_error = site.error_kind in NETWORK_ERRORS
    if is_network_error and (network.is_outage or site.run_id != run.id):
        return SiteUpdate(failure=replace(site.failure, is_pending=False))
    first_failed_at = site.failure.first_failed_at or run.started_at
    failure = FailureState(False, site.failure.consecutive_count + 1, first_failed_at)
    duration = (run.started_at - first_failed_at).total_seconds()
    min_duration = (
        min(options.delist_after, MAX_PARKED_DURATION) if site.status == Status.PARKED else options.delist_after
    )
    remaining_duration = min_duration - duration
    is_confirmed = failure.consecutive_count >= MIN_FAILURES_TO_DELIST and not (
        is_network_error and network.is_unconfirmed
    )
    is_delisted = site.health == Health.DELISTED or (is_confirmed and remaining_duration <= 0)
    # The backoff must not postpone the visit that can delist the site.
    backoff = duration if is_delisted else min(duration, remaining_duration)
    due_at = compute_due_time(run, compute_retry_interval(backoff, is_delisted, options))
    return SiteUpdate(
        health=Health.DELISTED if is_delisted else site.health,
        failure=failure,
        schedule=replace(site.schedule, due_at=max(due_at, site.schedule.due_at or due_at)),
    )


def needs_network_confirmation(site: Site, network: NetworkAssessment) -> bool:
    """Return whether a healthy site should be visited together with the next retry of the failed `site`."""
    is_undecided = network.is_outage or site.failure.consecutive_count >= MIN_FAILURES_TO_DELIST - 1
    return site.health == Health.FAILING and site.error_kind in NETWORK_ERRORS and is_undecided
