"""The state transitions of a site after a visit, as pure functions."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from crawler.config.options import CrawlOptions
from crawler.extract import Status
from crawler.fetch.errors import FetchErrorKind
from crawler.listing.states import redirects
from crawler.listing.states.intervals import adapt_interval, compute_due_time, compute_retry_interval, defer_past_run
from crawler.listing.states.visit_result import VisitResult
from crawler.urls.domains import get_url_domain
from crawler.urls.parsing import get_hostname, get_origin, split_url
from crawler.urls.scope import Scope
from storage.schema.flags import POOR_LISTING_FLAG_CODES, Flag, FlagCode, add_flags, remove_flags
from storage.schema.records import CrawledListing, FailureState, Health, PageRecord, Run, Schedule, Site, SiteUpdate


class ContentAction(Enum):
    """What a transition does with the site's verdict, page verdicts and search index entry."""

    KEEP = auto()
    CLASSIFY = auto()
    CLEAR = auto()


class Pruning(Enum):
    """Which of the stored pages that the visit did not reach are deleted."""

    NONE = auto()
    UNREACHED = auto()
    UNREACHED_WITHOUT_CONTENT = auto()


@dataclass(frozen=True, slots=True)
class Transition:
    update: SiteUpdate
    content_action: ContentAction = ContentAction.KEEP
    pruning: Pruning = Pruning.NONE
    new_key: str | None = None  # the scope key that the site moves to
    obsolete_key: str | None = None  # a scope key that no longer identifies it
    merge_target_id: int | None = None  # the site that inherits its seed data


@dataclass(frozen=True, slots=True)
class VisitContext:
    run: Run
    options: CrawlOptions
    now: datetime


def get_destination_url(site: Site, result: VisitResult) -> str | None:
    """Return the URL that the visit would move the listing to, if any."""
    if result.redirect_url:
        return redirects.normalize_redirect_url(site, result.redirect_url)
    return site.redirect.pending_url if result.has_content else None


def apply_visit(
    site: Site, result: VisitResult, context: VisitContext, destination_site: Site | None = None
) -> Transition:
    """Return the transition for a finished visit.

    `destination_site` is the other site, if any, that `get_destination_url` belongs to.
    """
    entry_page, context = result.entry_page, replace(context, now=result.fetched_at or context.now)
    if entry_page is None or result.skip_reason:
        return _postpone_visit(site, result, context.run, context.options)
    if destination_site:
        return _merge_site(site, entry_page, destination_site, result.is_permanent, context)
    if result.redirect_url:
        target_url = redirects.normalize_redirect_url(site, result.redirect_url)
        return _follow_redirect(site, entry_page, target_url, result.is_permanent, context)
    if result.has_content:
        return _record_content(site, entry_page, result, context)
    if site.redirect.source_url and not site.redirect.pending_url:
        # The source of a temporary redirect no longer responds, so the move becomes permanent.
        return _follow_redirect(site, entry_page, site.url, True, context)
    return _record_missing_content(site, entry_page, result, context)


def apply_crash(site: Site, crash_record: PageRecord, context: VisitContext) -> Transition:
    """Record a failure. The verdict of an older model is cleared, or the run would retry the site without end."""
    failure = _record_failure(site, crash_record, context)
    if site.model_id in (None, context.run.model_id):
        return failure
    return Transition(_clear_verdict(site, failure.update), ContentAction.CLEAR)


def _postpone_visit(site: Site, result: VisitResult, run: Run, options: CrawlOptions) -> Transition:
    """Leave the listing as it is, because a visit that did not take place is no evidence about the site.

    The site is due first in the next run, so that a slow site on the same domain cannot starve it.
    """
    schedule = replace(site.schedule, due_at=defer_past_run(run, run.started_at))
    reason = result.skip_reason or result.outage_reason
    if not reason:
        return Transition(SiteUpdate(schedule=schedule))
    error_kind = result.entry_page.error_kind if result.entry_page else FetchErrorKind.OUTAGE
    if error_kind == FetchErrorKind.NEEDS_RENDER:  # finding that out took requests, which every run would repeat
        schedule = replace(schedule, due_at=compute_due_time(run, site.schedule.interval or options.interval))
    failure = replace(site.failure, is_pending=False, skip_reason=reason)
    update = SiteUpdate(schedule=schedule, run_id=run.id, error_kind=error_kind, failure=failure)
    if result.skip_reason and site.redirect.pending_url:  # the next visit starts at the site's own URL again
        redirect = redirects.resolve_redirect(site, site.url)
        update = replace(
            update, redirect=redirect, schedule=redirects.assign_shard(schedule, redirect.source_url or site.url)
        )
    if site.health == Health.PENDING:
        update = replace(update, status=result.entry_page.status if result.entry_page else site.status, reason=reason)
    return Transition(update)


def _record_content(site: Site, entry_page: PageRecord, result: VisitResult, context: VisitContext) -> Transition:
    run, options = context.run, context.options
    url = get_origin(entry_page.url) + split_url(site.start_url)[2]  # with the scheme and host that responded
    interval = site.schedule.interval or options.interval
    if result.is_complete:
        interval = adapt_interval(site.schedule.interval, result.has_changed, options)
    schedule = replace(
        _schedule_next_visit(site, url, compute_due_time(run, interval, result.fetched_at)), interval=interval
    )
    if result.resume_at:
        schedule = replace(
            schedule, visit_number=site.schedule.visit_number, due_at=defer_past_run(run, result.resume_at)
        )
    flags = remove_flags(site.flags, [FlagCode.PARKED])
    if site.alive_at and get_url_domain(url) != get_url_domain(site.url):
        flags = add_flags(flags, Flag(FlagCode.DOMAIN_CHANGED, {"url": site.url}))
    update = SiteUpdate(
        url=url,
        status=Status.OK,
        reason=site.reason if site.health == Health.ALIVE else "",
        error_kind=None,
        health=Health.ALIVE,
        run_id=run.id,
        visited_at=context.now,
        alive_at=context.now,
        schedule=schedule,
        redirect=replace(redirects.resolve_redirect(site, url), merge_target_id=None),
        failure=FailureState(),
        flags=flags,
    )
    is_current = site.health == Health.ALIVE and site.model_id == run.model_id and url == site.url
    return Transition(
        update,
        ContentAction.KEEP
        if is_current and not (result.has_changed or result.obsolete_urls)
        else ContentAction.CLASSIFY,
        pruning=Pruning.UNREACHED if result.is_complete else Pruning.NONE,
        new_key=redirects.get_scope_key(url) if site.redirect.pending_url else None,
        obsolete_key=redirects.find_obsolete_key(site, url),
    )


def _follow_redirect(
    site: Site, entry_page: PageRecord, target_url: str, is_permanent: bool, context: VisitContext
) -> Transition:
    if site.redirect.hop_count >= redirects.MAX_REDIRECT_HOPS:
        reason = f"redirect limit ({redirects.MAX_REDIRECT_HOPS}) exceeded"
        failed_page = replace(entry_page, status=Status.ERROR, reason=reason, error_kind=FetchErrorKind.REDIRECTS)
        return _record_failure(site, failed_page, context)
    # A submission keeps no temporary source, which could take the listing back after a seed has published the target.
    redirect = redirects.record_redirect(site, target_url, is_permanent or site.is_submission)
    return Transition(SiteUpdate(redirect=redirect, schedule=redirects.assign_shard(site.schedule, target_url)))


def _merge_site(
    site: Site, entry_page: PageRecord, target: Site, is_permanent: bool, context: VisitContext
) -> Transition:
    """Delist a site that leads to another listed site.

    The target inherits nothing from a temporary redirect, or from a deleted path that redirects to its own host.
    """
    is_same_site = is_permanent and not Scope.from_url(target.url).covers(site.url)
    reason = f"it {'moved' if is_same_site else 'leads'} to {target.url}, which has its own listing"
    delisting = _withdraw_site(
        site, replace(entry_page, status=Status.REDIRECT, reason=reason), Health.DELISTED, context
    )
    if site.is_submission or not is_same_site:
        return delisting
    redirect = replace(redirects.resolve_redirect(site, site.url), merge_target_id=target.id)
    return replace(delisting, update=replace(delisting.update, redirect=redirect), merge_target_id=target.id)


def _record_missing_content(
    site: Site, entry_page: PageRecord, result: VisitResult, context: VisitContext
) -> Transition:
    is_delisted = site.health == Health.DELISTED
    if entry_page.status == Status.PARKED and not site.model_id:  # with content, it may be a maintenance page
        return _withdraw_site(site, entry_page, Health.DELISTED, context)
    if entry_page.status == Status.REDIRECT:  # to a page that was already reached, or a frameset with empty frames
        entry_page = replace(entry_page, status=Status.EMPTY, reason="the pages behind its first page have no content")
    if entry_page.status == Status.DENIED and not entry_page.error_kind:  # by robots.txt or noindex
        return _withdraw_site(site, entry_page, Health.DELISTED if is_delisted else Health.UNREADABLE, context)
    if site.model_id or entry_page.status in (Status.ERROR, Status.NOT_FOUND) or is_delisted:
        return _record_failure(site, entry_page, context, result.resume_at)
    return _withdraw_site(site, entry_page, Health.UNREADABLE, context)


def _record_failure(
    site: Site, entry_page: PageRecord, context: VisitContext, resume_at: datetime | None = None
) -> Transition:
    """Keep the last verdict. The end of the run decides whether the failure counts towards delisting."""
    due_at = compute_due_time(context.run, compute_retry_interval(0, False, context.options))
    update = _record_visit(site, entry_page, max(due_at, resume_at or due_at), context)
    health = Health.DELISTED if site.health == Health.DELISTED else Health.FAILING
    failure = replace(site.failure, is_pending=True, skip_reason="")
    return Transition(replace(update, health=health, failure=failure), pruning=Pruning.UNREACHED_WITHOUT_CONTENT)


def _withdraw_site(site: Site, entry_page: PageRecord, health: Health, context: VisitContext) -> Transition:
    """Delete the site's content and verdict. Its title, its description and its adult status remain."""
    update = _record_visit(site, entry_page, compute_due_time(context.run, context.options.interval), context)
    update = _clear_verdict(site, replace(update, health=health, failure=FailureState()))
    return Transition(update, ContentAction.CLEAR, Pruning.UNREACHED)


def _clear_verdict(site: Site, update: SiteUpdate) -> SiteUpdate:
    crawled = CrawledListing(site.crawled.title or get_hostname(site.url), site.crawled.description)
    flags = remove_flags(update.apply(site).flags, POOR_LISTING_FLAG_CODES)
    return replace(update, crawled=crawled, model_id=None, flags=flags)


def _record_visit(site: Site, entry_page: PageRecord, due_at: datetime, context: VisitContext) -> SiteUpdate:
    """Return the fields that every visit without content updates."""
    is_parked = entry_page.status == Status.PARKED
    return SiteUpdate(
        flags=add_flags(site.flags, Flag(FlagCode.PARKED)) if is_parked else site.flags,
        status=entry_page.status,
        reason=entry_page.reason,
        error_kind=entry_page.error_kind,
        run_id=context.run.id,
        visited_at=context.now,
        schedule=_schedule_next_visit(site, site.url, due_at),
        redirect=redirects.resolve_redirect(site, site.url),
    )


def _schedule_next_visit(site: Site, url: str, due_at: datetime) -> Schedule:
    schedule = redirects.assign_shard(site.schedule, redirects.resolve_redirect(site, url).source_url or url)
    return replace(schedule, due_at=due_at, visit_number=schedule.visit_number + 1)
