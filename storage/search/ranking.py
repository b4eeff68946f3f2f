"""Counting and ranking the matches of a query.

Matches are ordered by tier, which is the least prominent field that the query needs, and within a tier by the
database's ranking function. A page of results therefore scores only the tiers that it reaches.
"""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, select

from storage.schema.search_tables import search_facets
from storage.search.index import get_backend
from storage.search.records import FIELDS, MatchFilter, TermGroups

NAME_FIELD_COUNT = 2  # name terms are in the title and the description


@dataclass(frozen=True, slots=True)
class ParsedQuery:
    term_groups: TermGroups
    name_term: str  # a site also matches, and ranks above the others, if it has this term
    site_id: int | None = None  # this site also matches, and ranks first


def count_matches(connection: Connection, query: ParsedQuery, match_filter: MatchFilter) -> Counter[int]:
    """Return the number of matches in each facet group."""
    backend = get_backend(connection)
    backend.configure_planner(connection)
    matches = backend.select_matches([query.term_groups, [[query.name_term]]])
    statement = matches.apply_filter(match_filter)
    if query.site_id is None:
        return backend.count_by_group(connection, statement)
    other_counts = backend.count_by_group(connection, statement.where(matches.site_id != query.site_id))
    return other_counts + Counter(_load_group_ids(connection, query.site_id, match_filter).values())


def rank_matches(connection: Connection, query: ParsedQuery, limit: int, match_filter: MatchFilter) -> list[int]:
    """Return the site ids of the `limit` best matches, best first. `match_filter` must reject a NULL group."""
    backend = get_backend(connection)
    backend.configure_planner(connection)
    site_ids = dict.fromkeys(_load_group_ids(connection, query.site_id, match_filter) if query.site_id else ())
    word_tiers = [(query.term_groups, field_count) for field_count in range(1, len(FIELDS) + 1)]
    for term_groups, field_count in [([[query.name_term]], NAME_FIELD_COUNT), *word_tiers]:
        if len(site_ids) >= limit:
            break
        # A tier includes the higher ones, so its `limit` best rows include enough that are new.
        matches = backend.select_ranked_matches(term_groups, field_count)
        statement = matches.apply_filter(match_filter).order_by(matches.order, matches.site_id).limit(limit)
        site_ids |= dict.fromkeys(connection.scalars(statement))
    return list(site_ids)[:limit]


def _load_group_ids(connection: Connection, site_id: int, match_filter: MatchFilter) -> dict[int, int]:
    """Map `site_id` to its facet group if it passes the filter; otherwise return an empty mapping."""
    conditions = match_filter(search_facets.c.site_id, search_facets.c.group_id)
    return dict(connection.execute(select(search_facets).where(search_facets.c.site_id == site_id, *conditions)).all())
