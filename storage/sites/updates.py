"""Applying `SiteUpdate`s. This keeps the derived fields, memberships, listings, history and feed consistent."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from storage.database import execute_many
from storage.schema.records import Actor, Health, Site, SiteUpdate, get_utc_now
from storage.schema.rows import build_site, build_site_row
from storage.schema.tables import memberships, sites
from storage.sites.counts import update_site_counts
from storage.sites.derived_fields import derive_fields
from storage.sites.history import record_changes
from storage.sites.history_entries import describe_changes
from storage.sites.listings import SiteVersions, update_listings

_SITE = select(sites).where(sites.c.id == bindparam("site"))
_SITES = select(sites).where(sites.c.id.in_(bindparam("sites", expanding=True)))
_UPDATE = update(sites).where(sites.c.id == bindparam("site"))
_MAX_REVISION = select(func.max(sites.c.revision))
_DELETE_MEMBERSHIPS = delete(memberships).where(memberships.c.site_id == bindparam("site"))
_get_feed_fields = attrgetter(
    "url",
    "state",
    "title",
    "description",
    "language",
    "shown",
    "status",
    "reason",
    "seed_columns",
    "listed_verdict",
    "adult",
    "kind",
    "featured",
)


def load_site(connection: Connection, site_id: int) -> Site:
    return build_site(connection.execute(_SITE, {"site": site_id}).one())


def load_sites(connection: Connection, site_ids: Collection[int]) -> list[Site]:
    """Load the sites in the order of `site_ids`. Unknown ids are skipped."""
    sites_by_id = {row[0]: build_site(row) for row in connection.execute(_SITES, {"sites": list(site_ids)})}
    return [sites_by_id[site_id] for site_id in site_ids if site_id in sites_by_id]


def update_site(
    connection: Connection, site_id: int, actor: Actor, site_update: SiteUpdate, editor_name: str | None = None
) -> Site:
    """Apply one update and return the updated site. Requires an exclusive transaction."""
    return update_sites(connection, [(load_site(connection, site_id), site_update)], actor, editor_name)[0]


def update_sites(
    connection: Connection, updates: Sequence[tuple[Site, SiteUpdate]], actor: Actor, editor_name: str | None = None
) -> list[Site]:
    """Apply updates to distinct sites, and return the updated sites in the same order.

    Requires an exclusive transaction, in which the sites must have been loaded.
    """
    now = get_utc_now()
    versions = _assign_revisions(
        connection, [(site, _apply_update(site, each, actor, now)) for site, each in updates], now
    )
    _write_changed_columns(connection, versions)
    _replace_memberships(connection, [after for before, after in versions if before.categories != after.categories])
    update_listings(connection, versions)
    update_site_counts(connection, (before for before, _ in versions), (after for _, after in versions))
    entries = ((after.id, entry) for before, after in versions for entry in describe_changes(before, after, actor))
    record_changes(connection, entries, actor, editor_name)
    return [after for _, after in versions]


def _apply_update(site: Site, site_update: SiteUpdate, actor: Actor, now: datetime) -> Site:
    if site.health == Health.REMOVED and actor in (Actor.CRAWL, Actor.SEED):
        return site
    return derive_fields(site_update.apply(site), now)


def _assign_revisions(connection: Connection, versions: SiteVersions, now: datetime) -> SiteVersions:
    """Give the next revision to each site whose change is visible in the feed."""
    revision, revised = None, []
    for before, after in versions:
        if _get_feed_fields(before) != _get_feed_fields(after) and not (before.is_submission and after.is_submission):
            revision = (revision or connection.scalar(_MAX_REVISION) or 0) + 1
            after = replace(after, revision=revision, updated_at=now)
        revised.append((before, after))
    return revised


def _write_changed_columns(connection: Connection, versions: SiteVersions) -> None:
    """Send one statement for each distinct set of changed columns. Unchanged columns would rewrite their indexes."""
    rows_by_columns: Mapping[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
    for before, after in versions:
        old_row = build_site_row(before)
        if changed := {name: value for name, value in build_site_row(after).items() if value != old_row[name]}:
            rows_by_columns[tuple(changed)].append({"site": after.id, **changed})
    for rows in rows_by_columns.values():
        connection.execute(_UPDATE, rows)


def _replace_memberships(connection: Connection, changed_sites: Sequence[Site]) -> None:
    execute_many(connection, _DELETE_MEMBERSHIPS, [{"site": site.id} for site in changed_sites])
    rows = [
        {"site_id": site.id, "category": category, "score": score}
        for site in changed_sites
        for category, score in dict(site.categories).items()
    ]
    execute_many(connection, insert(memberships), rows)
