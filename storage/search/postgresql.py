"""The full-text index on PostgreSQL: tsvectors with GIN indexes, ranked by `ts_rank`.

A GIN scan reads the row of every match, so its time depends on the width of the rows. There are therefore two tables,
and each has a copy of the site's facet group, which saves a join:

- `search_index` has all terms. They are stored out of line, so counting the matches reads only narrow rows.
- `search_summaries` has the weighted terms. `heading` is the title and description, and is stored in the row;
  `summary` adds the keywords. Each tier has its own GIN index, because GIN stores no weights.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    cast,
    column,
    delete,
    func,
    literal_column,
    select,
    table,
    text,
    update,
)
from sqlalchemy.dialects.postgresql import TSQUERY

from storage.database import execute_many
from storage.schema.search_tables import search_facets
from storage.search.records import FIELD_WEIGHTS, FIELDS, IndexEntry, Matches, TermGroups, format_expression

WEIGHT_LABELS = {"title": "A", "description": "B", "keywords": "C"}

_INDEX = table("search_index", column("rowid"), column("group_id"), column("terms"))
_SUMMARIES = table("search_summaries", column("rowid"), column("group_id"), column("heading"), column("summary"))
# The indexed expression for the first field, for the first two, and for the first three.
_TIER_VECTORS = (
    func.ts_filter(_SUMMARIES.c.heading, literal_column("'{a}'")),
    _SUMMARIES.c.heading,
    _SUMMARIES.c.summary,
)
_RANK_WEIGHTS: ColumnElement[Any] = literal_column(f"'{{{','.join(map(str, reversed(FIELD_WEIGHTS.values())))}}}'")
_DIVIDE_BY_LOG_LENGTH: ColumnElement[int] = literal_column("1")
# The planner does not count the cost of reading out-of-line vectors, and would scan them all for a common term.
_PLANNER_SETTINGS = {"enable_seqscan": "off", "jit": "off", "work_mem": "64MB", "plan_cache_mode": "force_custom_plan"}

_GROUP_ID = "(SELECT group_id FROM search_facets WHERE site_id = :site)"
_WRITE_TERMS = text(f"""
    INSERT INTO search_index (rowid, group_id, terms)
    VALUES (:site, {_GROUP_ID}, array_to_tsvector(string_to_array(:terms, ' ')))
    ON CONFLICT (rowid) DO UPDATE SET terms = excluded.terms WHERE search_index.terms <> excluded.terms""")
_WRITE_SUMMARY = text(f"""
    INSERT INTO search_summaries (rowid, group_id, heading, summary)
    VALUES (:site, {_GROUP_ID}, ts_filter(CAST(:summary AS tsvector), '{{a,b}}'), CAST(:summary AS tsvector))
    ON CONFLICT (rowid) DO UPDATE SET heading = excluded.heading, summary = excluded.summary
    WHERE search_summaries.summary <> excluded.summary""")
_SELECT_FIELD = "(SELECT coalesce(string_agg(lexeme, ' '), '') FROM unnest(summary), unnest(weights) w WHERE w = '{}')"

SELECT_ENTRIES = text(f"""
    SELECT rowid, {", ".join(map(_SELECT_FIELD.format, WEIGHT_LABELS.values()))},
           array_to_string(tsvector_to_array(terms), ' ')
    FROM search_index JOIN search_summaries USING (rowid)""")


def write_index_entries(connection: Connection, entries: Mapping[int, IndexEntry]) -> None:
    terms = [{"site": site_id, "terms": " ".join(filter(None, entry.values()))} for site_id, entry in entries.items()]
    summaries = [{"site": site_id, "summary": _format_summary(entry)} for site_id, entry in entries.items()]
    execute_many(connection, _WRITE_TERMS, terms)
    execute_many(connection, _WRITE_SUMMARY, summaries)


def delete_entry(connection: Connection, site_id: int) -> None:
    for index_table in (_INDEX, _SUMMARIES):
        connection.execute(delete(index_table).where(index_table.c.rowid == site_id))


def copy_group_ids(connection: Connection, site_ids: Collection[int]) -> None:
    """Update these sites' copies of `search_facets.group_id`. NULL marks a site that no search may return."""
    for index_table in (_INDEX, _SUMMARIES):
        group_id = select(search_facets.c.group_id).where(search_facets.c.site_id == index_table.c.rowid)
        statement = update(index_table).where(index_table.c.rowid.in_(list(site_ids)))
        connection.execute(statement.values(group_id=group_id.scalar_subquery()))


def configure_planner(connection: Connection) -> None:
    """Apply the settings for searching until the end of the transaction."""
    connection.execute(select(*(func.set_config(name, value, True) for name, value in _PLANNER_SETTINGS.items())))


def select_matches(alternatives: Sequence[TermGroups]) -> Matches:
    """Return the sites that match one of `alternatives` in any field."""
    is_match = _INDEX.c.terms.bool_op("@@")(_build_tsquery(alternatives))
    return Matches(
        select(_INDEX.c.rowid).where(is_match, _INDEX.c.group_id.is_not(None)), _INDEX.c.rowid, _INDEX.c.group_id
    )


def select_ranked_matches(term_groups: TermGroups, field_count: int) -> Matches:
    """Return the sites that match within their first `field_count` fields."""
    # For a conjunction, ts_rank scores the distance between the terms, but these positions are artificial.
    any_term = _build_tsquery([[[term for group in term_groups for term in group]]])
    ranked_vector = _SUMMARIES.c.heading if field_count <= 2 else _SUMMARIES.c.summary
    order = func.ts_rank(_RANK_WEIGHTS, ranked_vector, any_term, _DIVIDE_BY_LOG_LENGTH).desc()
    if field_count == len(FIELDS):
        matches = select_matches([term_groups])
        return replace(matches, statement=matches.statement.where(_SUMMARIES.c.rowid == _INDEX.c.rowid), order=order)
    is_match = _TIER_VECTORS[field_count - 1].bool_op("@@")(_build_tsquery([term_groups]))
    return Matches(select(_SUMMARIES.c.rowid).where(is_match), _SUMMARIES.c.rowid, _SUMMARIES.c.group_id, order)


def count_by_group(connection: Connection, statement: Select) -> Counter[int]:
    """Count the rows of a `select_matches` statement."""
    counts = statement.with_only_columns(_INDEX.c.group_id, func.count()).group_by(_INDEX.c.group_id)
    return Counter(dict(connection.execute(counts).all()))


def _build_tsquery(alternatives: Sequence[TermGroups]) -> ColumnElement[Any]:
    return cast(format_expression(alternatives, "'", " & ", " | "), TSQUERY)


def _format_summary(entry: IndexEntry) -> str:
    """Return the tsvector literal of the weighted fields. PostgreSQL attaches weights to positions."""
    labelled_terms = ((term, label) for field, label in WEIGHT_LABELS.items() for term in entry[field].split())
    return " ".join(f"{term}:{position}{label}" for position, (term, label) in enumerate(labelled_terms, 1))
