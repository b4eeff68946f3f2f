"""The values by which search results are filtered and counted."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select

from storage.database import build_upsert, execute_many
from storage.schema.category_paths import get_ancestor_ids
from storage.schema.columns import hash_key
from storage.schema.search_tables import facet_groups, search_facets
from storage.search.index import get_backend

CATEGORY_SEPARATOR = "\n"
MAX_ID_LIST_LENGTH = 1000  # a longer list is slower than reading every group

_GROUP_ID = select(facet_groups.c.id).where(facet_groups.c.key_hash == bindparam("key_hash"))
_INSERT_GROUP = insert(facet_groups).returning(facet_groups.c.id)
_DELETE = delete(search_facets).where(search_facets.c.site_id == bindparam("site"))


@dataclass(frozen=True, slots=True)
class SiteFacets:
    language: str
    kind: str | None
    adult: bool
    categories: Sequence[str]  # empty for an unsorted site


def update_facets(connection: Connection, facets_by_site: Mapping[int, SiteFacets | None]) -> None:
    """Store the facets of each site id. None excludes the site from every search. Requires an exclusive transaction."""
    group_ids: dict[tuple[str, str, bool, str], int] = {}
    rows = []
    for site_id, facets in facets_by_site.items():
        if facets:
            key = facets.language, str(facets.kind or ""), facets.adult, _join_categories(facets.categories)
            group_ids[key] = group_ids.get(key) or _ensure_group(connection, *key)
            rows.append({"site_id": site_id, "group_id": group_ids[key]})
    execute_many(connection, build_upsert(connection, search_facets), rows)
    execute_many(connection, _DELETE, [{"site": site_id} for site_id, facets in facets_by_site.items() if not facets])
    if facets_by_site:
        get_backend(connection).copy_group_ids(connection, facets_by_site)


def load_facet_groups(connection: Connection, group_ids: Collection[int]) -> list[Any]:
    """Return the id, language, kind, adult and categories of each of these groups."""
    statement = select(*(column for column in facet_groups.c if column.name != "key_hash"))
    if len(group_ids) <= MAX_ID_LIST_LENGTH:
        statement = statement.where(facet_groups.c.id.in_(list(group_ids)))
    return [row for row in connection.execute(statement).all() if row[0] in group_ids]


def _join_categories(category_ids: Sequence[str]) -> str:
    ancestor_ids = {ancestor_id for category_id in category_ids for ancestor_id in get_ancestor_ids(category_id)}
    return CATEGORY_SEPARATOR.join(["", *sorted(ancestor_ids), ""])


def _ensure_group(connection: Connection, language: str, kind: str, adult: bool, categories: str) -> int:
    key = {"key_hash": hash_key(f"{language} {kind} {adult:d} {categories}")}
    values = {"language": language, "kind": kind, "adult": adult, "categories": categories}
    return connection.scalar(_GROUP_ID, key) or connection.execute(_INSERT_GROUP, key | values).scalar_one()
