"""The values that the two implementations of the full-text index share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select

MAX_TERM_LENGTH = 60
FIELD_WEIGHTS = {"title": 1.0, "description": 0.5, "keywords": 0.3, "body": 0.1}
FIELDS = tuple(FIELD_WEIGHTS)

IndexEntry = Mapping[str, str]  # the space-separated terms of each field
TermGroups = Sequence[Sequence[str]]  # a site matches if it has at least one term of every group
# Takes the columns for a site's id and its facet group, and returns the conditions that a match must meet.
MatchFilter = Callable[[ColumnElement[int], ColumnElement[int]], Sequence[ColumnElement[bool]]]


@dataclass(frozen=True, slots=True)
class Matches:
    """A statement that selects the ids of matching sites, and the expressions that can be used with it."""

    statement: Select
    site_id: ColumnElement[int]
    group_id: ColumnElement[int]
    order: ColumnElement[Any] | None = None  # best match first

    def apply_filter(self, match_filter: MatchFilter) -> Select:
        return self.statement.where(*match_filter(self.site_id, self.group_id))


def format_expression(alternatives: Sequence[TermGroups], quote: str, conjunction: str, disjunction: str) -> str:
    """Return the full-text query for any one of `alternatives`, in a database's quote character and operators."""

    def format_group(terms: Sequence[str]) -> str:
        return f"({disjunction.join(quote + term[:MAX_TERM_LENGTH] + quote for term in terms)})"

    return disjunction.join(f"({conjunction.join(map(format_group, groups))})" for groups in alternatives)


def parse_entry(row: Sequence[Any]) -> tuple[int, IndexEntry]:
    """Split a row that has a site id and then `FIELDS`."""
    return row[0], dict(zip(FIELDS, row[1:], strict=True))
