"""Conversion of extracted pages to the records that are stored."""

from datetime import datetime

from crawler.extract import Page, Status
from crawler.listing.analysis.site_classification import CONTENT_STATUSES
from crawler.urls.parsing import clean_url
from storage.schema.columns import hash_key
from storage.schema.records import PageContent, PageRecord

MIN_DISTINCTIVE_TEXT_LENGTH = 200  # characters; the hash of a shorter text includes the title
STATUSES_WITH_LINKS = CONTENT_STATUSES | {Status.EMPTY, Status.NEEDS_JAVASCRIPT}


def build_page_record(page: Page, fetched_at: datetime, visit_number: int = 1, fetch_order: int = 0) -> PageRecord:
    """Build the record of `page`, without the fields that come from an HTTP response."""
    return PageRecord(
        url=page.url,
        status=page.status,
        reason=page.reason,
        fetched_at=fetched_at,
        visit_number=visit_number,
        fetch_order=fetch_order,
        title=page.title,
        description=page.description,
        site_name=page.site_name,
        language=page.language,
        text_hash=hash_key(page.text if len(page.text) >= MIN_DISTINCTIVE_TEXT_LENGTH else page.title + page.text),
        target_urls=[clean_url(url) for url in ([page.redirect] if page.redirect else page.frames)],
        adult=None if page.status == Status.OK else False,
        kind=page.kind and str(page.kind),
        nosnippet=page.robots.nosnippet,
        noarchive=page.robots.noarchive,
        unavailable_after=page.robots.unavailable_after,
    )


def build_page_content(page: Page) -> PageContent | None:
    if page.status not in STATUSES_WITH_LINKS:
        return None
    positions = page.positions.to_bytes() if page.status == Status.OK else None
    return PageContent(positions, page.text, page.links.to_bytes(), page.other_text)
