"""The Python functions that edit sites. Rows have the fields of `sitesort export`."""

from collections.abc import Sequence

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from crawler.listing.directory.serialization import Row
from crawler.listing.states.edits import Edit
from crawler.listing.upgrade import open_directory
from sitesort.directory.catalog import Catalog, open_catalog
from sitesort.directory.editing import apply_edit, resolve_site, undo_edit
from storage.database import Location
from storage.schema.records import Site
from storage.sites.review_queue import load_review_queue


def review_queue(db: Location = DEFAULT_DB, limit: int = 20) -> list[Row]:
    """Return the flagged sites, then those with a poor listing, then those with the lowest scores."""
    if limit < 1:
        raise InputError(f"limit must be at least 1, not {limit}.")
    with open_catalog(db) as (connection, catalog):
        return [serialize_for_editor(catalog, site) for site in load_review_queue(connection, limit)]


def label(
    site: str | int,
    categories: str | Sequence[str] = (),
    db: Location = DEFAULT_DB,
    *,
    add: str | Sequence[str] = (),
    remove: str | Sequence[str] = (),
    accept: bool = False,
    reset: bool = False,
    hidden: bool | None = None,
    title: str | None = None,
    description: str | None = None,
    kind: str | None = None,
    featured: bool | None = None,
    adult: bool | None = None,
    version: str | None = None,
    editor: str | None = None,
) -> Row:
    """Edit the site with this URL or id, and return its new row. `editor` is the name that the history shows.

    With the `version` of an earlier row, raises `StaleVersionError` if the site has changed since.
    """
    edit = Edit(
        _to_tuple(categories),
        _to_tuple(add),
        accept,
        reset,
        hidden,
        title,
        description,
        _to_tuple(remove),
        kind,
        featured,
        adult,
        version=version,
    )
    return edit_site(site, edit, db, editor)


def undo_label(
    site: str | int, db: Location = DEFAULT_DB, *, version: str | None = None, editor: str | None = None
) -> Row:
    """Undo the latest edit of the site with this URL or id, and return its new row."""
    with open_directory(db) as database, database.begin_transaction() as connection:
        return serialize_for_editor(
            Catalog.read(connection), undo_edit(connection, resolve_site(connection, site), version, editor)
        )


def edit_site(site: str | int, edit: Edit, db: Location, editor_name: str | None = None) -> Row:
    with open_directory(db) as database, database.begin_transaction() as connection:
        catalog = Catalog.read(connection)
        return serialize_for_editor(
            catalog, apply_edit(connection, catalog, resolve_site(connection, site), edit, editor_name)
        )


def serialize_for_editor(catalog: Catalog, site: Site) -> Row:
    return catalog.serialize_site(site) | {"flag": site.flag, "version": site.version}


def _to_tuple(categories: str | Sequence[str]) -> tuple[str, ...]:
    return (categories,) if isinstance(categories, str) else tuple(categories)
