"""The page writes of a visit, from fetch results and from what is already stored."""

from dataclasses import replace

from crawler.extract import Page, Status
from crawler.fetch.result import FetchResult
from crawler.listing.analysis.page_records import build_page_content, build_page_record
from crawler.listing.analysis.site_classification import CONTENT_STATUSES
from crawler.listing.states.redirects import get_scope_key
from storage.pages.contents import PageWrite
from storage.schema.columns import hash_key
from storage.schema.records import PageRecord, Site, get_utc_now

_TRANSIENT_STATUSES = frozenset({Status.ERROR, Status.BLOCKED, Status.PARKED})
_NO_TEXT_HASH = hash_key("")


def build_page_write(site: Site, result: FetchResult, known: PageRecord | None, fetch_order: int) -> PageWrite:
    """Build the write for a fetch result. `known` is the stored record of the same URL, if any."""
    if known and result.not_modified:
        return _build_not_modified_write(site, result.page, known, fetch_order)
    if known and result.page.status in _TRANSIENT_STATUSES:
        return _build_failure_write(site, result, known, fetch_order)
    record = replace(
        build_page_record(result.page, get_utc_now(), site.schedule.visit_number, fetch_order),
        error_kind=result.error_kind,
        etag=result.etag,
        last_modified=result.last_modified,
        is_permanent=result.is_permanent,
        is_rendered=result.is_rendered,
    )
    if known and (record.status != Status.OK or _get_text_fields(known) == _get_text_fields(record)):
        record = replace(record, adult=known.adult)  # only new readable text is assessed anew
    if (
        known
        and not _has_unclassified_change(site, known)
        and _get_compared_fields(known) == _get_compared_fields(record)
    ):
        record = replace(record, status=known.status, reason=known.reason, changed=False)  # keeps `duplicate`
    return PageWrite(site.id, record, build_page_content(result.page))


def build_unchanged_write(site: Site, known: PageRecord, fetch_order: int) -> PageWrite:
    """Build the write for a page that is known not to have changed. Its `unavailable_after` may have passed."""
    now, visit_number = get_utc_now(), site.schedule.visit_number
    if known.unavailable_after and known.unavailable_after <= now:
        reason = "its unavailable_after date has passed"
        return PageWrite(
            site.id,
            PageRecord(known.url, Status.DENIED, reason, now, visit_number, True, fetch_order, adult=known.adult),
        )
    record = replace(
        known, visit_number=visit_number, fetch_order=fetch_order, changed=_has_unclassified_change(site, known)
    )
    return PageWrite(site.id, record, keeps_content=True)


def _build_not_modified_write(site: Site, page: Page, known: PageRecord, fetch_order: int) -> PageWrite:
    """The headers of a 304 can add robots directives. They cannot lift any, as those may be in the page itself."""
    record = replace(
        known,
        nosnippet=known.nosnippet or page.robots.nosnippet,
        noarchive=known.noarchive or page.robots.noarchive,
        unavailable_after=page.robots.unavailable_after or known.unavailable_after,
    )
    write = build_unchanged_write(site, replace(record, fetched_at=get_utc_now()), fetch_order)
    return write if record == known else replace(write, page=replace(write.page, changed=True))


def _build_failure_write(site: Site, result: FetchResult, known: PageRecord, fetch_order: int) -> PageWrite:
    """Keep the stored content through one failed visit. The entry page keeps it for as long as the site is failing."""
    visit_number = site.schedule.visit_number
    is_entry_page = not fetch_order or get_scope_key(known.url) == get_scope_key(site.start_url)
    failed_before = known.status in _TRANSIENT_STATUSES and known.visit_number != visit_number
    keeps_content = is_entry_page or not failed_before
    text_hash = known.text_hash if keeps_content else _NO_TEXT_HASH
    is_changed = (known.status, known.text_hash) != (result.page.status, text_hash)
    record = replace(
        known,
        status=result.page.status,
        reason=result.page.reason,
        error_kind=result.error_kind,
        text_hash=text_hash,
        target_urls=[],
        fetched_at=get_utc_now(),
        visit_number=visit_number,
        fetch_order=fetch_order,
        changed=is_changed or _has_unclassified_change(site, known),
    )
    return PageWrite(site.id, record, keeps_content=keeps_content)


def _has_unclassified_change(site: Site, known: PageRecord) -> bool:
    """Return whether the page changed earlier in the current visit, before that visit was interrupted."""
    return known.changed and known.visit_number == site.schedule.visit_number


def _get_text_fields(record: PageRecord) -> tuple[object, ...]:
    return record.text_hash, record.title, record.description


def _get_compared_fields(record: PageRecord) -> tuple[object, ...]:
    status = Status.OK if record.status in CONTENT_STATUSES else (record.status, record.reason)
    directives = record.nosnippet, record.noarchive, record.unavailable_after
    return status, _get_text_fields(record), record.site_name, record.kind, list(record.target_urls), directives
