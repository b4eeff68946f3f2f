"""Finishing a site after a visit or for a new model.

`finish_site` does the expensive work outside any write transaction. `store_finished_sites` then stores a batch, and
repeats that work for the rare site that has been changed in between.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from classifier.errors import ClassifierError
from crawler.config.options import CrawlOptions
from crawler.extract import Status
from crawler.listing.analysis.site_analysis import SiteAnalysis, analyze_site
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.directory.exclusions import (
    ScopeKeys,
    find_excluded_urls,
    is_excluded,
    is_withheld,
    load_all_excluded_scopes,
    load_excluded_scopes,
)
from crawler.listing.purging import purge_overlapping_sites
from crawler.listing.search.indexing import build_listing_terms
from crawler.listing.states.classification_updates import apply_reclassification, apply_visit_analysis, map_categories
from crawler.listing.states.edits import build_removal_update
from crawler.listing.states.intervals import defer_past_run
from crawler.listing.states.merges import build_merge_update
from crawler.listing.states.transitions import (
    ContentAction,
    Pruning,
    Transition,
    VisitContext,
    apply_crash,
    apply_visit,
    get_destination_url,
)
from crawler.listing.states.visit_result import VisitResult, build_crash_record
from crawler.urls.scope import Scope, get_covering_keys
from storage.database import Connection, DriverError
from storage.directory.category_mapping import load_category_mapping
from storage.pages.contents import (
    delete_pages,
    delete_unreached_pages,
    load_contents,
    save_verdicts,
)
from storage.schema.records import Actor, Health, RedirectState, Run, Site, SiteUpdate, State, get_utc_now
from storage.search.index import write_index_entries
from storage.search.records import IndexEntry
from storage.sites.registry import add_scope_key, delete_scope_key, delete_site_content, find_site, find_site_ids
from storage.sites.updates import load_site, load_sites, update_site, update_sites


@dataclass(frozen=True)
class ListingContext:
    model: DirectoryModel
    run: Run
    options: CrawlOptions


@dataclass(frozen=True, slots=True)
class FinishedSite:
    """Everything that must be stored for a site, and the inputs that it was computed from."""

    context: ListingContext
    site: Site
    result: VisitResult | None  # None for a reclassification
    excluded_scopes: ScopeKeys
    transition: Transition
    analysis: SiteAnalysis | None = None  # for `ContentAction.CLASSIFY`
    terms: IndexEntry | None = None  # None keeps the search index entry
    deleted_urls: frozenset[str] = frozenset()

    @property
    def is_moving(self) -> bool:
        """Whether the site takes a new scope, or merges into another site."""
        return bool(self.transition.new_key or self.transition.merge_target_id)

    @property
    def is_redirecting(self) -> bool:
        """Whether the visit continues at a redirect target."""
        redirect = self.transition.update.redirect
        return isinstance(redirect, RedirectState) and redirect.pending_url is not None


def finish_site(
    connection: Connection, context: ListingContext, site_id: int, result: VisitResult | None
) -> FinishedSite:
    """Compute a site's new state from a visit, or with no `result` from its stored pages. Writes nothing.

    An unexpected exception is recorded as a failure of this site.
    """
    site = load_site(connection, site_id)
    visit_context = VisitContext(context.run, context.options, get_utc_now())
    unchanged = FinishedSite(context, site, result, load_excluded_scopes(connection, site), Transition(SiteUpdate()))
    try:
        finished = _apply_result(connection, unchanged, visit_context)
        if finished.transition.content_action is ContentAction.CLASSIFY:
            return _analyze_pages(connection, finished)
    except (DriverError, ClassifierError):
        raise
    except Exception as error:
        finished = replace(unchanged, transition=apply_crash(site, build_crash_record(site, error), visit_context))
    if finished.transition.content_action is ContentAction.CLEAR:
        return replace(finished, terms=build_listing_terms(finished.transition.update.apply(site)))
    return finished


def store_finished_sites(connection: Connection, finished_sites: Sequence[FinishedSite]) -> None:
    """Store distinct sites. Requires an exclusive transaction, in which the pages of their visits are stored."""
    # Sites that move or merge can affect each other, so each is a batch of its own.
    moving_sites = [each for each in finished_sites if each.is_moving]
    for batch in ([each for each in finished_sites if not each.is_moving], *([each] for each in moving_sites)):
        if batch:
            _store_batch(connection, _refresh_batch(connection, batch))


def _apply_result(connection: Connection, finished: FinishedSite, visit_context: VisitContext) -> FinishedSite:
    site, result = finished.site, finished.result
    if site.health == Health.REMOVED:  # during its visit
        return finished
    if result is None:
        action = ContentAction.KEEP if site.model_id is None else ContentAction.CLASSIFY
        return replace(finished, transition=Transition(SiteUpdate(), action))
    if result.entry_page and not result.redirect_url and is_excluded(result.entry_page.url, finished.excluded_scopes):
        reason = "its first page belongs to a site that is withheld"
        result = replace(
            result,
            entry_page=replace(result.entry_page, status=Status.DENIED, reason=reason, error_kind=None),
            has_content=False,
        )
    destination_site = _find_destination_site(connection, site, result)
    transition = apply_visit(site, result, visit_context, destination_site)
    excluded_urls = find_excluded_urls(connection, site, finished.excluded_scopes)
    if destination_site:  # any content that the redirects reached belongs to that site
        excluded_urls |= {each.page.url for each in load_contents(connection, site.id)}
    if excluded_urls and result.has_content and transition.content_action is ContentAction.KEEP:
        transition = replace(transition, content_action=ContentAction.CLASSIFY)
    # A failed visit is no evidence that pages are gone.
    is_failure = transition.content_action is ContentAction.KEEP and not result.has_content
    return replace(
        finished,
        transition=transition,
        deleted_urls=excluded_urls if is_failure else excluded_urls | result.obsolete_urls,
    )


def _analyze_pages(connection: Connection, finished: FinishedSite) -> FinishedSite:
    site, run = finished.site, finished.context.run
    is_pruned = finished.transition.pruning is Pruning.UNREACHED
    contents = [
        each
        for each in load_contents(connection, site.id)
        if each.page.url not in finished.deleted_urls
        and not is_excluded(each.page.url, finished.excluded_scopes)
        and not (is_pruned and each.page.visit_number != site.schedule.visit_number)
    ]
    updated = finished.transition.update.apply(site)
    entry_page = finished.result.entry_page if finished.result else None
    current_category = site.verdict.category if site.model_id == run.model_id else None
    analysis = analyze_site(
        finished.context.model.load(connection, run.model_id), updated.url, contents, entry_page, current_category
    )
    listed = replace(updated, crawled=analysis.listing) if finished.result else updated
    return replace(
        finished, analysis=analysis, terms=build_listing_terms(listed, contents, analysis.adult.is_publishable)
    )


def _refresh_batch(connection: Connection, batch: Sequence[FinishedSite]) -> list[FinishedSite]:
    """Finish those sites again whose inputs another transaction has changed."""
    current_sites = load_sites(connection, [each.site.id for each in batch])
    scopes = load_all_excluded_scopes(connection, current_sites)

    def is_current(finished: FinishedSite, site: Site) -> bool:
        if finished.result and finished.is_moving and _find_destination_site(connection, site, finished.result):
            return False
        return (finished.site, finished.excluded_scopes) == (site, scopes[site.id])

    return [
        each if is_current(each, site) else finish_site(connection, each.context, site.id, each.result)
        for each, site in zip(batch, current_sites, strict=True)
    ]


def _store_batch(connection: Connection, batch: Sequence[FinishedSite]) -> None:
    for each in batch:
        if each.site.health == Health.REMOVED:
            delete_site_content(connection, each.site.id)
    batch = [each for each in batch if each.site.health != Health.REMOVED]
    if any(each.analysis for each in batch):
        mapping = load_category_mapping(connection)
        batch = [
            replace(each, analysis=map_categories(each.analysis, mapping)) if each.analysis else each for each in batch
        ]
    _store_pages(connection, batch)
    updated_sites: dict[int, Site] = {}
    for actor, is_visit in ((Actor.CRAWL, True), (Actor.MODEL, False)):
        updates = [(each.site, _build_update(each)) for each in batch if (each.result is not None) == is_visit]
        updated_sites |= {site.id: site for site in update_sites(connection, updates, actor)}
    write_index_entries(connection, {each.site.id: each.terms for each in batch if each.terms})
    for each in batch:  # last, because the other sites may be in this batch
        _update_other_sites(connection, each, updated_sites[each.site.id])


def _store_pages(connection: Connection, batch: Sequence[FinishedSite]) -> None:
    def get_visit_numbers(pruning: Pruning) -> Mapping[int, int]:
        return {each.site.id: each.site.schedule.visit_number for each in batch if each.transition.pruning is pruning}

    delete_pages(connection, ((each.site.id, url) for each in batch for url in each.deleted_urls))
    delete_unreached_pages(connection, get_visit_numbers(Pruning.UNREACHED))
    delete_unreached_pages(connection, get_visit_numbers(Pruning.UNREACHED_WITHOUT_CONTENT), keep_content=True)
    changed = [each for each in batch if each.transition.content_action is not ContentAction.KEEP]
    save_verdicts(connection, {each.site.id: each.analysis.pages if each.analysis else () for each in changed})


def _build_update(finished: FinishedSite) -> SiteUpdate:
    site, update, run = finished.site, finished.transition.update, finished.context.run
    if finished.analysis and finished.result is None:
        return apply_reclassification(site, finished.analysis, run.model_id)
    if finished.analysis:
        update = apply_visit_analysis(site, update, finished.analysis, run.model_id)
    updated = update.apply(site)
    expires_at, due_at = updated.crawled.expires_at, updated.schedule.due_at
    if expires_at and due_at and run.started_at < expires_at < due_at:  # revisit when a page must be withdrawn
        return replace(update, schedule=replace(updated.schedule, due_at=defer_past_run(run, expires_at)))
    return update


def _update_other_sites(connection: Connection, finished: FinishedSite, site: Site) -> None:
    transition = finished.transition
    if transition.new_key:
        displaced = find_site(connection, [transition.new_key])
        if displaced and displaced.id != site.id:  # a submission, which cannot keep a site from moving
            delete_site_content(connection, displaced.id)
            update_site(connection, displaced.id, Actor.CRAWL, build_removal_update(displaced))
        add_scope_key(connection, site.id, transition.new_key)
    if transition.obsolete_key:
        delete_scope_key(connection, transition.obsolete_key)
    if transition.merge_target_id:
        target = load_site(connection, transition.merge_target_id)
        update_site(connection, target.id, Actor.SEED, build_merge_update(finished.site, target))
    if is_withheld(site):
        purge_overlapping_sites(connection, finished.context.model, site)


def _find_destination_site(connection: Connection, site: Site, result: VisitResult) -> Site | None:
    """Find another site with exactly the destination URL's scope, or a hidden or removed one that it would enter."""
    if not (url := get_destination_url(site, result)):
        return None
    keys = get_covering_keys(url)
    for key, site_id in find_site_ids(connection, keys).items():
        other = load_site(connection, site_id)
        is_closed = other.state in (State.HIDDEN, State.REMOVED) and not other.is_submission
        is_ignored = site_id == site.id or (other.is_submission and not site.is_submission)
        if not is_ignored and (key == keys[0] or (is_closed and not Scope.from_url(other.url).covers(site.url))):
            return other
    return None
