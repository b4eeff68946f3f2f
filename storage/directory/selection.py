"""Filters on sites and pages, and streams of the rows that match them."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import datetime
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, exists, null, select

from storage.schema.category_paths import match_subtree
from storage.schema.records import Site, StoredVerdict
from storage.schema.rows import build_site
from storage.schema.statements import match_page, stream_rows
from storage.schema.tables import memberships, page_contents, page_memberships, pages, sites


@dataclass(frozen=True, slots=True)
class Selection:
    """Filters on sites or pages. `category` includes its descendants, and `min_score` applies to that category."""

    category: str = ""
    language: str = ""
    min_score: float = 0.0
    adult: bool = False  # whether listings include adult sites; the streams in this module always do
    kind: str = ""
    featured: bool = False  # only featured sites; for listings only


@dataclass(frozen=True, slots=True)
class StoredPage:
    url: str
    url_hash: int
    status: str
    reason: str
    site_id: int
    site_url: str
    title: str
    language: str
    fetched_at: datetime
    text: str  # empty unless `with_text` was set
    verdict: StoredVerdict
    site_name: str
    kind: str | None
    adult: bool | None  # None until the page is assessed
    error_kind: str | None
    nosnippet: bool
    noarchive: bool


_PAGE_FIELDS = [field.name for field in fields(StoredPage) if field.name not in ("text", "verdict")]


def stream_sites(connection: Connection, selection: Selection) -> Iterator[Site]:
    """Yield the selected sites in every state, in id order. Submissions that await approval are left out."""
    statement = select(sites).where(
        *_build_conditions(sites, memberships, memberships.c.site_id == sites.c.id, selection)
    )
    return map(build_site, stream_rows(connection, statement.where(~sites.c.is_submission).order_by(sites.c.id)))


def load_seed_column_names(connection: Connection) -> list[str]:
    rows = stream_rows(connection, select(sites.c.seed_columns).order_by(sites.c.id))
    return list({name: None for row in rows for name in row.seed_columns})


def stream_pages(
    connection: Connection, selection: Selection, *, with_text: bool = False, site_id: int | None = None
) -> Iterator[StoredPage]:
    """Yield the selected pages, ordered by site id and then by fetch order."""
    filter_memberships = page_memberships.alias()
    conditions = _build_conditions(pages, filter_memberships, match_page(filter_memberships), selection)
    site_condition = ~sites.c.is_submission if site_id is None else pages.c.site_id == site_id
    return stream_pages_where(connection, site_condition, *conditions, with_text=with_text)


def stream_pages_where(
    connection: Connection, *conditions: ColumnElement[bool], with_text: bool = False
) -> Iterator[StoredPage]:
    rows = stream_rows(connection, _select_pages(with_text).where(*conditions))
    return (_build_page(list(group)) for _, group in groupby(rows, key=lambda row: (row.site_id, row.url_hash)))


def _select_pages(with_text: bool) -> Select:
    source = pages.join(sites).outerjoin(page_memberships, match_page(page_memberships))
    columns = (
        sites.c.url.label("site_url"),
        (page_contents.c.text if with_text else null()).label("text"),
        page_memberships.c.category.label("membership_category"),
        page_memberships.c.score.label("membership_score"),
    )
    joined = source.outerjoin(page_contents, match_page(page_contents)) if with_text else source
    return select(pages, *columns).select_from(joined).order_by(pages.c.site_id, pages.c.fetch_order, pages.c.url_hash)


def _build_page(rows: list[Any]) -> StoredPage:
    page = rows[0]
    scores = [(row.membership_category, row.membership_score) for row in rows if row.membership_category]
    scores.sort(key=lambda pair: (pair[0] != page.category, -pair[1], pair[0]))
    verdict = StoredVerdict(page.category, page.best_guess, page.score, scores)
    return StoredPage(text=page.text or "", verdict=verdict, **{name: getattr(page, name) for name in _PAGE_FIELDS})


def _build_conditions(
    table: Table, membership_table: Any, join_condition: ColumnElement[bool], selection: Selection
) -> Iterator[ColumnElement[bool]]:
    if selection.language:
        yield table.c.language == selection.language
    if selection.kind:
        yield table.c.kind == selection.kind
    if selection.category:
        has_min_score = membership_table.c.score >= selection.min_score
        yield exists().where(
            join_condition, match_subtree(membership_table.c.category, selection.category), has_min_score
        )
    elif selection.min_score:
        yield table.c.score >= selection.min_score
