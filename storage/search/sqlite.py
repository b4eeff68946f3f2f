"""The full-text index on SQLite: one FTS5 table with a column for each field, ranked by BM25."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np
from sqlalchemy import Connection, Select, bindparam, column, delete, func, insert, literal_column, select, table

from storage.database import execute_many
from storage.schema.search_tables import search_facets
from storage.search.records import (
    FIELD_WEIGHTS,
    FIELDS,
    IndexEntry,
    Matches,
    TermGroups,
    format_expression,
    parse_entry,
)

BM25_WEIGHT_SCALE = 10  # BM25 multiplies a term's frequency by its field's weight

_INDEX = table("search_index", column("rowid"), *map(column, FIELDS))
_WRITE = insert(_INDEX).prefix_with("OR REPLACE")
_BM25 = func.bm25(literal_column("search_index"), *(weight * BM25_WEIGHT_SCALE for weight in FIELD_WEIGHTS.values()))
# The addition stops SQLite from running the full-text query once for each row of `search_facets`.
_JOIN = _INDEX.join(search_facets, search_facets.c.site_id == _INDEX.c.rowid + literal_column("0"))

SELECT_ENTRIES = select(_INDEX)
_SELECT_SITES = SELECT_ENTRIES.where(_INDEX.c.rowid.in_(bindparam("sites", expanding=True)))


def write_index_entries(connection: Connection, entries: Mapping[int, IndexEntry]) -> None:
    site_ids = sorted(entries)  # FTS5 starts a new segment whenever a rowid decreases
    stored = dict(map(parse_entry, connection.execute(_SELECT_SITES, {"sites": site_ids})))
    rows = [{"rowid": site_id, **entries[site_id]} for site_id in site_ids if entries[site_id] != stored.get(site_id)]
    execute_many(connection, _WRITE, rows)


def delete_entry(connection: Connection, site_id: int) -> None:
    connection.execute(delete(_INDEX).where(_INDEX.c.rowid == site_id))


def copy_group_ids(connection: Connection, site_ids: Collection[int]) -> None:
    """Do nothing: on SQLite, joining `search_facets` is as fast as reading a copy."""


def configure_planner(connection: Connection) -> None:
    """Do nothing: the join fixes the plan."""


def select_matches(alternatives: Sequence[TermGroups], field_count: int = len(FIELDS)) -> Matches:
    """Return the sites that match one of `alternatives` within their first `field_count` fields."""
    expression = format_expression(alternatives, '"', " AND ", " OR ")
    if field_count < len(FIELDS):
        expression = f"{{{' '.join(FIELDS[:field_count])}}}: ({expression})"
    is_match = literal_column("search_index").bool_op("MATCH")(bindparam(None, expression))
    statement = select(_INDEX.c.rowid).select_from(_JOIN).where(is_match)
    return Matches(statement, search_facets.c.site_id, search_facets.c.group_id)


def select_ranked_matches(term_groups: TermGroups, field_count: int) -> Matches:
    return replace(select_matches([term_groups], field_count), order=_BM25)


def count_by_group(connection: Connection, statement: Select) -> Counter[int]:
    """Count the rows of a `select_matches` statement. GROUP BY sorts its input, which takes three times as long."""
    group_ids = connection.scalar(statement.with_only_columns(func.group_concat(search_facets.c.group_id))) or ""
    counts = np.bincount(np.fromstring(group_ids, dtype=np.int64, sep=","))
    return Counter(dict(zip(counts.nonzero()[0].tolist(), counts[counts > 0].tolist(), strict=True)))
