"""Validation and application of edits, for the web pages, the API, the command line and spreadsheets.

The functions that write require an exclusive transaction, in which `site` must have been loaded.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from crawler.errors import InputError
from crawler.extract import PageKind
from crawler.inputs.files import replace_surrogates
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.directory.exclusions import is_withheld, load_inner_sites
from crawler.listing.purging import purge_overlapping_sites
from crawler.listing.search.indexing import reindex_site
from crawler.listing.states.edits import (
    Edit,
    build_edit_update,
    build_removal_update,
    build_restoration_update,
    build_undo_update,
)
from crawler.messages import CodedMessage
from crawler.urls.parsing import parse_seed_url
from crawler.urls.scope import get_covering_keys
from sitesort.directory.catalog import Catalog
from sitesort.spreadsheet import CONTROL_CHARACTERS
from storage.database import Connection
from storage.directory.categories import load_categories
from storage.directory.category_mapping import load_category_mapping
from storage.schema.flags import Flag, add_flags
from storage.schema.records import Actor, ChangeKind, Health, Site, SiteUpdate, State, get_utc_now, is_adult_category
from storage.schema.versions import find_differences
from storage.sites.history import record_changes
from storage.sites.history_entries import HistoryEntry
from storage.sites.registry import delete_site_content, find_site
from storage.sites.undo import pop_undo_record, push_undo_record
from storage.sites.updates import load_sites, update_sites

MAX_TITLE_LENGTH = 300
MAX_DESCRIPTION_LENGTH = 2000
MAX_SITE_ID = 2**31 - 1


class StaleVersionError(InputError):
    """The site has changed since the editor saw it. `differences` has the current value of each changed field."""

    def __init__(self, site: Site, differences: dict[str, Any]) -> None:
        details = "; ".join(f"{name} is now {value!r}" for name, value in differences.items())
        text = f"{site.url} has changed since it was shown, so nothing was saved: {details}."
        super().__init__(CodedMessage(text, "stale_version", url=site.url))
        self.site, self.differences = site, differences


def resolve_site(connection: Connection, name: str | int) -> Site:
    """Return the site with this id or exactly this scope. Raises `InputError` if there is none, as for a page's URL."""
    if str(name).isascii() and str(name).isdigit():
        return _load_site_by_id(connection, str(name))
    own_key, *covering_keys = get_covering_keys(parse_seed_url(str(name)))
    if site := find_site(connection, [own_key]):
        return site
    covering = find_site(connection, covering_keys)
    raise InputError(f"{name} is not in the directory" + (f"; did you mean {covering.url}?" if covering else "."))


def apply_edit(
    connection: Connection, catalog: Catalog, site: Site, edit: Edit, editor_name: str | None = None
) -> Site:
    """Apply `edit` and return the updated site. Raises `InputError`, and writes nothing, if it is invalid or stale."""
    _check_editable(site, edit.version)
    edit = _normalize_edit(site, edit, catalog)
    _validate_edit(site, edit)
    update = build_edit_update(site, edit)
    if update.apply(site) == site:
        return site
    push_undo_record(connection, site, edit.approve)
    return _update_site(connection, site, update, editor_name)


def undo_edit(connection: Connection, site: Site, version: str | None = None, editor_name: str | None = None) -> Site:
    """Restore the overrides and flags from before the site's latest edit. Repeated calls go further back."""
    _check_editable(site, version)
    if not (record := pop_undo_record(connection, site.id)):
        raise InputError(CodedMessage(f"{site.url} has no edit to undo.", "nothing_to_undo", url=site.url))
    if record.overrides.categories:
        overrides = replace(record.overrides, categories=_update_category_ids(connection, record.overrides.categories))
        record = replace(record, overrides=overrides)
    record_changes(connection, [(site.id, HistoryEntry(ChangeKind.UNDONE))], Actor.EDITOR, editor_name)
    return _update_site(connection, site, build_undo_update(site, record), editor_name)


def add_flag(connection: Connection, site: Site, flag: Flag, editor_name: str | None = None) -> Site:
    _check_editable(site, None)
    return _update_site(connection, site, SiteUpdate(flags=add_flags(site.flags, flag)), editor_name)


def remove_site(connection: Connection, site: Site, editor_name: str | None = None) -> list[Site]:
    """Remove a site and the sites inside its scope, and return them. Removing a submission affects no other site."""
    inner_sites = [] if site.is_submission else load_inner_sites(connection, site)
    updates = [(site, build_removal_update(site))]
    updates += [(each, build_removal_update(each, site.id)) for each in inner_sites if each.health != Health.REMOVED]
    for each, _ in updates:
        delete_site_content(connection, each.id)
    removed_sites = update_sites(connection, updates, Actor.EDITOR, editor_name)
    if not site.is_submission:
        purge_overlapping_sites(connection, DirectoryModel(), removed_sites[0])
    return removed_sites


def restore_site(connection: Connection, site: Site, editor_name: str | None = None) -> list[Site]:
    """Restore a removed site and the sites that were removed with it, and return them. The next crawl visits them."""
    if site.health != Health.REMOVED:
        raise InputError(f"{site.url} was not removed; it is {site.state}.")
    sites = [site, *(each for each in load_inner_sites(connection, site) if each.removed_with_id == site.id)]
    now = get_utc_now()
    return update_sites(
        connection, [(each, build_restoration_update(each, now)) for each in sites], Actor.EDITOR, editor_name
    )


def normalize_text_field(text: str, field: str, max_length: int) -> str:
    """Return `text` as one line. Raises `InputError` if it is longer than `max_length`."""
    if len(text) > max_length:
        message = f"A {field} may have {max_length:,} characters at most, and this one has {len(text):,}."
        raise InputError(CodedMessage(message, "text_too_long", field=field, max_length=max_length, length=len(text)))
    return " ".join(replace_surrogates(text).translate(CONTROL_CHARACTERS).split())


def _update_site(connection: Connection, site: Site, update: SiteUpdate, editor_name: str | None) -> Site:
    [updated] = update_sites(connection, [(site, update)], Actor.EDITOR, editor_name)
    if (updated.title, updated.description) != (site.title, site.description):
        reindex_site(connection, updated)
    if is_withheld(updated) and not is_withheld(site):
        purge_overlapping_sites(connection, DirectoryModel(), updated)
    return updated


def _load_site_by_id(connection: Connection, digits: str) -> Site:
    # The length is checked first, because `int` rejects strings of thousands of digits.
    fits_column = len(digits) <= len(str(MAX_SITE_ID)) and int(digits) <= MAX_SITE_ID
    if fits_column and (sites := load_sites(connection, [int(digits)])):
        return sites[0]
    raise InputError(f"No site has the id {digits}.")


def _update_category_ids(connection: Connection, category_ids: Sequence[str]) -> list[str] | None:
    """Follow the moves, merges and deletions of categories since `category_ids` were stored."""
    existing_ids, mapping = {record.id for record in load_categories(connection)}, load_category_mapping(connection)
    current_ids = (each if each in existing_ids else mapping.map_category(each) for each in category_ids)
    return [each for each in dict.fromkeys(current_ids) if each in existing_ids] or None


def _check_editable(site: Site, version: str | None) -> None:
    if site.state == State.REMOVED:
        raise InputError(CodedMessage(f"{site.url} was removed, and cannot be edited.", "site_removed", url=site.url))
    if version is not None and (differences := find_differences(site.get_versioned_fields(), version)):
        raise StaleVersionError(site, differences)


def _validate_edit(site: Site, edit: Edit) -> None:
    if edit.is_empty:
        raise InputError(CodedMessage("The edit is empty; specify a category or a field to change.", "empty_edit"))
    if edit.reset and edit.chooses_categories:
        raise InputError(CodedMessage("An edit cannot both choose categories and reset them.", "conflicting_edit"))
    if edit.adult is False and any(map(is_adult_category, (*edit.categories, *edit.add))):
        raise InputError(
            CodedMessage("An edit cannot both choose an adult category and clear `adult`.", "conflicting_edit")
        )
    if edit.accept and not (edit.categories or edit.add or site.categories or site.verdict.best_guess or site.flags):
        text = f"{site.url} has no category to accept yet; specify one."
        raise InputError(CodedMessage(text, "nothing_to_accept", field="category", url=site.url))
    if missing := set(edit.remove) - {*dict(site.categories), *edit.categories}:
        text = f"{site.url} is not in the category {min(missing)}."
        raise InputError(CodedMessage(text, "not_in_category", field="category", value=min(missing)))
    if edit.kind and edit.kind not in tuple(PageKind):
        text = f"{edit.kind!r} is not a kind; use one of {', '.join(PageKind)}."
        raise InputError(CodedMessage(text, "unknown_kind", field="kind", value=edit.kind))


def _normalize_edit(site: Site, edit: Edit, catalog: Catalog) -> Edit:
    return replace(
        edit,
        categories=tuple(map(catalog.resolve_category, edit.categories)),
        add=tuple(map(catalog.resolve_category, edit.add)),
        remove=tuple(name if name in dict(site.categories) else catalog.resolve_category(name) for name in edit.remove),
        title=edit.title and normalize_text_field(edit.title, "title", MAX_TITLE_LENGTH),
        description=edit.description and normalize_text_field(edit.description, "description", MAX_DESCRIPTION_LENGTH),
        kind=edit.kind and edit.kind.strip().lower(),
    )
