"""Rewriting the category ids of stored sites and pages after a category is moved, merged or deleted."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from storage.database import execute_many
from storage.directory.category_mapping import CategoryMapping
from storage.directory.selection import stream_pages_where
from storage.pages.links import get_max_site_id
from storage.schema.records import Actor, Site, SiteUpdate
from storage.schema.statements import match_page
from storage.schema.tables import page_memberships, pages, sites
from storage.sites.updates import load_sites, update_sites

SITE_ID_BATCH_SIZE = 2000

_UPDATE_PAGE = update(pages).where(pages.c.site_id == bindparam("site"), pages.c.url_hash == bindparam("page"))
_DELETE_MEMBERSHIPS = delete(page_memberships).where(
    page_memberships.c.site_id == bindparam("site"), page_memberships.c.url_hash == bindparam("page")
)


def remap_stored_categories(connection: Connection, mapping: CategoryMapping, editor_name: str | None = None) -> int:
    """Apply `mapping` to every verdict, seed and edit, and return the number of sites whose own categories changed.

    Requires an exclusive transaction.
    """
    changed_count = 0
    for first_id in range(1, get_max_site_id(connection) + 1, SITE_ID_BATCH_SIZE):
        site_ids = range(first_id, first_id + SITE_ID_BATCH_SIZE)
        _remap_pages(connection, mapping, site_ids)
        batch = load_sites(connection, list(_find_affected_sites(connection, mapping, site_ids)))
        updates = [(site, _build_update(site, mapping)) for site in batch]
        updated = update_sites(connection, updates, Actor.CATEGORY, editor_name)
        changed_count += sum(old.categories != new.categories for old, new in zip(batch, updated, strict=True))
    return changed_count


def _find_affected_sites(connection: Connection, mapping: CategoryMapping, site_ids: range) -> Iterator[int]:
    """`memberships` is not enough: it lacks best guesses, and the categories that an edit or a seed overrides."""
    statement = select(sites.c.id, sites.c.crawled, sites.c.seed_categories, sites.c.edited_categories)
    rows = connection.execute(statement.where(sites.c.id.between(site_ids[0], site_ids[-1])))
    for site_id, crawled, seed_ids, edited_ids in rows.all():
        category_ids = crawled.verdict.best_guess, *dict(crawled.verdict.categories), *seed_ids, *(edited_ids or ())
        if not mapping.targets.keys().isdisjoint(category_ids):
            yield site_id


def _build_update(site: Site, mapping: CategoryMapping) -> SiteUpdate:
    edited_ids = site.overrides.categories
    return SiteUpdate(
        crawled=replace(site.crawled, verdict=mapping.map_verdict(site.verdict)),
        seed_categories=mapping.map_categories(site.seed_categories),
        overrides=replace(site.overrides, categories=edited_ids and (mapping.map_categories(edited_ids) or None)),
    )


def _remap_pages(connection: Connection, mapping: CategoryMapping, site_ids: range) -> None:
    source_ids, memberships = list(mapping.targets), page_memberships.alias()
    is_member = select(memberships).where(match_page(memberships), memberships.c.category.in_(source_ids)).exists()
    conditions = pages.c.site_id.between(site_ids[0], site_ids[-1]), pages.c.best_guess.in_(source_ids) | is_member
    page_rows, membership_rows = [], []
    for page in stream_pages_where(connection, *conditions):
        verdict = mapping.map_verdict(page.verdict)
        values = {"category": verdict.category, "best_guess": verdict.best_guess, "score": verdict.score}
        page_rows.append({"site": page.site_id, "page": page.url_hash, **values})
        membership_rows += [
            {"site_id": page.site_id, "url_hash": page.url_hash, "category": category_id, "score": score}
            for category_id, score in verdict.categories
        ]
    execute_many(connection, _UPDATE_PAGE, page_rows)
    execute_many(connection, _DELETE_MEMBERSHIPS, page_rows)
    execute_many(connection, insert(page_memberships), membership_rows)
