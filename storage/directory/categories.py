"""Storage of the directory's categories and of the owner's overrides."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from sqlalchemy import Connection, delete, func, select, update

from storage.database import build_upsert, execute_many
from storage.directory.browse import load_max_revision
from storage.directory.category_mapping import CategoryRedirect, add_redirects, load_category_mapping
from storage.schema.category_paths import get_ancestor_ids, get_parent_id
from storage.schema.category_tables import category_overrides
from storage.schema.records import CategoryRecord, get_utc_now
from storage.schema.tables import categories, memberships, sites


@dataclass(frozen=True, slots=True)
class CategoryOverrides:
    """What the owner has set for one category."""

    names: Mapping[str, str] = field(default_factory=dict)  # by language; they replace the model's names
    descriptions: Mapping[str, str] = field(default_factory=dict)  # by language
    keywords: Sequence[str] = ()  # for the exported taxonomy
    former_names: Sequence[str] = ()  # a seed file may still use one
    position: int = 0  # among its siblings; 1 is first, -1 is last, and 0 leaves it in the default order
    is_custom: bool = False  # the owner created this id, so it is kept when the model changes


def load_categories(connection: Connection) -> list[CategoryRecord]:
    """Return the directory's categories, with the owner's names applied, in id order."""
    statement = select(categories.c.id, categories.c.name, categories.c.names, categories.c.mappings)
    return sorted((CategoryRecord(*row) for row in connection.execute(statement)), key=lambda record: record.id)


def load_overrides(connection: Connection) -> dict[str, CategoryOverrides]:
    return {key: CategoryOverrides(*values) for key, *values in connection.execute(select(category_overrides))}


def save_overrides(connection: Connection, category_id: str, overrides: CategoryOverrides) -> None:
    connection.execute(build_upsert(connection, category_overrides), {"id": category_id, **asdict(overrides)})


def save_categories(connection: Connection, records: Iterable[CategoryRecord]) -> None:
    """Insert or replace categories. The sites of a renamed category get new revisions, so the change feed has them."""
    old_names = {record.id: (record.name, record.names) for record in load_categories(connection)}
    rows, renamed_ids = [], []
    for record in records:
        names = record.name, dict(record.names)
        if old_names.get(record.id, names) != names:
            renamed_ids.append(record.id)
        rows.append(asdict(record) | {"parent": get_parent_id(record.id) or None})
    execute_many(connection, build_upsert(connection, categories), rows)
    if renamed_ids:
        _revise_sites(connection, renamed_ids)


def delete_categories(connection: Connection, category_ids: Collection[str]) -> None:
    """Delete categories and their overrides. No site may refer to them."""
    for table in (categories, category_overrides):
        connection.execute(delete(table).where(table.c.id.in_(category_ids)))


def install_categories(connection: Connection, records: Sequence[CategoryRecord]) -> None:
    """Replace the previous model's categories with `records`, and apply the owner's changes to them.

    Categories that the owner created, or that a seed or an editor assigned, are kept.
    """
    _redirect_new_descendants(connection, records)
    mapping, overrides = load_category_mapping(connection), load_overrides(connection)
    kept_ids = _load_assigned_ids(connection) | {key for key, value in overrides.items() if value.is_custom}
    kept_ids |= {target for record in records if (target := mapping.map_category(record.id))}
    kept_ids = {ancestor_id for category_id in kept_ids for ancestor_id in get_ancestor_ids(category_id)}
    stale_ids = set(connection.scalars(select(categories.c.id))) - kept_ids
    connection.execute(delete(categories).where(categories.c.id.in_(stale_ids)))
    unmapped = (record for record in records if record.id not in mapping.targets)
    save_categories(connection, (_apply_overrides(record, overrides.get(record.id)) for record in unmapped))
    # The target of a redirect may have been deleted along with an earlier model.
    missing_ids = kept_ids - set(connection.scalars(select(categories.c.id)))
    save_categories(connection, (CategoryRecord(key, key.rpartition("/")[2]) for key in missing_ids))


def _redirect_new_descendants(connection: Connection, records: Sequence[CategoryRecord]) -> None:
    """A subcategory that a new model adds under a moved, merged or deleted category goes where that one went."""
    targets = load_category_mapping(connection).targets
    existing_ids = {*connection.scalars(select(categories.c.id)), *targets}
    redirects = [
        CategoryRedirect(record.id, targets[sources[-1]], list(record.names.values()))
        for record in records
        if record.id not in existing_ids and (sources := [key for key in get_ancestor_ids(record.id) if key in targets])
    ]
    add_redirects(connection, redirects)


def _apply_overrides(record: CategoryRecord, overrides: CategoryOverrides | None) -> CategoryRecord:
    if not overrides:
        return record
    names = {language: name for language, name in {**record.names, **overrides.names}.items() if name}
    return replace(record, name=names.get("en") or next(iter(names.values()), record.name), names=names)


def _load_assigned_ids(connection: Connection) -> set[str]:
    rows = connection.execute(select(sites.c.seed_categories, sites.c.edited_categories))
    return {category_id for seed_ids, edited_ids in rows for category_id in (*seed_ids, *(edited_ids or ()))}


def _revise_sites(connection: Connection, category_ids: Sequence[str]) -> None:
    """Give a new revision to each listed site in these categories or their descendants."""
    all_ids = connection.scalars(select(categories.c.id))
    affected_ids = [key for key in all_ids if not set(category_ids).isdisjoint(get_ancestor_ids(key))]
    site_ids = select(memberships.c.site_id).where(memberships.c.category.in_(affected_ids)).distinct().subquery()
    numbered = select(
        site_ids.c.site_id, func.row_number().over(order_by=site_ids.c.site_id).label("number")
    ).subquery()
    revision = numbered.c.number + load_max_revision(connection)
    statement = update(sites).where(sites.c.id == numbered.c.site_id, sites.c.shown)
    connection.execute(statement.values(revision=revision, updated_at=get_utc_now()))
