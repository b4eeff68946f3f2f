"""The Python functions that list and change a directory's categories.

A category is specified by its id, its name or a path of names. Invalid input raises InputError and changes nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from classifier.taxonomy.topics import split_list
from crawler.config.options import DEFAULT_DB
from crawler.listing.directory.serialization import Row
from crawler.listing.upgrade import open_directory
from sitesort.directory.catalog import Catalog, open_catalog
from sitesort.directory.category_editing import CategoryEdit, CategoryEditor
from storage.database import Connection, Location
from storage.directory.browse import count_by_category
from storage.directory.selection import Selection

Texts = str | Mapping[str, str] | None  # English text, or texts by language code


def list_categories(db: Location = DEFAULT_DB, *, lang: str = "en") -> list[Row]:
    """Return every category in display order, each before its children. `lang` is the language of `name`."""
    with open_catalog(db, lang) as (connection, catalog):
        counts = count_by_category(connection, Selection(adult=True))
        return [catalog.serialize_category(key, counts) for key in catalog.list_subtree(language=catalog.language)]


def add_category(
    path: str,
    db: Location = DEFAULT_DB,
    *,
    name: Texts = None,
    description: Texts = None,
    position: int | None = None,
    keywords: str | Sequence[str] | None = None,
    force: bool = False,
) -> Row:
    """Create a category and return its row. `force` accepts a name that resembles one of the model's categories."""
    with _open_editor(db) as (connection, editor):
        category_id = editor.add(path, _build_edit(name, description, position, keywords), force=force)
        return _serialize(connection, editor.catalog, category_id)


def edit_category(
    category: str,
    db: Location = DEFAULT_DB,
    *,
    name: Texts = None,
    description: Texts = None,
    position: int | None = None,
    keywords: str | Sequence[str] | None = None,
) -> Row:
    """Change the specified fields, and return the category's row."""
    with _open_editor(db) as (connection, editor):
        category_id = editor.edit(category, _build_edit(name, description, position, keywords))
        return _serialize(connection, editor.catalog, category_id)


def rename_category(category: str, name: str | Mapping[str, str], db: Location = DEFAULT_DB) -> Row:
    """Change the displayed name, and return the category's row. Its id stays the same."""
    return edit_category(category, db, name=name)


def move_category(category: str, destination: str, db: Location = DEFAULT_DB) -> Row:
    """Move a subtree under the category `destination` (`/` is the top level) or to that new path. Returns its row."""
    with _open_editor(db) as (connection, editor):
        category_id, _ = editor.move(category, destination)
        return _serialize(connection, editor.catalog, category_id)


def merge_categories(source: str, target: str, db: Location = DEFAULT_DB) -> Row:
    """Move the sites and subcategories of `source` to `target`, and return the row of `target`."""
    with _open_editor(db) as (connection, editor):
        category_id, _ = editor.merge(source, target)
        return _serialize(connection, editor.catalog, category_id)


def delete_category(category: str, db: Location = DEFAULT_DB) -> int:
    """Delete a subtree, and return the number of its sites. They move to its parent, if it has one."""
    with _open_editor(db) as (_, editor):
        return editor.delete(category)[1]


@contextmanager
def _open_editor(db: Location) -> Iterator[tuple[Connection, CategoryEditor]]:
    with open_directory(db) as database, database.begin_transaction() as connection:
        yield connection, CategoryEditor(connection)


def _serialize(connection: Connection, catalog: Catalog, category_id: str) -> Row:
    return catalog.serialize_category(category_id, count_by_category(connection, Selection(adult=True)))


def _build_edit(
    name: Texts, description: Texts, position: int | None, keywords: str | Sequence[str] | None
) -> CategoryEdit:
    names, descriptions = ({"en": texts} if isinstance(texts, str) else texts or {} for texts in (name, description))
    return CategoryEdit(names, descriptions, position, split_list(keywords) if isinstance(keywords, str) else keywords)
