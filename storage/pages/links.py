"""The links on stored pages, for discovery."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, func, literal, select

from storage.schema.category_paths import match_subtree
from storage.schema.statements import match_page, stream_rows
from storage.schema.tables import page_contents, page_memberships, pages, sites


def stream_page_links(connection: Connection, after_site: int, category: str) -> Iterator[tuple[int, float, bytes]]:
    """Yield the site id, the score in `category` (1 if that is empty) and the serialized links of each page."""
    score = _select_category_score(category) if category else literal(1.0)
    statement = (
        select(pages.c.site_id, score, page_contents.c.links)
        .join_from(pages, page_contents)
        .join(sites)
        .where(pages.c.site_id > after_site, pages.c.status == "ok", ~sites.c.hidden, ~sites.c.is_submission)
        .order_by(pages.c.site_id)
    )
    for site_id, page_score, links in stream_rows(connection, statement):
        if page_score:
            yield site_id, page_score, links


def get_max_site_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(sites.c.id))) or 0


def _select_category_score(category: str) -> ColumnElement[float]:
    in_category = match_subtree(page_memberships.c.category, category)
    return select(func.max(page_memberships.c.score)).where(in_category, match_page(page_memberships)).scalar_subquery()
