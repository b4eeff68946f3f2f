"""Chooses which stored pages an incomplete visit keeps, so that their number and age stay bounded."""

from collections.abc import Collection, Iterable
from datetime import datetime

from storage.schema.records import PageRecord


def select_obsolete_urls(
    unvisited_pages: Iterable[PageRecord],
    linked_urls: Collection[str],
    capacity: int,
    *,
    keeps_unlinked: bool,
    expired_before: datetime | None,
) -> frozenset[str]:
    """Return the URLs to delete among the pages of earlier visits that this visit did not reach.

    At most `capacity` pages are kept: first those in `linked_urls`, then the most recently fetched.
    """
    pages = sorted(unvisited_pages, key=lambda page: (page.url in linked_urls, page.fetched_at), reverse=True)
    candidates = [
        page.url
        for page in pages
        if (keeps_unlinked or page.url in linked_urls) and not (expired_before and page.fetched_at < expired_before)
    ]
    return frozenset(page.url for page in pages).difference(candidates[: max(capacity, 0)])
