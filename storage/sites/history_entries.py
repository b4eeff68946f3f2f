"""Pure functions that describe a change of a site as history entries."""

from collections.abc import Iterator
from typing import NamedTuple

from storage.schema.flags import POOR_LISTING_FLAG_CODES, Flag
from storage.schema.records import Actor, ChangeKind, Site, State


class HistoryEntry(NamedTuple):
    kind: ChangeKind
    before: str | None = None
    after: str | None = None
    flag: Flag | None = None


def describe_changes(before: Site, after: Site, actor: Actor) -> Iterator[HistoryEntry]:
    """Yield the history entries for a change from `before` to `after`. A submission has none until it is approved."""
    if before.is_submission and after.is_submission:
        return
    if before.is_submission and actor == Actor.EDITOR:
        yield HistoryEntry(ChangeKind.APPROVED)
    yield from _describe_listing(before, after)
    for flag in after.flags:
        if flag not in before.flags and flag.code not in POOR_LISTING_FLAG_CODES:
            yield HistoryEntry(ChangeKind.FLAGGED, None, str(flag), flag)
    if actor == Actor.EDITOR and before.health == after.health:
        yield from _describe_category_edit(before, after)
        yield from _describe_other_edits(before, after)


def _describe_listing(before: Site, after: Site) -> Iterator[HistoryEntry]:
    if after.url != before.url and before.alive_at:
        yield HistoryEntry(ChangeKind.REDIRECTED, before.url, after.url)
    if after.seed_categories != before.seed_categories:
        yield HistoryEntry(
            ChangeKind.SEEDED, ", ".join(before.seed_categories) or None, ", ".join(after.seed_categories)
        )
    if after.shown and not before.shown:
        was_withdrawn = before.state in (State.DELISTED, State.HIDDEN)
        yield HistoryEntry(ChangeKind.RELISTED if was_withdrawn else ChangeKind.ADDED, None, after.category)
    elif after.shown and after.category != before.category:
        yield HistoryEntry(ChangeKind.MOVED, before.category, after.category)
    elif after.state != before.state and ((before.shown and not after.shown) or after.state == State.REMOVED):
        yield HistoryEntry(ChangeKind(after.state), before.category)


def _describe_category_edit(before: Site, after: Site) -> Iterator[HistoryEntry]:
    old_categories, new_categories = _format_categories(before), _format_categories(after)
    has_move_entry = after.shown and after.category != before.category and new_categories == after.category
    is_pinned = after.overrides.categories != before.overrides.categories
    if is_pinned and after.overrides.categories is None:
        yield HistoryEntry(ChangeKind.RESET, old_categories, new_categories)
    elif old_categories != new_categories and not has_move_entry:
        yield HistoryEntry(ChangeKind.LABELLED, old_categories, new_categories)
    elif old_categories == new_categories and (is_pinned or (before.is_disputed and not after.is_disputed)):
        yield HistoryEntry(ChangeKind.ACCEPTED, None, new_categories)


def _describe_other_edits(before: Site, after: Site) -> Iterator[HistoryEntry]:
    old, new = before.overrides, after.overrides
    if new.hidden != old.hidden and after.shown == before.shown:  # otherwise the listing's entry says so
        yield HistoryEntry(ChangeKind.HIDDEN if new.hidden else ChangeKind.UNHIDDEN)
    if new.title != old.title:
        yield HistoryEntry(ChangeKind.RETITLED, before.title, after.title)
    if new.description != old.description:
        yield HistoryEntry(ChangeKind.DESCRIBED, before.description, after.description)
    if new.kind != old.kind:
        yield HistoryEntry(ChangeKind.KIND, before.kind, after.kind)
    if new.featured != old.featured:
        yield HistoryEntry(ChangeKind.FEATURED if new.featured else ChangeKind.UNFEATURED)
    if new.adult and not old.adult:
        yield HistoryEntry(ChangeKind.MARKED_ADULT)
    elif before.adult and not after.adult:
        yield HistoryEntry(ChangeKind.CLEARED_ADULT)


def _format_categories(site: Site) -> str | None:
    return ", ".join(category for category, _ in site.categories) or None
