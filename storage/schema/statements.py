"""SQL fragments and execution helpers that several storage packages use."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Select, and_

from storage.schema.tables import pages

ROW_BATCH_SIZE = 500


def match_page(table: FromClause) -> ColumnElement[bool]:
    """Return the condition that joins `table`, which has `site_id` and `url_hash` columns, to `pages`."""
    return and_(table.c.site_id == pages.c.site_id, table.c.url_hash == pages.c.url_hash)


def stream_rows(connection: Connection, statement: Select) -> Iterator[Any]:
    """Yield the statement's rows, fetching `ROW_BATCH_SIZE` at a time."""
    yield from connection.execute(statement.execution_options(yield_per=ROW_BATCH_SIZE))
