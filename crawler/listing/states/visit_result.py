"""The result of a visit, which is the input of a site's state transition."""

from dataclasses import dataclass
from datetime import datetime

from crawler.extract import Status
from crawler.fetch.errors import FetchErrorKind
from storage.schema.records import PageRecord, Site, get_utc_now


@dataclass(frozen=True, slots=True)
class VisitResult:
    entry_page: PageRecord | None = None  # after redirects within the site; None if no request was answered
    redirect_url: str | None = None  # where the entry page leads, if that is outside the site's scope
    is_permanent: bool = False  # every redirect on the way to `redirect_url` was permanent
    has_content: bool = False
    has_changed: bool = False
    is_complete: bool = False  # every linked page within the page budget was reached
    resume_at: datetime | None = None  # when an interrupted visit may continue
    obsolete_urls: frozenset[str] = frozenset()  # stored pages that are no longer part of the site
    fetched_at: datetime | None = None  # of pages that were downloaded before the run
    outage_reason: str = ""  # a local error prevented the visit
    skip_reason: str = ""  # a restriction of the run excludes the site; `entry_page` is then not stored


def build_crash_record(site: Site, error: Exception) -> PageRecord:
    """Build the entry page record for a site on which sitesort raised an unexpected exception."""
    reason = f"sitesort failed on this site ({type(error).__name__}: {error})"
    return PageRecord(
        site.url, Status.ERROR, reason, get_utc_now(), site.schedule.visit_number, error_kind=FetchErrorKind.CRASH
    )
