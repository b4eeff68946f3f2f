"""Maintenance of `listings` and `listing_counts`, which let category pages be read without sorting or counting."""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert

from storage.database import build_upsert, execute_many
from storage.schema.category_paths import ROOT_CATEGORY, get_ancestor_ids
from storage.schema.collation import build_collation_key
from storage.schema.records import Site
from storage.schema.tables import listing_counts, listings
from storage.search.facets import SiteFacets, update_facets
from storage.sites.visibility import is_listed, is_visible

TITLE_KEY_LENGTH = 40
SORT_KEY_SCALE = 10_000

SiteVersions = Sequence[tuple[Site, Site]]  # each site before and after an update

_COUNT_KEY = ("category", "language", "adult", "kind")
_get_count_key = itemgetter(*_COUNT_KEY)
_DELETE = delete(listings).where(listings.c.site_id == bindparam("site"))


def compute_sort_key(score: float) -> int:
    return round((1 - score) * SORT_KEY_SCALE)


def propagate_scores(site: Site) -> dict[str, float]:
    """Map each category of the site, and each ancestor, to the highest score at or below it."""
    ascending = sorted(site.categories, key=lambda membership: membership[1])
    scores = {ancestor: score for category, score in ascending for ancestor in get_ancestor_ids(category)}
    return scores | {ROOT_CATEGORY: site.score}


def update_listings(connection: Connection, versions: SiteVersions) -> None:
    """Update `listings`, `listing_counts` and the search facets for changed sites."""
    row_pairs = [(after.id, build_listing_rows(before), build_listing_rows(after)) for before, after in versions]
    changed = [(site_id, old_rows, new_rows) for site_id, old_rows, new_rows in row_pairs if old_rows != new_rows]
    execute_many(connection, _DELETE, [{"site": site_id} for site_id, old_rows, _ in changed if old_rows])
    execute_many(connection, insert(listings), [row for _, _, new_rows in changed for row in new_rows])
    deltas = Counter(_get_count_key(row) for _, _, new_rows in changed for row in new_rows)
    deltas.subtract(_get_count_key(row) for _, old_rows, _ in changed for row in old_rows)
    count_rows = [dict(zip(_COUNT_KEY, key, strict=True), site_count=delta) for key, delta in deltas.items() if delta]
    execute_many(connection, build_upsert(connection, listing_counts, adding=("site_count",)), count_rows)
    facet_pairs = [(after.id, _build_facets(before), _build_facets(after)) for before, after in versions]
    update_facets(connection, {site_id: new for site_id, old, new in facet_pairs if old != new})


def build_listing_rows(site: Site) -> list[dict[str, Any]]:
    if not is_listed(site, include_adult=True):
        return []
    shared = {
        "site_id": site.id,
        "language": site.language,
        "adult": site.adult,
        "kind": site.kind or "",
        "featured": site.featured,
        "listed_at": site.listed_at,
        "title_key": build_collation_key(site.title)[:TITLE_KEY_LENGTH],
    }
    return [
        shared | {"category": category, "sort_key": compute_sort_key(score)}
        for category, score in propagate_scores(site).items()
    ]


def _build_facets(site: Site) -> SiteFacets | None:
    if not is_visible(site, include_adult=True):
        return None
    return SiteFacets(site.language, site.kind, site.adult, [category for category, _ in site.categories])
