"""Decide which of a dump's pages to import into a site, and which stored pages to keep beside them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum

from crawler.extract import Status
from crawler.listing.downloads import DownloadedPage
from sitesort.inputs.site_groups import SiteGroup
from storage.database import Connection
from storage.pages.contents import load_pages
from storage.pages.full_pages import load_contents_by_url_hash
from storage.schema.columns import hash_key
from storage.schema.records import Health, Site

# Imported pages that were fetched this close together are parts of one crawl, such as its shards.
MAX_CRAWL_DURATION = timedelta(days=30)


class SkipCause(StrEnum):
    UP_TO_DATE = "up-to-date"
    NEWER_CONTENT = "newer-content"
    UNDATED = "undated"
    NO_CONTENT = "no-content"
    EXCLUDED = "excluded"


@dataclass(frozen=True, slots=True)
class ImportPlan:
    group: SiteGroup  # only the pages to extract
    retained_pages: Sequence[DownloadedPage] = ()


def plan_site_import(
    connection: Connection, group: SiteGroup, site: Site | None, was_imported: bool, force: bool
) -> ImportPlan | SkipCause:
    """`was_imported` says that the site's last visit was an import and not a crawl."""
    if site is None:
        return ImportPlan(group)
    if cause := _find_skip_cause(group, site, was_imported, force):
        return cause
    stored = {record.url: record for record in load_pages(connection, site.id)}
    new_pages = [
        page
        for page in group.pages
        if not (record := stored.get(page.url))
        or page.fetched_at > record.fetched_at
        or (force and page.fetched_at == record.fetched_at)
    ]
    if not new_pages:
        return SkipCause.UP_TO_DATE
    for page in new_pages:
        stored.pop(page.url, None)
    # A dump with the home page is a complete visit, which supersedes a crawl and much older imports.
    if group.has_home_page:
        dump_urls, oldest_time = {page.url for page in group.pages}, group.fetched_at - MAX_CRAWL_DURATION
        stored = {
            url: record
            for url, record in stored.items()
            if url in dump_urls or (was_imported and record.fetched_at >= oldest_time)
        }
    contents = load_contents_by_url_hash(connection, site.id) if stored else {}
    retained = [
        DownloadedPage(replace(record, changed=True), contents.get(hash_key(url))) for url, record in stored.items()
    ]
    return ImportPlan(replace(group, pages=new_pages), retained)


def _find_skip_cause(group: SiteGroup, site: Site, was_imported: bool, force: bool) -> SkipCause | None:
    is_refused = site.status in (Status.DENIED, Status.PARKED) and not site.error_kind
    if site.health == Health.REMOVED or (is_refused and not group.has_home_page):
        return SkipCause.EXCLUDED
    # A refusal by robots.txt or noindex counts as content: an older dump must not override it.
    if not (content_time := site.visited_at if is_refused else site.alive_at):
        return None
    if not (was_imported or group.is_dated or force):  # the time of a file says little about the age of its pages
        return SkipCause.UNDATED
    if is_refused and content_time == group.fetched_at and not force:
        return SkipCause.UP_TO_DATE
    tolerance = MAX_CRAWL_DURATION if was_imported and not is_refused else timedelta()
    return SkipCause.NEWER_CONTENT if content_time > group.fetched_at + tolerance else None
