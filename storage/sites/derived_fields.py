"""Pure functions that compute the derived fields of a site."""

from dataclasses import replace
from datetime import datetime

from storage.schema.flags import POOR_LISTING_FLAG_CODES, Flag, FlagCode, add_flags, remove_flags
from storage.schema.records import Health, ReviewPriority, Site, State, has_adult_category


def derive_fields(site: Site, now: datetime) -> Site:
    """Recompute the derived fields from the crawled values and the overrides."""
    categories = site.categories
    category, score = categories[0] if categories else (None, site.verdict.score)
    state = _derive_state(site, category)
    shown = state == State.LISTED or (state == State.FAILING and bool(category and (site.alive_at or site.shown)))
    is_readable = state in (State.UNSORTED, State.FAILING) and site.model_id is not None
    is_labelled_adult = site.overrides.adult or has_adult_category(categories)
    has_adult_content = site.adult_content_hash not in (None, site.overrides.approved_content_hash)
    if has_adult_content and not is_labelled_adult and state != State.REMOVED:
        flags = add_flags(site.flags, Flag(FlagCode.LOOKS_ADULT))
    else:
        flags = remove_flags(site.flags, [FlagCode.LOOKS_ADULT])
    return replace(
        site,
        state=state,
        title=site.overrides.title or site.crawled.title,
        description=site.overrides.description or site.crawled.description,
        category=category,
        score=score,
        kind=site.overrides.kind or site.crawled.kind,
        shown=shown,
        visible=(shown or is_readable) and not site.needs_upgrade,
        adult=is_labelled_adult or has_adult_content,
        listed_at=site.listed_at or (now if shown else None),
        flags=flags,
        review_priority=_derive_review_priority(site, state, score, flags),
    )


def _derive_state(site: Site, category: str | None) -> State:
    if site.health == Health.REMOVED:
        return State.REMOVED
    if site.overrides.hidden:
        return State.HIDDEN
    if site.is_submission:
        return State.PENDING
    if site.health in (Health.ALIVE, Health.UNREADABLE):
        return State.LISTED if category else State.UNSORTED
    return State(site.health)


def _derive_review_priority(site: Site, state: State, score: float, flags: tuple[Flag, ...]) -> ReviewPriority | None:
    if state in (State.HIDDEN, State.REMOVED) or site.is_submission:
        return None
    if remove_flags(flags, POOR_LISTING_FLAG_CODES):
        return ReviewPriority.DISPUTED
    if flags:
        return ReviewPriority.POOR_LISTING
    # A score of 1 comes from a seed category or a certain model.
    is_unreviewed = site.health == Health.ALIVE and site.overrides.categories is None and score < 1
    return ReviewPriority.UNREVIEWED if is_unreviewed else None
