"""Evaluation of failed visits at the end of a run."""

from dataclasses import replace
from datetime import datetime

from crawler.config.options import CrawlOptions
from crawler.listing.states.delisting import assess_network, needs_network_confirmation, resolve_failure
from storage.database import Database
from storage.queue.failures import count_visits, find_healthy_site, load_pending_failures
from storage.schema.records import Actor, Run, SiteUpdate
from storage.sites.registry import count_sites
from storage.sites.updates import update_sites

FAILURE_BATCH_SIZE = 200


def record_failures(database: Database, run: Run, options: CrawlOptions) -> bool:
    """Resolve all pending failures, and return whether the run had a local outage."""
    with database.open_connection() as connection:
        has_healthy_site = find_healthy_site(connection) is not None
        network = assess_network(count_visits(connection, run.id), count_sites(connection), has_healthy_site)
    retry_times: set[datetime | None] = set()
    while True:
        with database.begin_transaction() as connection:
            updates = [
                (site, resolve_failure(site, run, options, network))
                for site in load_pending_failures(connection, FAILURE_BATCH_SIZE)
            ]
            failed_sites = update_sites(connection, updates, Actor.CRAWL)
        retry_times |= {site.schedule.due_at for site in failed_sites if needs_network_confirmation(site, network)}
        if len(failed_sites) < FAILURE_BATCH_SIZE:
            break
    if retry_at := min(filter(None, retry_times), default=None):
        _schedule_healthy_site(database, retry_at)
    return network.is_reported_down


def _schedule_healthy_site(database: Database, due_at: datetime) -> None:
    """Make one healthy site due by `due_at`. Its response then shows that the local network works."""
    with database.begin_transaction() as connection:
        site = find_healthy_site(connection)
        if site and site.schedule.due_at and site.schedule.due_at > due_at:
            update_sites(connection, [(site, SiteUpdate(schedule=replace(site.schedule, due_at=due_at)))], Actor.CRAWL)
