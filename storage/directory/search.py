"""Search within a selection: a page of ranked site ids, the total and the facets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select

from storage.database import is_postgresql
from storage.directory.browse import match_facets, match_min_score
from storage.directory.selection import Selection
from storage.schema.search_tables import facet_groups
from storage.schema.tables import listings
from storage.search.facets import CATEGORY_SEPARATOR, load_facet_groups
from storage.search.ranking import ParsedQuery, count_matches, rank_matches


@dataclass(frozen=True, slots=True)
class MatchCounts:
    """The number of matches by facet, most frequent first. `languages` and `kinds` ignore their own filter."""

    total: int = 0
    categories: Mapping[str, int] = field(default_factory=dict)  # each includes its descendants
    languages: Mapping[str, int] = field(default_factory=dict)
    kinds: Mapping[str, int] = field(default_factory=dict)


def find_matches(
    connection: Connection, query: ParsedQuery, selection: Selection, size: int, offset: int = 0
) -> tuple[Sequence[int], MatchCounts]:
    """Return up to `size` ids of visible sites, from rank `offset` on, and the counts of all matches."""
    if not query.term_groups:
        return [], MatchCounts()

    def match_score(site_id: ColumnElement[int], group_id: ColumnElement[int]) -> list[ColumnElement[bool]]:
        is_listing = listings.c.site_id == site_id, listings.c.category == selection.category
        return [exists().where(*is_listing, match_min_score(selection))] if selection.min_score else []

    def match_selection(site_id: ColumnElement[int], group_id: ColumnElement[int]) -> list[ColumnElement[bool]]:
        return [*match_score(site_id, group_id), group_id.in_(_select_groups(connection, selection))]

    counts = _sum_groups(connection, count_matches(connection, query, match_score), selection)
    if offset >= counts.total:
        return [], counts
    return rank_matches(connection, query, min(offset + size, counts.total), match_selection)[offset:], counts


def _sum_groups(connection: Connection, group_counts: Mapping[int, int], selection: Selection) -> MatchCounts:
    category_lists, languages, kinds = Counter[str](), Counter[str](), Counter[str]()
    category_pattern = _format_category_pattern(selection)
    for group_id, language, kind, adult, category_list in load_facet_groups(connection, group_counts):
        if (adult and not selection.adult) or category_pattern not in category_list:
            continue
        has_language, has_kind = selection.language in ("", language), selection.kind in ("", kind)
        if has_kind:
            languages[language] += group_counts[group_id]
        if has_language:
            kinds[kind] += group_counts[group_id]
        if has_language and has_kind:
            category_lists[category_list] += group_counts[group_id]
    categories = Counter[str]()
    for category_list, count in category_lists.items():
        for category_id in category_list.split(CATEGORY_SEPARATOR)[1:-1]:
            categories[category_id] += count
    return MatchCounts(category_lists.total(), *(dict(facet.most_common()) for facet in (categories, languages, kinds)))


def _select_groups(connection: Connection, selection: Selection) -> Select:
    find_substring = func.strpos if is_postgresql(connection) else func.instr
    has_category = find_substring(facet_groups.c.categories, _format_category_pattern(selection)) > 0
    return select(facet_groups.c.id).where(*match_facets(facet_groups, selection), has_category)


def _format_category_pattern(selection: Selection) -> str:
    """Return the substring of `facet_groups.categories` that the selected groups have."""
    return CATEGORY_SEPARATOR + (selection.category and selection.category + CATEGORY_SEPARATOR)
