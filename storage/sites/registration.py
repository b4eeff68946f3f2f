"""Adding sites in bulk."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from storage.database import advance_sequence, insert_rows
from storage.schema.columns import hash_key
from storage.schema.records import Actor, ChangeKind, Health, NewSite, Site, SiteUpdate, get_utc_now
from storage.schema.rows import BLANK_SITE, build_site_row, get_site_host
from storage.schema.tables import addresses, changes, memberships, sites
from storage.sites.counts import add_site_count
from storage.sites.derived_fields import derive_fields
from storage.sites.updates import load_sites, update_sites

_KNOWN_SITES = (
    select(
        addresses.c.key_hash,
        sites.c.id,
        sites.c.url,
        sites.c.health,
        sites.c.is_submission,
        sites.c.seed_categories,
        sites.c.seed_columns,
    )
    .join_from(addresses, sites)
    .where(addresses.c.key_hash.in_(bindparam("hashes", expanding=True)))
)


class RegisteredSite(NamedTuple):
    id: int
    url: str
    is_removed: bool = False


def register_sites(connection: Connection, new_sites: Sequence[NewSite], due_at: datetime) -> list[RegisteredSite]:
    """Insert the unknown sites, and apply the seed data to the known ones. Returns an entry for each of `new_sites`.

    Their scope keys must be distinct. Requires an exclusive transaction.
    """
    seeds = {hash_key(seed.address.key): seed for seed in new_sites}
    registered, updates = {}, {}
    for key_hash, site_id, url, health, *seed_fields in connection.execute(_KNOWN_SITES, {"hashes": list(seeds)}).all():
        registered[key_hash] = RegisteredSite(site_id, url, health == Health.REMOVED)
        if update := _build_seed_update(seeds[key_hash], *seed_fields):
            updates[site_id] = update
    if updates:
        update_sites(connection, [(site, updates[site.id]) for site in load_sites(connection, updates)], Actor.SEED)
    if unknown := {key_hash: seed for key_hash, seed in seeds.items() if key_hash not in registered}:
        registered |= _insert_sites(connection, unknown, due_at)
    return [registered[key_hash] for key_hash in seeds]


def _build_seed_update(
    seed: NewSite, is_submission: bool, old_categories: Sequence[str], old_columns: Mapping[str, str]
) -> SiteUpdate | None:
    categories, columns = list(seed.categories or old_categories), {**old_columns, **seed.columns}
    is_unchanged = (categories, columns) == (old_categories, old_columns) and not is_submission
    if seed.is_submission or is_unchanged:  # a visitor changes no existing site
        return None
    return SiteUpdate(seed_categories=categories, seed_columns=columns, is_submission=False)


def _insert_sites(connection: Connection, seeds: Mapping[int, NewSite], due_at: datetime) -> dict[int, RegisteredSite]:
    """Insert sites by key hash. Those with the same categories differ in few columns, so they share a template."""
    max_id, max_revision = (
        connection.scalar(select(func.max(column))) or 0 for column in (sites.c.id, sites.c.revision)
    )
    registered, groups, now, revisions = {}, defaultdict(list), get_utc_now(), count(max_revision + 1)
    for site_id, (key_hash, seed) in enumerate(seeds.items(), max_id + 1):
        address = seed.address
        registered[key_hash] = RegisteredSite(site_id, address.url)
        revision = next(revisions) if seed.categories and not seed.is_submission else 0
        row = (
            site_id,
            address.url,
            get_site_host(address.url),
            address.domain,
            address.shard,
            dict(seed.columns),
            revision,
        )
        groups[tuple(seed.categories), seed.is_submission].append(row)
    for (categories, is_submission), rows in groups.items():
        template = replace(BLANK_SITE, seed_categories=list(categories), is_submission=is_submission, updated_at=now)
        _insert_group(
            connection, derive_fields(replace(template, schedule=replace(template.schedule, due_at=due_at)), now), rows
        )
    insert_rows(
        connection,
        addresses,
        ("key_hash", "site_id"),
        sorted((key_hash, site.id) for key_hash, site in registered.items()),
    )
    advance_sequence(connection, sites)
    return registered


def _insert_group(connection: Connection, template: Site, rows: Sequence[tuple]) -> None:
    column_names = ("id", "url", "host", "domain", "shard", "seed_columns", "revision")
    insert_rows(connection, sites, column_names, rows, build_site_row(template))
    add_site_count(connection, template, len(rows))
    site_ids = [row[:1] for row in rows]
    for category, score in template.categories:
        insert_rows(connection, memberships, ("site_id",), site_ids, {"category": category, "score": score})
    if template.seed_categories and not template.is_submission:
        entry = {
            "at": template.updated_at,
            "actor": Actor.SEED,
            "kind": ChangeKind.SEEDED,
            "after": ", ".join(template.seed_categories),
        }
        insert_rows(connection, changes, ("site_id",), site_ids, entry)
