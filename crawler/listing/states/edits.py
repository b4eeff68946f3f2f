"""The state transitions of a site that editors cause, as pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from storage.schema.flags import DESCRIPTION_FLAG_CODES, FlagCode, add_flags, remove_flags
from storage.schema.records import CrawledListing, FailureState, Health, Overrides, Site, SiteUpdate, is_adult_category
from storage.sites.undo import UndoRecord


@dataclass(frozen=True, slots=True)
class Edit:
    """An editor's changes to a site. None keeps a field, and an empty string restores its crawled value."""

    categories: Sequence[str] = ()  # replace the site's categories
    add: Sequence[str] = ()
    accept: bool = False  # keep the current categories, or else the best guess
    reset: bool = False  # restore the categories of the seed or the model
    hidden: bool | None = None
    title: str | None = None
    description: str | None = None
    remove: Sequence[str] = ()
    kind: str | None = None
    featured: bool | None = None
    adult: bool | None = None
    approve: bool = False  # publish a visitor's submission
    version: str | None = None  # the `Site.version` that the editor saw

    @property
    def chooses_categories(self) -> bool:
        return bool(self.categories or self.add or self.remove or self.accept)

    @property
    def is_empty(self) -> bool:
        return self == Edit(version=self.version)


def build_edit_update(site: Site, edit: Edit) -> SiteUpdate:
    overrides = _edit_adult_status(site, edit, _edit_categories(site, edit))
    flags = () if edit.chooses_categories else site.flags
    if edit.title not in (None, site.title):
        overrides, flags = replace(overrides, title=edit.title or None), remove_flags(flags, [FlagCode.NO_NAME])
    if edit.description == "" or edit.description not in (None, site.description):
        overrides = replace(overrides, description=edit.description or None)
        flags = remove_flags(flags, DESCRIPTION_FLAG_CODES if edit.description else ())
    if edit.kind is not None:
        overrides = replace(overrides, kind=edit.kind or None)
    if edit.hidden is not None:
        overrides = replace(overrides, hidden=edit.hidden)
    if edit.featured is not None:
        overrides = replace(overrides, featured=edit.featured)
    return SiteUpdate(overrides=overrides, flags=flags, is_submission=site.is_submission and not edit.approve)


def build_undo_update(site: Site, record: UndoRecord) -> SiteUpdate:
    """Restore the overrides and flags from before an edit. Flags that were raised since then remain."""
    return SiteUpdate(
        overrides=record.overrides,
        flags=add_flags(record.flags, *site.flags),
        is_submission=site.is_submission or record.was_approval,
    )


def build_removal_update(site: Site, removed_with_id: int | None = None) -> SiteUpdate:
    """Clear the crawled data. The row remains, to block later seeds and to report the removal in the feed."""
    return SiteUpdate(
        health=Health.REMOVED,
        removed_with_id=removed_with_id,
        crawled=CrawledListing(),
        model_id=None,
        flags=(),
        error_kind=None,
        schedule=replace(site.schedule, due_at=None),
        failure=FailureState(),
    )


def build_restoration_update(site: Site, now: datetime) -> SiteUpdate:
    return SiteUpdate(
        health=Health.PENDING, removed_with_id=None, schedule=replace(site.schedule, due_at=now), failure=FailureState()
    )


def _edit_categories(site: Site, edit: Edit) -> Overrides:
    if edit.reset:
        return replace(site.overrides, categories=None, approved_content_hash=None)
    current = [category for category, _ in site.categories]
    removed = {*edit.remove, *(filter(is_adult_category, current) if edit.adult is False else ())}
    if not edit.chooses_categories and not removed:
        return site.overrides
    best_guess = [site.verdict.best_guess] if edit.accept and site.verdict.best_guess else []
    candidates = dict.fromkeys([*(edit.categories or current or best_guess), *edit.add])
    chosen = [category for category in candidates if category not in removed]
    return replace(site.overrides, categories=chosen) if candidates else site.overrides


def _edit_adult_status(site: Site, edit: Edit, overrides: Overrides) -> Overrides:
    """Approve the site's current content only on a decision about the site as a whole, not on an added category."""
    if edit.adult or (edit.chooses_categories and any(map(is_adult_category, overrides.categories or ()))):
        return replace(overrides, adult=overrides.adult or bool(edit.adult), approved_content_hash=None)
    if edit.adult is False:
        return replace(overrides, adult=False, approved_content_hash=site.adult_content_hash)
    is_decision = edit.categories or edit.accept or any(map(is_adult_category, edit.remove))
    return (
        replace(overrides, approved_content_hash=site.adult_content_hash)
        if is_decision and not edit.approve
        else overrides
    )
