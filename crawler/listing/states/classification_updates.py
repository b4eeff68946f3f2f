"""The update of a site from the analysis of its pages, as pure functions."""

from dataclasses import replace

from crawler.listing.analysis.site_analysis import SiteAnalysis
from storage.directory.category_mapping import CategoryMapping
from storage.schema.flags import (
    DESCRIPTION_FLAG_CODES,
    POOR_LISTING_FLAG_CODES,
    Flag,
    FlagCode,
    add_flags,
    remove_flags,
)
from storage.schema.records import CrawledListing, Health, Site, SiteUpdate, StoredVerdict, is_adult_category


def apply_visit_analysis(site: Site, update: SiteUpdate, analysis: SiteAnalysis, model_id: int) -> SiteUpdate:
    """Extend the `update` of a visit that found content. `analysis` must have the directory's categories."""
    flags = _update_listing_flags(site, update.apply(site).flags, analysis.listing)
    if site.model_id in (None, model_id) and (flag := detect_topic_change(site, analysis.listing.verdict)):
        flags = add_flags(flags, flag)
    return replace(
        update,
        crawled=analysis.listing,
        language=analysis.language,
        reason=analysis.reason,
        model_id=model_id,
        flags=flags,
        adult_content_hash=analysis.adult.update_content_hash(site.adult_content_hash, may_clear=True),
    )


def apply_reclassification(
    site: Site, analysis: SiteAnalysis, model_id: int, *, replaces_text: bool = False
) -> SiteUpdate:
    """Return the update for new verdicts on stored pages. The title and description stay unless `replaces_text`."""
    listing = analysis.listing if replaces_text else replace(site.crawled, verdict=analysis.listing.verdict)
    return SiteUpdate(
        crawled=listing,
        reason=analysis.reason if site.health == Health.ALIVE else site.reason,
        model_id=model_id,
        flags=_update_listing_flags(site, site.flags, listing),
        adult_content_hash=analysis.adult.update_content_hash(site.adult_content_hash, may_clear=False),
    )


def map_categories(analysis: SiteAnalysis, mapping: CategoryMapping) -> SiteAnalysis:
    """Replace the model's categories with the directory's."""
    if not mapping.targets:
        return analysis
    listing = replace(analysis.listing, verdict=mapping.map_verdict(analysis.listing.verdict))
    pages = [replace(page, verdict=mapping.map_verdict(page.verdict)) for page in analysis.pages]
    return replace(analysis, listing=listing, pages=pages)


def detect_topic_change(site: Site, verdict: StoredVerdict) -> Flag | None:
    """Return a flag if `verdict` puts a site that was read before under another top-level category."""
    assigned, old_verdict = site.assigned_categories or (), site.verdict
    old_category = old_verdict.category or next(iter(assigned), None)
    if not (site.alive_at and old_category and verdict.category):
        return None
    known_categories = [old_category, *assigned]
    if old_verdict.best_guess and not old_verdict.category and old_verdict.score >= verdict.score / 2:
        known_categories.append(old_verdict.best_guess)  # the same topic, which has only now passed the threshold
    has_adult_flag = assigned and is_adult_category(verdict.category)
    if has_adult_flag or _get_topic(verdict.category) in map(_get_topic, known_categories):
        return None
    return Flag(FlagCode.TOPIC_CHANGED, {"old_category": old_category, "new_category": verdict.category})


def _update_listing_flags(site: Site, flags: tuple[Flag, ...], listing: CrawledListing) -> tuple[Flag, ...]:
    """Flag each problem once, when it appears, unless an editor has replaced that text. Drop those that are gone."""
    overridden = {FlagCode.NO_NAME} if site.overrides.title else set()
    overridden |= DESCRIPTION_FLAG_CODES if site.overrides.description else set()
    new_flags = [
        Flag(code) for code in listing.problems if code not in site.crawled.problems and code not in overridden
    ]
    return add_flags(remove_flags(flags, POOR_LISTING_FLAG_CODES.difference(listing.problems)), *new_flags)


def _get_topic(category_id: str) -> str:
    return category_id.partition("/")[0]
