"""The stored text of a site's pages, for snippets."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, Select, bindparam, select

from storage.schema.tables import page_contents, pages
from storage.sites.visibility import match_visible_pages

MAX_PAGE_COUNT = 50


class QuotableText(NamedTuple):
    text: str  # the main text
    positions: bytes
    other_text: str


def stream_quotable_texts(connection: Connection, site_id: int, adult: bool) -> Iterator[QuotableText]:
    """Yield the text of the site's first visible pages that allow snippets. Each is decompressed when it is reached."""
    with connection.execute(_select_texts(adult), {"site": site_id}) as rows:
        yield from (QuotableText(*row) for row in rows)


@cache
def _select_texts(adult: bool) -> Select:
    return (
        select(page_contents.c.text, page_contents.c.positions, page_contents.c.other_text)
        .join_from(pages, page_contents)
        .where(pages.c.site_id == bindparam("site"), match_visible_pages(adult), ~pages.c.nosnippet, ~pages.c.noarchive)
        .where(page_contents.c.positions.is_not(None))
        .order_by(pages.c.fetch_order)
        .limit(MAX_PAGE_COUNT)
    )
