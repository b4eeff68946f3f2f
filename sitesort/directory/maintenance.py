"""Directory maintenance: status, history, removal of sites and copying."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta

from classifier.builtin.revisions import has_newer_revision
from classifier.modelfile import BUILT_IN_MODELS
from crawler.config.durations import DAY, parse_duration
from crawler.config.options import DEFAULT_DB
from crawler.listing.upgrade import open_directory
from sitesort.directory.editing import remove_site, resolve_site, restore_site
from storage.database import Connection, Location
from storage.directory.models import load_model_content, load_model_record
from storage.queue.status import Overview, load_overview
from storage.schema.records import RunKind, RunOutcome, get_utc_now
from storage.sites.history import Change, stream_changes
from storage.transfer import copy_directory


def status(db: Location = DEFAULT_DB) -> Overview:
    """Return the latest runs, the active workers, the backlog and the site counts."""
    with open_directory(db) as database, database.open_connection() as connection:
        return replace(load_overview(connection), newer_model=_find_newer_model(connection))


def describe_staleness(overview: Overview, max_overdue_seconds: float) -> str:
    """Return why the directory is stale, or an empty string if it is current."""
    if overview.due_since and (overdue := (get_utc_now() - overview.due_since).total_seconds()) > max_overdue_seconds:
        return f"a site has been due for {overdue / DAY:.1f} days"
    crawls = [run for run in overview.runs if run.kind == RunKind.CRAWL and run.ended_at and run.sites]
    return (
        "the last crawl found the local network down" if crawls and crawls[0].outcome == RunOutcome.NETWORK_DOWN else ""
    )


def changes(since: str | float = "7d", db: Location = DEFAULT_DB) -> Iterator[Change]:
    """Yield the history entries of the last `since` (seconds, or a duration such as `12h`), oldest first."""
    start = get_utc_now() - timedelta(seconds=parse_duration("since", since))
    with open_directory(db) as database, database.open_connection() as connection:
        yield from stream_changes(connection, start)


def remove(
    sites: str | int | Iterable[str | int], db: Location = DEFAULT_DB, *, undo: bool = False, editor: str | None = None
) -> list[str]:
    """Remove sites, given by URL or id, together with the sites inside them, and return the URLs of all.

    With `undo`, restore them. Raises `InputError`, and changes nothing, if a site is unknown.
    """
    urls: dict[int, str] = {}
    with open_directory(db) as database, database.begin_transaction() as connection:
        for name in [sites] if isinstance(sites, str | int) else sites:
            site = resolve_site(connection, name)
            if not (undo and site.id in urls):  # not restored with a site that was named earlier
                urls |= {
                    each.id: each.url for each in (restore_site if undo else remove_site)(connection, site, editor)
                }
    return list(urls.values())


def copy(source: Location, target: Location) -> int:
    """Copy a whole directory into a new, empty database of either kind, and return its site count."""
    with open_directory(source) as source_database:
        return copy_directory(source_database, target)


def _find_newer_model(connection: Connection) -> str | None:
    record = load_model_record(connection)
    is_outdated = record and record.name in BUILT_IN_MODELS and has_newer_revision(load_model_content(connection))
    return record.name if record and is_outdated else None
