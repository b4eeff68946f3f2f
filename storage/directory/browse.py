"""Category listings and their counts. Keyset pagination keeps the cost independent of directory size and page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Column, ColumnElement, Connection, Select, Table, exists, func, literal_column, select, tuple_

from storage.directory.cursors import ListingOrder, format_cursor, parse_cursor
from storage.directory.selection import Selection
from storage.schema.records import Site
from storage.schema.rows import build_site
from storage.schema.statements import stream_rows
from storage.schema.tables import listing_counts, listings, memberships, sites
from storage.sites.listings import compute_sort_key

_ORDER_COLUMNS = {
    ListingOrder.SCORE: listings.c.sort_key,
    ListingOrder.NAME: listings.c.title_key,
    ListingOrder.NEWEST: listings.c.listed_at,
}


@dataclass(frozen=True, slots=True)
class ListingPage:
    sites: Sequence[Site] = ()
    previous_cursor: str | None = None  # pass as `before` to load the previous page; None on the first page
    next_cursor: str | None = None  # pass as `after` to load the next page; None on the last page


def load_listing_page(
    connection: Connection,
    selection: Selection,
    size: int,
    after: str | None = None,
    before: str | None = None,
    order: ListingOrder = ListingOrder.SCORE,
) -> ListingPage:
    """Return up to `size` listed sites. Raises InvalidCursorError for a cursor that is not one of this `order`."""
    statement = _select_listing(selection, order, before or after, is_backward=bool(before))
    statement = statement.with_only_columns(sites, _ORDER_COLUMNS[order]).join_from(listings, sites)
    rows = list(connection.execute(statement.limit(size + 1)))
    has_more, rows = len(rows) > size, rows[:size]
    if before:
        rows.reverse()
    if not rows:
        return ListingPage()
    has_previous, has_next = (has_more, True) if before else (bool(after), has_more)
    first, last = (format_cursor(row[-1], row.id) for row in (rows[0], rows[-1]))
    return ListingPage(list(map(build_site, rows)), first if has_previous else None, last if has_next else None)


def load_listed_ids(connection: Connection, selection: Selection, order: ListingOrder) -> list[int]:
    return list(connection.scalars(_select_listing(selection, order, None, is_backward=False)))


def stream_direct_members(connection: Connection, selection: Selection) -> Iterator[Site]:
    """Yield the listed sites that have the selected category itself, not only a descendant, highest score first."""
    is_member = memberships.c.site_id == listings.c.site_id, memberships.c.category == selection.category
    statement = _select_listing(selection, ListingOrder.SCORE, None, is_backward=False).where(
        exists().where(*is_member, memberships.c.score >= selection.min_score)
    )
    return map(build_site, stream_rows(connection, statement.with_only_columns(sites).join_from(listings, sites)))


def stream_listed_urls(connection: Connection, selection: Selection) -> Iterator[str]:
    statement = select(sites.c.url).join_from(listings, sites).where(*_match_selection(selection))
    yield from connection.scalars(statement.execution_options(yield_per=10_000))


def count_by_category(connection: Connection, selection: Selection) -> dict[str, int]:
    """Return the number of listed sites in each non-empty subtree. `selection.category` is ignored."""
    if selection.min_score or selection.featured:  # `listing_counts` has neither column, so this counts rows
        statement = select(listings.c.category, func.count()).where(*_filter_listings(selection))
        return dict(connection.execute(statement.group_by(listings.c.category)).all())
    return _sum_counts(connection, listing_counts.c.category, *match_facets(listing_counts, selection))


def count_listed_sites(connection: Connection, selection: Selection) -> int:
    if selection.min_score or selection.featured:
        return connection.scalar(select(func.count()).where(*_match_selection(selection))) or 0
    return sum(_count_in_category(connection, listing_counts.c.category, selection).values())


def count_by_language(connection: Connection, selection: Selection) -> dict[str, int]:
    """Return the number of selected sites by language, most frequent first. `selection.language` is ignored."""
    return _count_in_category(connection, listing_counts.c.language, replace(selection, language=""))


def count_by_kind(connection: Connection, selection: Selection) -> dict[str, int]:
    """Return the number of selected sites by kind, most frequent first. `selection.kind` is ignored."""
    return _count_in_category(connection, listing_counts.c.kind, replace(selection, kind=""))


def load_sites_by_state(connection: Connection, state: str, after_id: int, size: int) -> list[Site]:
    statement = select(sites).where(sites.c.state == state, sites.c.id > after_id).order_by(sites.c.id).limit(size)
    return list(map(build_site, connection.execute(statement)))


def load_max_revision(connection: Connection) -> int:
    return connection.scalar(select(func.max(sites.c.revision))) or 0


def match_min_score(selection: Selection) -> ColumnElement[bool]:
    return listings.c.sort_key <= compute_sort_key(selection.min_score)


def match_facets(table: Table, selection: Selection) -> Iterator[ColumnElement[bool]]:
    if selection.language:
        yield table.c.language == selection.language
    if selection.kind:
        yield table.c.kind == selection.kind
    if not selection.adult:
        yield ~table.c.adult


def _select_listing(selection: Selection, order: ListingOrder, cursor: str | None, is_backward: bool) -> Select:
    columns = _ORDER_COLUMNS[order], listings.c.site_id
    statement = select(listings.c.site_id).where(*_match_selection(selection))
    is_descending = is_backward != (order == ListingOrder.NEWEST)
    if cursor:
        key = parse_cursor(cursor, order)
        statement = statement.where(tuple_(*columns) < key if is_descending else tuple_(*columns) > key)
    return statement.order_by(*(column.desc() if is_descending else column for column in columns))


def _match_selection(selection: Selection) -> list[ColumnElement[bool]]:
    """Return the conditions on `listings` that leave one row for each selected site."""
    return [listings.c.category == selection.category, *_filter_listings(selection)]


def _filter_listings(selection: Selection) -> Iterator[ColumnElement[bool]]:
    yield from match_facets(listings, selection)
    if selection.min_score:
        yield match_min_score(selection)
    if selection.featured:
        yield literal_column("listings.featured")  # SQLite does not use the partial index for `featured = 1`


def _count_in_category(connection: Connection, key: Column[str], selection: Selection) -> dict[str, int]:
    in_category = listing_counts.c.category == selection.category
    return _sum_counts(connection, key, in_category, *match_facets(listing_counts, selection))


def _sum_counts(connection: Connection, key: Column[str], *conditions: ColumnElement[bool]) -> dict[str, int]:
    total = func.sum(listing_counts.c.site_count)
    statement = select(key, total).where(*conditions).group_by(key).having(total > 0).order_by(total.desc(), key)
    return dict(connection.execute(statement).all())
