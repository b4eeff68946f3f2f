"""The complete current schema, from which a new database is created without the slow import of Alembic.

A migration that changes a view must change it here too. A test compares the two results.
"""

from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import Connection, Table, text

from storage import schema
from storage.schema.search_tables import SEARCH_INDEX
from storage.schema.tables import metadata

VIEWS = (
    """CREATE VIEW directory AS
    SELECT m.category, c.name AS category_name, m.score, m.category = s.category AS is_main,
           s.id AS site_id, s.url, s.title, s.description, s.language, s.state, s.updated_at, s.kind, s.featured
    FROM memberships m JOIN sites s ON s.id = m.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE s.shown AND s.visible AND NOT s.adult""",
    """CREATE VIEW directory_with_adult AS
    SELECT m.category, c.name AS category_name, m.score, m.category = s.category AS is_main,
           s.id AS site_id, s.url, s.title, s.description, s.language, s.state, s.updated_at, s.kind, s.featured,
           s.adult
    FROM memberships m JOIN sites s ON s.id = m.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE s.shown AND s.visible""",
    """CREATE VIEW page_categories AS
    SELECT m.category, c.name AS category_name, m.score, m.category = p.category AS is_main,
           p.url, p.title, p.language, p.fetched_at, s.id AS site_id, s.url AS site, p.kind
    FROM page_memberships m JOIN pages p ON p.site_id = m.site_id AND p.url_hash = m.url_hash
    JOIN sites s ON s.id = p.site_id LEFT JOIN categories c ON c.id = m.category
    WHERE p.status = 'ok' AND NOT p.adult AND s.visible AND NOT s.adult""",
)


def load_all_tables() -> list[Table]:
    """Return every table, in dependency order. Several modules of `storage.schema` declare tables."""
    for module in iter_modules(schema.__path__):
        import_module(f"{schema.__name__}.{module.name}")
    return metadata.sorted_tables


def create_schema(connection: Connection) -> None:
    metadata.create_all(connection, load_all_tables(), checkfirst=False)
    for statement in (*VIEWS, *SEARCH_INDEX[connection.dialect.name]):
        connection.execute(text(statement))
